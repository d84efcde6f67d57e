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
page-number = { NUMBER($number) }
page-failed = 操作没有成功，题目未受影响。
page-try-example = 试试例题
page-new = 新题目
page-blank = 空白盘面
page-back-to-list = 返回列表
page-how-hard = 难度如何？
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
page-menu-link = 复制链接
page-menu-game = 分享给别人做
page-menu-copy = 复制为文本…
page-menu-print = 打印题目
page-menu-print-solution = 打印答案
page-menu-list = 返回题目列表
page-update = 更新到新版本
page-update-ready = 新版本已就绪，可在菜单中更新。

## Links, copies and printing

page-link-copied = 链接已复制，打开后会直接显示答案。
page-link-copied-game = 链接已复制，打开后可以直接做题，不显示答案。
page-link-copied-progress = 链接已复制，其中带有你填的数字和笔记。
page-link-restored = 链接末尾少了 { $count } 格。聊天软件常会截掉结尾的空格子，已自动补上。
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

## A new puzzle

page-create-size = 大小
page-create-difficulty = 难度
page-create-symmetry = 对称方式
page-create-rotational = 中心对称
page-create-quarter = 四向旋转对称
page-create-mirror = 左右对称
page-create-diagonal = 对角线对称
page-create-none = 不对称
page-create-go = 生成题目
page-create-working = 正在生成题目…
page-create-only-easy = 这个大小的题目只有简单难度。

## The walk through the solution

page-walk = 逐步讲解
page-steps = 解题步骤
page-walk-place = 步骤
page-walk-working = 正在推导步骤…
page-walk-none = 无法讲解
page-walk-step = 第 { $number }/{ $count } 步：{ $name }
page-walk-solved = 已解出
page-walk-took = 共 { $count } 步。
page-walk-wrong = 你有 { $count } 格填错了，讲解中没有采用。

## The search. A number of 0 means that no cell is in hand.

page-watch = 观看搜索过程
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

## Lists

page-list-pasted = 粘贴的题目
page-list-files = { $count } 个文件
page-list-solving = 正在求解…
page-list-so-far = 已完成 { NUMBER($count) } 道
page-list-ready = 列表已全部求解，可从菜单打开。
page-list-count = 共 { NUMBER($count) } 道题，点选即可打开。
page-list-unique = 唯一解
page-list-multiple = 多解
page-list-none = 无解
page-list-unknown = 未确定
page-list-invalid = 无法识别
page-list-total = { $verdict }：{ NUMBER($count) }
page-list-line = 文本第 { $line } 行
page-list-previous = 上一页
page-list-next = 下一页
page-list-place = 跳到第几题
page-list-download = 下载结果
page-mend-text = 这一条的原文
page-mend-go = 打开

## Help

page-help = 按键与帮助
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
