### Model-translated from the English file of this name.

## Grids and the parts of a puzzle

grid-no-square = { $count } 个格子排不成 4×4 到 25×25 的盘面。
grid-digit-too-high = { $cell } 填的是 { $digit }，但 { $size }×{ $size } 盘面的数字最大只到 { $size }。
puzzle-candidates = 候选数
puzzle-marks = 笔记
puzzle-sets-miscount = { $part }给出了 { $count } 格，应为 { $cells } 格。
puzzle-sets-too-high = { $cell } 的{ $part }里有 { $digit }，但数字最大只到 { $size }。
puzzle-entries-misfit = 填入的答案是 { $other }×{ $other } 的，已知数却是 { $size }×{ $size } 的。
puzzle-symbols-and-decimal = 自定义符号和十进制数字只能二选一。
puzzle-symbols-misfit = 符号必须是 { $size } 个互不相同的字符。
rules-need-full = 这些规则需要启用 `full` 特性。
search-needs-full = 这种尺寸或这些规则需要启用 `full` 特性。
trace-not-classic = 经典算法只接受标准 9×9 数独：只有已知数，规则只有行、列、宫。

## Any clue

count-of-cells = { $count } 格
clue-name = 第 { $number } 个{ $kind }
clue-title = { $cell } 处的{ $kind }
clue-title-valued = { $cell } 处标有 { $value } 的{ $kind }
clues-of-rule = “{ $rule }”的线索
clue-at = { $clue }（位于 { $cell }）
clue-empty = { $clue }里一个格子也没有。
clue-off-board = { $clue }含有编号为 { $cell } 的格子，但 { $size }×{ $size } 盘面的格子编号是 0 到 { $last }。
clue-cell-twice = { $clue }里 { $cell } 出现了两次。
clue-no-unit = { $clue }有 { count-of-cells }，应为 { $size } 格。
clue-too-long = { $clue }有 { $count } 格，可不同的数字一共只有 { $size } 个。
clues-too-many = { $clues }多达 { $count } 个，上限是 { $most } 个。

## Rules in JSON and in f-puzzles

json-mismatch = 题目中的“{ $part }”有误，应为{ $expected }。
json-mismatch-text = 题目中的“{ $part }”应为{ $expected }，而不是“{ $text }”。
json-key = { $key }
json-cell = 格子编号
json-flag = 布尔值（true 或 false）
json-integer = 整数
json-list = 列表
json-number = 不超过 65535 的非负整数

## Rows, columns and boxes

unit-row = 第 { $number } 行
unit-column = 第 { $number } 列
unit-box = 第 { $number } 宫
unit-in-grid = 盘面 { $grid } 的{ $unit }
grids-caption = { $count } 个重叠的 { $size }×{ $size } 盘面
boxes-misfit = { $size }×{ $size } 的盘面不能用 { $rows }×{ $columns } 的宫：每宫必须正好 { $size } 格。
boxes-none = { $size }×{ $size } 的盘面分不出长方形的宫，请改用锯齿宫。
box-side = 宫的边长
box-form = 行数和列数组成的列表

## Jigsaw regions

region-name = 第 { $number } 宫
region-some = 锯齿宫
region-label = 锯齿宫编号
regions-miscount = 锯齿宫共覆盖 { count-of-cells }，应为 { $cells } 格。

## Extra regions

extra-region-name = 第 { $number } 个额外区域
extra-regions = 额外区域

## Diagonals

diagonal-falling = 主对角线
diagonal-rising = 副对角线
diagonals-caption = 对角线
diagonals-form = 以下之一："both"、"down"、"up"

## Anti-knight

anti-knight = 无马规则
anti-knight-caption = 无马
anti-knight-meaning = 相隔一个马步的两格不能填相同的数字。

## Anti-king

anti-king = 无缘规则
anti-king-caption = 无缘
anti-king-meaning = 斜向相邻的两格不能填相同的数字。

## Cages

cage = 笼
cage-meaning = 笼内数字不重复，加起来等于角上标的和。
cage-note = 所在的笼共 { $count } 格，和为 { $sum }
cage-too-low = { $clue }的和不可能是 { $sum }：{ count-of-cells }之和至少是 { $least }。
cage-too-high = { $clue }的和不可能是 { $sum }：{ count-of-cells }之和至多是 { $most }。
cage-some = 笼
cage-sum = 笼的和
cage-form = 含有 sum 和 cells 的对象
cage-unknown-key = 笼里写了不支持的“{ $key }”：一个笼只需要 sum 和 cells。
