### 出题、标准形、表格、图片和题册。

## 出题

unknown-kind = 没有“{ $word }”这种题型，请选择 { OR($known) }。
generate-kind-size = 只能生成 4×4 到 9×9 的{ $kind ->
    [killer] 杀手数独
   *[jigsaw] 锯齿数独
}，不能生成 { $size }×{ $size }。
generate-kind-taken = 规则里已经有{ $kind ->
    [killer] 笼
   *[jigsaw] 锯齿宫
}了。要重新划分，请把它们去掉；要沿用，就不必指定题型。
generate-date = “{ $date }”不是有效日期，请按“年-月-日”填写，如 2026-12-25。
generate-date-and-seed = 日期本身就决定了种子，两者只能指定一个。
generate-clues-many = { $size }×{ $size } 的题目最多只能有 { $most } 个已知数。
generate-clues-few = 这类 { $size }×{ $size } 的题目至少要有 { $least } 个已知数，才可能有唯一解。
generate-clues-rare = { $symmetry ->
    [none] 只有 { $clues } 个已知数的题目极其罕见，短时间内找不到。请指定 { $least } 个或更多。
   *[other] 采用 { $symmetry } 对称时，只有 { $clues } 个已知数的题目不存在或极其罕见，短时间内找不到。请指定 { $least } 个或更多。
}
generate-clues-uneven = { $clues } 个已知数排不成 { $symmetry } 对称。请改为 { OR($near) } 个，或换一种对称方式。
generate-wanted = { $size }×{ $size } { $difficulty ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
    [diabolical] 骨灰级
   *[any] {""}
}{ $kind ->
    [killer] 杀手数独
    [jigsaw] 锯齿数独
   *[classic] 题目
}
generate-none = 没有找到 { $wanted }，这样的题可能不存在。请换一种难度或大小。
generate-none-with-clues = 没有找到恰有 { $clues } 个已知数的 { $wanted }，这样的题可能不存在。请调整已知数个数、难度或对称方式。

## 标准形

canonical-unsupported = 只有不带附加规则和候选数限制的 4×4、6×6、8×8 和 9×9 题目才有标准形。

## 表格

table-unknown-column = 不能添加“{ $word }”这一列，请选择 { OR($known) }。
table-no-such-column = 表格里没有“{ $name }”这一列，现有的列是 { AND($names) }。
table-which-column = { AND($names) } 这几列里都有题目，请指明用哪一列。
table-no-puzzles = 前 { $rows } 行中没有哪一列是题目。表格的每一行应当有一道完整的题。
table-rounded = 电子表格把这道题当成数值作了舍入，后面的数字已经丢失。请把这一列设为文本格式后重新输入。
table-mixed-encodings = 文件开头是 { $encoding } 编码，后面却换了编码。请另存为 UTF-8。
table-not-json-lines = JSON Lines 的每一行都应是一个完整的对象，这个文件里一个也没有。
table-json-stays = JSON Lines 各行的键可能不同，所以只能仍然输出为 JSON Lines。
workbook-damaged = 这个压缩包不是 .xlsx 工作簿，或者已经损坏。请把表格另存为 .xlsx 或 CSV。
workbook-no-such-sheet = 没有名为“{ $name }”且有内容的工作表，请选择 { OR($names) }。
workbook-too-large = 工作簿最多 { $most } MB。请另存为 CSV，CSV 不限大小。

## 图片和题册

picture-step = 这不是本题的解题步骤。请原样传入 hint 或 explain 给出的步骤。
picture-not-unique = 这道题{ $status ->
    [none] 无解
   *[multiple] 有多个解
}，不能连同答案一起打印。
book-difficulty = { $level ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
   *[diabolical] 骨灰级
}
book-title = 数独
book-solutions = 答案
book-per-page = 每页只能排 1、2、4 或 6 道题，不能排 { $count } 道。
book-paper = 纸张只能是 a4 或 letter，不能是“{ $paper }”。
book-length = 一本题册可以有 1 到 { $most } 道题。
book-about-puzzle = 第 { $number } 题：{ $cause }
book-source = 题册只能由文件、题目列表或出题选项生成，不能是 { $value }。
book-one-a-day = 每个日期只有一道题，不能再指定数量。
