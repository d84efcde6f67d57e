### Model-translated from the English file of this name.

## Results

cli-unique = 这是唯一解。
cli-multiple = 此题多解，这是其中一个。详情请运行 `sudoku diagnose`。
cli-none = 此题无解。原因请运行 `sudoku diagnose` 查看。
cli-unknown = 结果未知：搜索预算已用完。
cli-conflict = 互相矛盾的已知数：{ $cells }
cli-faulty-clues = 互相矛盾的线索：
cli-redundant-givens = 可以单独去掉的已知数：{ $cells }
cli-redundant-clues = 可以单独去掉的线索：{ $clues }
cli-nothing-redundant = 没有多余的已知数或线索。
cli-wrong-entries = 填错的格：{ $cells }
cli-wrong-marks = 笔记中漏掉正确数字的格：{ $cells }
cli-open-cells = 各个解中数字不同的格：{ $cells }
cli-repairs = 修改建议（可能性从高到低）：
cli-step = { $name }：{ $text }
cli-no-step = 这些技巧在这里都用不上。
cli-solved = 这道题已经解完了。

## Standard error

cli-type-a-puzzle = 请输入或粘贴题目，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再按回车）。
cli-about-puzzle = 第 { $number } 题：{ $cause }
cli-cannot-write = 无法写入输出：{ $cause }
cli-system-error = { $kind ->
    [not-found] 没有这个文件或目录
    [denied] 没有访问权限
    [folder] 这是目录，不是文件
    [full] 设备上没有剩余空间
   *[other] 系统错误：{ $text }
}
cli-progress = 已处理 { $count } 题
cli-progress-left = { $puzzles }，还需 { $time }
cli-summary = 共 { $count } 题，用时 { $time }：{ LIST($totals) }
cli-total = { $kind ->
    [unique] 唯一解
    [multiple] 多解
    [none] 无解
    [unknown] 未知
    [done] 完成
    [refused] 无法处理
   *[invalid] 无效
} { $count } 题

## Help

help-program = 求解、检查、讲解和生成数独，支持各种常见格式
help-exit-status = 退出码：0 表示每道题都有解；1 表示有的题无解或结果未知；2 表示输入无法识别或命令有误。
help-usage = 用法：
help-usage-line = { $heading }{ $call }
help-commands = 命令：
help-arguments = 参数：
help-options = 选项：
help-default = { $help }（默认：{ $value }）
help-values = { $help }（可选：{ LIST($values) }）

help-solve = 求解，并判断是否为唯一解
help-count = 统计每道题有多少个解
help-estimate = 估计每道题有多少个解，并给出 95% 置信区间
help-diagnose = 指出每道题哪里有问题、该怎么改
help-redundant = 列出每道题里多余的已知数和线索
help-hint = 提示下一步
help-steps = 列出当前局面下所有可走的步骤
help-techniques = 列出所有技巧及其 id
help-explain = 列出完整的解题步骤
help-rate = 按 Sudoku Explainer 的标准评定难度
help-generate = 生成有唯一解的题目
help-convert = 把题目转换成其他格式
help-scan = 从照片或截图中识别题目
help-judge = 按 POJ 2676、3074 或 3076 的格式作答
help-help = 显示本帮助，或指定命令的帮助

flag-files = 要读取的文件，也可以直接写题目；写 `-` 或留空则读取标准输入
flag-json = 每道题输出一行 JSON
flag-json-format = 等同于 --format json
flag-format-solutions = 解的输出格式，默认在终端上用 grid，否则用 line
flag-format-puzzles = 题目的输出格式，默认在终端上用 grid，否则用 line
flag-pictures = JPEG、PNG、WebP 或 GIF 文件；不指定则读取标准输入
flag-corners = 盘面四个角的像素坐标，用于找不到盘面时
flag-threads = 线程数（默认：每个核心一个）
flag-budget = 每道题最多搜索多少个节点，超过就放弃
flag-limit = 数到这么多个解就停止；none 表示不设上限
flag-seed-samples = 抽样用的随机种子
flag-count = 生成多少道题（默认：1）
flag-techniques = 只用这些技巧（填 id）
flag-technique = 题目所需的最难技巧
flag-familiar = 采用提示所用的常见技巧，而不是评分所用的步骤
flag-seed = 第一道题的随机种子，之后每道题加一（默认：随机）
flag-difficulty = 难度：easy、medium、hard 或 diabolical（默认：不限）
help-table = 保留表格原有的行和列，并添加新的列
flag-table = CSV、TSV、JSON Lines 或 .xlsx 文件（默认：标准输入）
flag-add = 要添加的列，用逗号分隔：solution、status、count、clues、rating、difficulty、technique、canonical、minimal、problem，或 all（默认：status,solution,problem）
flag-puzzle-column = 题目所在列的名称或序号（默认：自动查找）
flag-sheet = 读取工作簿中的哪张工作表（默认：第一张有题目的）
flag-format-table = 输出表格的格式，不指定则与输入相同
flag-spreadsheet = 供 Excel 等软件打开，以免整串数字被当成数值而丢失
cli-other-sheets = 只读取了工作表“{ $name }”。可用 table --sheet 选择 { OR($others) }。
help-book = 把题目列表或新生成的题目排成 PDF 题册，答案附在最后
flag-output-book = 要写入的 PDF 文件（默认：标准输出）
flag-title = 每页顶部的标题
flag-per-page = 每页排几道题：1、2、4 或 6
flag-paper = 纸张：a4 或 letter
flag-no-solutions = 不附答案
flag-count-book = 不读列表，而是新生成多少道题（默认：12）
flag-output-picture = 要写入的 .svg 或 .png 文件，文件名里的 {"{}"} 会换成题目的序号
flag-solution = 画出答案
flag-step = 画出讲解中的第几步
flag-hint = 根据已填的数字画出下一步
cli-only-pictures = --output、--solution、--step 和 --hint 只适用于 svg 和 png 格式。
cli-one-picture = 只画了第一道题。要每道题一个文件，请这样指定文件名：--output "puzzle-{"{}"}.png"。
cli-no-such-step = 没有第 { $number } 步，讲解一共只有 { $count } 步。
cli-no-hint = 没有可画的下一步，原因请看“sudoku hint”。
cli-needs-output = 输出的不是文本，无法在终端显示。请用 --output 指定文件。
cli-cannot-save = 无法写入 { $name }：{ $cause }
cli-missing-characters = 字体里没有 { $characters }，已用问号代替。
flag-date = 生成这一天的每日一题
flag-kind = classic（标准）、killer（杀手）或 jigsaw（锯齿），默认为 classic
flag-clues = 已知数的个数，默认在难度允许的范围内尽量少
flag-gentle = 让简单题的已知数和报纸上的一样多：9×9 为 36 个
flag-symmetry = 对称方式：none、rotational、quarter、mirror、flip、diagonal、antidiagonal 或 full
flag-size = 盘面的行数，4 到 16
flag-diagonals = 哪些对角线上的数字不能重复
flag-anti-knight = 无马：相隔一个马步的两格数字不同
flag-anti-king = 无缘：斜向相邻的两格数字不同
flag-language = 消息所用的语言：en 或 zh（默认：跟随系统）
flag-help = 显示帮助
flag-version = 显示版本

## A wrong call

call-error = 错误：{ $mistake }
call-unknown-argument = 无法识别的参数“{ $argument }”
call-unknown-command = 没有“{ $command }”这个命令
call-no-command = 请指定一个命令
call-no-value = “{ $argument }”后面缺少取值
call-bad-value = “{ $argument }”不能取“{ $value }”
call-bad-value-as = “{ $argument }”不能取“{ $value }”：{ $cause }
call-technique = 没有这个技巧 id，可用 `sudoku techniques` 列出
call-number-from = 应为不小于 { $least } 的整数，且在 64 位整数的范围内
call-number-between = 应为 { $least } 到 { $most } 之间的整数
call-extra-value = “{ $argument }”后面多了取值“{ $value }”
call-repeated = “{ $argument }”只能写一次
call-conflict = “{ $argument }”不能和“{ $other }”同时使用
call-not-utf8 = 参数中有不是 UTF-8 编码的内容
call-not-understood = 无法理解这些参数
call-values = （可选：{ LIST($values) }）
call-tip = 提示：{ $tip }
call-similar = 有一个相近的{ $what ->
    [command] 命令
    [argument] 参数
   *[value] 取值
}“{ $name }”
call-as-value = 如果“{ $value }”是文件名或题目，请写成“{ $call }”
call-exists = 可以写成“{ $call }”
call-without-dashes = 要使用“{ $command }”命令，请去掉它前面的“--”
call-try-help = 更多说明请使用“--help”查看。
