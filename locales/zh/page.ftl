### Model-translated from the English file of this name.

## The frame

page-title = Lowbit 数独求解器
page-description = 输入或粘贴数独，立刻得到答案。能找出抄错的已知数，能给提示，离线也能用。
page-sudoku = 数独
page-mode = 模式
page-mode-solve = 求解
page-mode-play = 做题
page-mode-set = 出题
page-close = 关闭
page-cancel = 取消
page-previous = 上一步
page-next = 下一步
page-failed = 操作没有成功，题目未受影响。
page-try-example = 试试例题
page-new = 新题目
page-blank = 空白盘面
page-back-to-list = 返回列表
page-how-hard = 难度如何？
page-rating = 停止评分
page-rated = { $rating }。最难的一步：{ $technique }。
page-easy = 简单
page-medium = 中等
page-hard = 困难
page-diabolical = 骨灰级

## The menu

page-menu = 菜单
page-close-menu = 关闭菜单
page-language = 语言
page-menu-new = 新题目…
page-menu-open = 打开文件…
page-menu-example = 载入例题
page-menu-walk = 逐步讲解解法
page-menu-practice = 技巧练习…
page-open-steps = 当前可走的步骤
page-menu-link = 复制链接
page-menu-game = 分享给别人做
page-menu-copy = 复制为文本…
page-menu-booklet = 打印题册…
page-menu-print = 打印题目
page-menu-print-solution = 打印答案
page-menu-list = 返回题目列表
page-walk = 逐步讲解
page-watch = 观看搜索过程
page-help = 按键与帮助
page-update = 更新到新版本
page-update-ready = 新版本已就绪，可在菜单中更新。

## Links

page-link-copied = 链接已复制，打开后会直接显示答案。
page-link-copied-game = 链接已复制，打开后可以直接做题，不显示答案。
page-link-copied-progress = 链接已复制，其中带有你填的数字和笔记。
page-link-restored = 链接末尾少了 { $count } 格。聊天软件常会截掉结尾的空格子，已自动补上。

## My puzzles

page-camera = 拍照或截图识别
page-library = 我的题目
page-shelf-empty = 你输入、粘贴或打开的每道题都会连同进度保存在这里。
page-shelf-more = 显示更早的题目
page-shelf-new = 新建…
page-shelf-delete = 删除“{ $name }”
page-shelf-restore = 恢复“{ $name }”
page-shelf-deleted = 已删除。点箭头可以恢复。
page-card-name = { $size }×{ $size }，{ $count } 个已知数
page-card-rules = { $size }×{ $size }，{ LIST($rules) }
page-card-playing = 已填 { $done }/{ $open }
page-card-finished = 已完成，用时 { $time }
page-export = 导出
page-exported = 已保存为文件，可在任何设备上导入。
page-import = 导入
page-imported = 新增 { $added } 道，已有 { $known } 道，损坏 { $damaged } 道。
page-import-unreadable = 这不是完整的导出文件。其他文件请用“打开文件”。
page-import-newer = 这个文件来自更新的版本，请先更新页面。
page-branched = 这道题在另一个标签页里也改过，两份都已存入“我的题目”。
page-unsaved = 浏览器无法保存题目。要留住这道题，请复制链接。
page-damaged = 这道保存的题目已损坏，或来自更新的版本，未作改动。
