### Model-translated from the English file of this name.

## Copies and printing

page-one-of-several = 本题有多解，这只是其中一个。
page-nothing-to-print = 没有可打印的答案。
page-copy-title = 复制为文本
page-copy-what = 内容
page-copy-puzzle = 题目
page-copy-progress = 题目和我的进度
page-copy-solution = 答案
page-copy-format = 格式
page-copy-line = 单行
page-copy-grid = 盘面
page-copy-judge = OJ 格式
page-copy-link = 链接
page-copy-text = 要复制的文本
page-copy-go = 复制
page-copied = 已复制。
page-copied-one-of-several = 已复制。本题有多解，这只是其中一个。
page-copy-refused = 浏览器不允许自动复制，请手动复制选中的文本。
page-copy-judge-help = POJ 2676 要求对每组数据只输出答案的九行数字。要处理整个输入文件，请运行：

## The search. A number of 0 means that no cell is in hand.

page-watch-method = 这就是 POJ 2676 的经典解法：每行、每列、每宫各用一个二进制掩码，优先搜索候选数最少的格，再用 lowbit 逐个取出候选数。
page-watch-judge = 获取 OJ 输出
page-watch-run = 运行
page-watch-pause = 暂停
page-watch-step = 单步
page-watch-restart = 重来
page-watch-speed = 速度
page-watch-slow = 慢速
page-watch-brisk = 快速
page-watch-flat-out = 全速
page-watch-masks = 可填数字的二进制位，从 9 到 1
page-watch-digit = 数字
page-watch-row =
    { $number ->
        [0] 行
       *[other] 第 { $number } 行
    }
page-watch-column =
    { $number ->
        [0] 列
       *[other] 第 { $number } 列
    }
page-watch-box =
    { $number ->
        [0] 宫
       *[other] 第 { $number } 宫
    }
page-watch-and = 按位与
page-watch-lowbit = lowbit
page-watch-counts = 填数 { NUMBER($placed) } 次 · 试数 { NUMBER($guesses) } 次 · 回溯 { NUMBER($backtracks) } 次
page-watch-start = POJ 2676 的解法。1 表示该数字还能填，候选数最少的格先填。
page-watch-fewest = { $cell } 的候选数最少。
page-watch-dead-end = 走不通：{ $cell } 无数可填。
page-watch-place = 取最低位，在 { $cell } 填入仅剩的 { $digit }。
page-watch-guess = 取最低位，在 { $cell } 试填 { $digit }。
page-watch-undo = 回溯：撤回 { $cell } 的 { $digit }。
page-watch-solved = 所有格都已填满，得到一个解。
page-watch-failed = 所有可能都已试过，本题无解。

## Help

page-help-solve = 逐行输入已知数，或粘贴题目、链接，也可以拖入文件。答案随输入即时显示。
page-help-play = 输入已知数后点“开始”，自己动手做。除非你主动要求，否则不会透露答案。
page-help-set = 画笼、区域和其他规则，随时看到是否有唯一解。
page-help-digit = 填入数字
page-help-space = 空格
page-help-skip = 跳过一格，或留空
page-help-backspace = 删除刚输入的已知数
page-help-delete = 清除当前格
page-help-enter = 做题时切换填数和笔记
page-help-undo = 撤销、重做
page-help-privacy = 粗体是已知数，细体是解出的数字，斜体是你填的。题目只保存在这台设备上。首次访问后，离线也能使用。
