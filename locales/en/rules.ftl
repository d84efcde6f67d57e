### Grids, units, and the rules with their clues.

## Grids and the parts of a puzzle

grid-no-square = { $count } cells make no grid from 4×4 to 25×25.
grid-digit-too-high = { $cell } holds { $digit }, but the digits of a { $size }×{ $size } grid end at { $size }.
puzzle-candidates = candidates
puzzle-marks = marks
puzzle-sets-miscount = The { $part } cover { $count } cells, not { $cells }.
puzzle-sets-too-high = The { $part } of { $cell } hold { $digit }, but the digits end at { $size }.
puzzle-entries-misfit = The entries are { $other }×{ $other }, but the givens { $size }×{ $size }.
puzzle-symbols-and-decimal = A puzzle has symbols or decimal numbers, not both.
puzzle-symbols-misfit = The symbols must be { $size } different characters.
rules-need-full = These rules need the `full` feature.
search-needs-full = This size or these rules need the `full` feature.
trace-not-classic = The classic engine takes only a 9×9 of givens with rows, columns and boxes.

## Any clue. $clue is its name, such as "cage 2 at r1c1".

count-of-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
clue-name = { $kind } { $number }
clue-title = the { $kind } at { $cell }
clue-title-valued = the { $kind } of { $value } at { $cell }
clues-of-rule = clues of “{ $rule }”
clue-at = { $clue } at { $cell }
clue-empty = { CAPITAL($clue) } has no cells.
clue-off-board = { CAPITAL($clue) } has cell { $cell }, but the cells of a { $size }×{ $size } grid go from 0 to { $last }.
clue-cell-twice = { CAPITAL($clue) } has { $cell } twice.
clue-no-unit = { CAPITAL($clue) } has { count-of-cells }, not { $size }.
clue-too-long = { CAPITAL($clue) } has { $count } cells, but there are only { $size } different digits.
clues-too-many = There are { $count } { $clues }; the limit is { $most }.

## Rules in JSON and in f-puzzles

json-mismatch = In this puzzle, { $part } must be { $expected }.
json-mismatch-text = In this puzzle, { $part } must be { $expected }, not “{ $text }”.
json-key = { $key }
json-cell = a cell
json-flag = true or false
json-integer = a whole number
json-list = a list
json-number = a whole number from 0 to 65535

## Rows, columns and boxes

unit-row = row { $number }
unit-column = column { $number }
unit-box = box { $number }
unit-in-grid = { $unit } in grid { $grid }
grids-caption = { $count } overlapping { $size }×{ $size } grids
boxes-misfit = Boxes of { $rows }×{ $columns } do not fit a { $size }×{ $size } grid: a box needs { $size } cells.
boxes-none = No boxes fit a { $size }×{ $size } grid: it needs jigsaw regions.
box-side = a side of a box
box-form = [rows, columns]

## Jigsaw regions

region-name = region { $number }
region-some = the region
region-label = a region
regions-miscount = The regions cover { count-of-cells }, not { $cells }.

## Extra regions

extra-region-name = extra region { $number }
extra-regions = extra regions

## Diagonals

diagonal-falling = the falling diagonal
diagonal-rising = the rising diagonal
diagonals-caption = Diagonals
diagonals-form = "both", "down" or "up"

## Anti-knight

anti-knight = anti-knight
anti-knight-caption = Anti-knight
anti-knight-meaning = Cells a knight's move apart differ.

## Anti-king

anti-king = anti-king
anti-king-caption = Anti-king
anti-king-meaning = Cells a king's move apart differ.

## Cages

cage = cage
cage-meaning = The digits of a cage differ and add up to its sum.
cage-note = cage of { $count } with sum { $sum }
cage-too-low = { CAPITAL($clue) } cannot add up to { $sum }: the least for { count-of-cells } is { $least }.
cage-too-high = { CAPITAL($clue) } cannot add up to { $sum }: the most for { count-of-cells } is { $most }.
cage-some = a cage
cage-sum = a sum
cage-form = an object with a sum and cells
cage-unknown-key = A cage has “{ $key }”, which is not supported: it takes a sum and cells.
