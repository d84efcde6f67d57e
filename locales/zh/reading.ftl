### Model-translated from the English file of this name.

at-line = { CLAUSE($sentence) }（文本第 { $line } 行）。
at-character = { CLAUSE($sentence) }（文本第 { $line } 行第 { $column } 个字符）。

read-empty = 没有题目：输入为空。
read-no-puzzle = 在“{ $text }”中没有找到题目。
read-several = 这里有 { $count } 道题，但只需要一道。
read-workbook = 这是工作簿或压缩包，不是文本：请复制单元格，或另存为 CSV。
read-picture = 这是图片或 PDF，不是文本：请输入或粘贴数字。
read-binary = 这是二进制数据，不是文本。
read-note-alone = 这是某道题的区域划分或操作记录，但紧邻的上方没有这道题。

read-over-limit = 一道题最多只能占 1 MB。
read-wrapped-too-often = 题目的包装层数太多。
read-too-deep = 括号最多只能嵌套 32 层。
read-unpacks-too-large = 链接解压后最多只能有 1 MB。
read-row-too-long = 表格的一行最多只能有 1000 个单元格。

read-lacking = 这道题含有尚不支持的规则：{ LIST($names) }。
read-name = { $name }
read-in-words = { $name }（仅以文字说明）
read-in-site-code = { $name }（用该网站自己的编码写成）
read-site-variant = 用该网站自己的编码写成的变型
read-grids-unclear = 这 { $rows } 行（每行最多 { $columns } 格）像是重叠盘面，但看不出各盘面的位置。请用 0 表示空格、用点表示盘面之外，或在 JSON 中给出“grids”。
read-grids-row = 重叠盘面的第 { $row } 行有 { $count } 格，凑不成完整的宫。
grids-corner = 每个盘面都要写成其左上角的行和列，例如 [6, 6]。
grids-too-large = 重叠盘面最多 { $most } 个，外接矩形最多 { $cells } 格，边长不超过 { $side }。
grids-twice = 第 { $number } 个盘面与前面的某个盘面完全重合。
grids-adrift = 必须有盘面从第 0 行开始，也必须有盘面从第 0 列开始。
grids-astray = 第 { $number } 个盘面的宫没有与其他盘面对齐。
grids-miscount = 这些盘面连同空隙共 { $rows } 行、每行 { $columns } 格，但给出了 { $count } 格。
grids-digit-outside = { $cell } 有数字，却不在任何盘面内。
grids-misfit = 已知数和填入的答案必须与各盘面所占的范围一致。
grids-rule = 规则“{ $rule }”只适用于单个盘面，不能用于重叠盘面。
read-no-boxes = { $size }×{ $size } 的盘面无法分宫：请用 JSON 给出区域划分。
read-rules-of-several = 这些规则同时对应多个盘面：请为每道题分别写明规则。

read-cell-count = { $count } 格
read-cells-no-shape = 这 { read-cell-count }既不是一个盘面，也不是盘面的一行。
read-cells-missing = 共 { read-cell-count }，少了 { $off } 格：盘面需要 { $full } 格。
read-cells-too-many = 共 { read-cell-count }，多了 { $off } 格：盘面需要 { $full } 格。
read-cells-no-grid = 没有哪种盘面是 { read-cell-count }：9×9 的盘面有 81 格。
read-stop-or-blank = 这可能是 80 格加一个句号，也可能是以空格结尾的 81 格：请把最后一个空格写得和其他空格一样，或补上缺少的一格。
read-no-cell = “{ $text }”既不是数字，也不表示空格。
read-no-digit = { $cell } 中的“{ $text }”不是 { $size }×{ $size } 盘面的数字。
read-marks-or-slip = { $cell } 中的“{ $text }”可能是候选数，也可能是输错的数字。
read-zero-or-blank = 无法确定 0 是空格还是数字：盘面中既有别的空格写法，又有数字 { $size }。
read-zero-or-lowest = 无法确定 0 是空格还是最小的数字：盘面中有别的空格写法，却没有 { $size }。请从 1 开始写数字，并统一空格的写法。
read-second-grid = 这一行还有第二个盘面，且不是第一个的解：无法确定哪个是题目。
read-rounded = 电子表格把这道题当成数值舍入了：请把它存为文本。
read-marks-slot = 在 729 个字符的候选数中，{ $cell } 的这个位置只能是 { $digit } 或留空。

read-row-length = 第 { $number } 行有 { read-cell-count }，应为 { $size } 格。
read-row-count = 盘面有 { $count } 行，但每行有 { $size } 格。
read-row-words = 第 { $number } 行是文字，不是盘面内容。
read-row-empty = 表格这一行的题目列中没有题目。
read-empty-rows = 无法确定空行是否属于盘面：请恰好复制 { $size } 行。
read-empty-columns = 无法确定空列是否属于盘面：请恰好复制 { $size } 列。
read-ten-or-nine = 这可能是 10×10 的盘面，也可能是带行号且多了一行的 9×9 盘面。
read-marks-in-threes = 这是按 3×3 排列的候选数：请改为逐格列出数字。
read-bar-count = 这一行的竖线数量与其他行不同。
read-not-lined-up = 这一行的数字与其他行没有对齐，无法确定空格的位置。
read-bars-moved = 这一行的竖线位置与第一行不同：可能有一格错位，也可能是锯齿数独的区域，而字符画无法表示这种区域。

read-never-closed = 这个括号没有闭合。
read-wrong-bracket = 这个括号与对应的左括号不匹配。
read-no-closing-quote = 这个字符串缺少结尾的引号。
read-no-key = 这个冒号前面没有键名。
read-key-or-value = 这个对象中有键缺少值，或有值缺少键。
read-object-empty = 这个对象中没有盘面。
read-list-for-cell = 这里应是一格，却是一个列表。
read-size-differs = size 是 { $stated }，但已知数的盘面是 { $size }×{ $size }。
read-digit-too-large = 这个盘面字符串中有超出范围的数字。
read-must-be = 这道题的{ $part ->
        [mark] 候选数
        [cell] 每格数字
       *[other] {" "}{ $part }{" "}
    }必须是{ $kind ->
        [size] {" "}4 到 25 的数
        [digit] {" "}1 到 25 的数字
        [flag] {" "}true 或 false
        [string] 字符串
       *[list] 列表
    }。
read-but-is = { CLAUSE($demand) }，而不是“{ $text }”。
read-cage-cells = 这些笼的格超出了盘面，或无法确定是从 0 还是从 1 开始编号：请写成“r1c1”的形式。
read-cell-list = 这个列表中的每一格都需要有符合盘面大小的行、列和数字。

read-tag-cut = 最后一个标签不完整。
read-markup-empty = 这段 HTML 或 XML 中没有题目。
read-opensudoku = 这个存档没有为 81 格逐一给出数字、笔记和标志。
read-ksudoku = 这个 KSudoku 存档不完整，或不是单个分宫的正方形盘面。
read-jsudoku = 这道 JSudoku 杀手数独没有为 81 格逐一给出编号，或含有未知选项。
read-move = 存档中的这一步不在上方 9×9 盘面的空格里。
read-state-size = 进度与题目的盘面大小不同。
read-marks-fields = 笔记必须是每格一组数字。
read-hodoku-grid = HoDoKu 格式的盘面应写在第三个冒号之后。
read-hodoku-deleted = 被删除的候选数必须写成三位：数字、行、列。
read-solo = 这个 Solo 游戏编号不完整或已损坏。
read-solo-seed = 这是 Solo 的随机种子：请改为复制游戏编号（Game ID）。
read-fpuzzles-grid = 这道 f-puzzles 题目的盘面已损坏。
read-fpuzzles-clue = 这道 f-puzzles 题目中“{ $key }”下有一项已损坏，或用到了盘面以外的格子。
read-iss-broken = 约束“{ $text }”不完整，或用到了盘面上没有的格子或数字。
read-sudokupad-grid = 这道 SudokuPad 题目已损坏，或不是单个正方形盘面。
read-drawing-unknown = { $kind }（含义不明）
read-drawings-refuted = 图形看起来是 { LIST($rules) }，但作者给的答案不符合这些规则，可见它们在本题中另有含义。
read-many-drawings = 一道题最多可以有 { $most } 个图形。

read-link-empty = 这个链接本身不含题目，它指向的内容需要从服务器获取。
read-link-short = 这个短链接本身不含题目，而本程序不会联网获取。请打开它，再复制题目或完整链接。
read-link-drawing = 这个链接只包含图形，规则没有以数据给出：请使用它的 f-puzzles 链接。
read-does-not-unpack = 这个链接不完整或已损坏，无法解压。
read-sudokuwiki = 这个 SudokuWiki 链接不完整或已损坏。
read-exchange = 这个 Sudoku Exchange 链接中有多余的字符。
link-damaged = 链接不完整或已被改动。请重新获取，并完整复制。
link-later-version = 这道题是用第 { $version } 版格式保存的，需要更新的版本才能打开。
link-too-large = 这道题太大，无法生成链接。请改用 JSON 格式复制。
link-mode = 模式必须是 { OR($modes) }。

write-no-such-style = 输出格式必须是 { OR($names) }。
write-would-lose = 这种格式会丢失{ $what ->
        [candidates] 题目的候选数
        [boxes] 宫的形状
        [repeats] 数字重复过多的行
       *[rules] 题目的规则
    }：请改用 JSON。
write-target-lacks = { $target } 无法表示：{ LIST($names) }。JSON 和本页的链接可以完整保存。
write-overlapping = 连体数独
write-size = { $size }×{ $size } 盘面
write-words = 文字规则
