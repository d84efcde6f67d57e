### 页面上的题目图片。

page-photo-reading = 正在识别图片…
page-photo-picture = 图片
page-photo-straightened = 摆正后的图片
page-photo-doubts = { $count ->
    [0] 没有存疑的格子。点图片上任意一格即可修改。
   *[other] 有 { $count } 格存疑。没错就点一下确认，有错请修改。
  }
page-photo-confirm = { $role ->
    [clue] 确认 { $cell } 是已知数 { $digit }
    [answer] 确认 { $cell } 是你填的 { $digit }
   *[blank] 确认 { $cell } 是空格
  }
page-photo-cell = 单元格
page-photo-digit = 数字
page-photo-empty = 空格
page-photo-clue = { $digit } 已知数
page-photo-answer = { $digit } 自填
page-photo-right = 没错
page-photo-done = 完成
page-photo-corners = 调整四角
page-photo-solution = 看答案
page-photo-no-solution = 这些已知数没有唯一解。请先对照图片核对。
page-photo-on-photo = 图片上的答案
page-photo-drag = 请把四个角拖到盘面的四角上。
page-photo-corner = 第 { $number } 个角，可用方向键移动
page-photo-read = 识别盘面
