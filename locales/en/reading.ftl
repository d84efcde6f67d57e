### What the readers and writers of puzzles say.

at-line = { CLAUSE($sentence) } (line { $line }).
at-character = { CLAUSE($sentence) } (line { $line }, character { $column }).

## The input as a whole

read-empty = There is no puzzle: the input is empty.
read-no-puzzle = No puzzle was found in “{ $text }”.
read-several = There are { $count } puzzles here, and only one is wanted.
read-workbook = This is a workbook or an archive, not text: copy the cells, or save them as CSV.
read-picture = This is a picture or a PDF, not text: type or paste the digits.
read-binary = This is binary data, not text.
read-note-alone = These are the regions or moves of a puzzle, and it does not stand right above them.

## Limits

read-over-limit = One puzzle may take 1 MB at most.
read-wrapped-too-often = The puzzle is wrapped too many times over.
read-too-deep = Brackets may be nested 32 deep at most.
read-unpacks-too-large = A link may unpack to 1 MB at most.
read-row-too-long = A table row may have 1,000 cells at most.

## Rules that would be lost

read-lacking = This puzzle has rules that are not supported: { LIST($names) }.
read-name = { $name }
read-in-words = { $name }, stated in words alone
read-in-site-code = { $name }, in this site's own code
read-site-variant = a variant in this site's own code
read-grids-unclear = These { $rows } rows of up to { $columns } cells look like overlapping grids, but do not show where each lies. Write 0 for an empty cell and a dot outside the grids, or state “grids” in JSON.
read-grids-row = Row { $row } of these overlapping grids has { $count } cells, which make no whole boxes.
grids-corner = Each of the grids must be the row and the column of its top left cell, such as [6, 6].
grids-too-large = There may be up to { $most } overlapping grids, in a rectangle of up to { $cells } cells with no side over { $side }.
grids-twice = Grid { $number } lies where an earlier one does.
grids-adrift = Some grid must begin in row 0, and some grid in column 0.
grids-astray = The boxes of grid { $number } do not line up with those of the others.
grids-miscount = These grids span { $rows } rows of { $columns } cells, gaps included, but there are { $count } cells.
grids-digit-outside = { $cell } holds a digit, but lies in none of the grids.
grids-misfit = The givens and entries must have the shape that the grids span.
grids-rule = The rule “{ $rule }” is for one grid, and is not supported where grids overlap.
read-no-boxes = A { $size }×{ $size } grid has no boxes: state its regions in JSON.
read-rules-of-several = These rules stand beside several grids: give each puzzle its own.

## Cells

read-cell-count = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
read-cells-no-shape = These { read-cell-count } are neither a grid nor a row of one.
read-cells-missing = { read-cell-count }: { $off ->
        [one] one is
       *[other] { $off } are
    } missing, as the grid needs { $full }.
read-cells-too-many = { read-cell-count }: { $off ->
        [one] one
       *[other] { $off }
    } too many, as the grid needs { $full }.
read-cells-no-grid = No grid has { read-cell-count }: a 9×9 has 81.
read-stop-or-blank = These could be 80 cells and a full stop, or 81 that end in a blank: write the last blank as the others, or add the missing cell.
read-no-cell = “{ $text }” is neither a digit nor a blank.
read-no-digit = { $cell } holds “{ $text }”, which is no digit of a { $size }×{ $size } grid.
read-marks-or-slip = { $cell } holds “{ $text }”, which could be pencil marks or a mistyped digit.
read-zero-or-blank = 0 could be a blank or a digit: the grid has other blanks, and the digit { $size }.
read-zero-or-lowest = 0 could be a blank or the lowest digit: the grid has other blanks, and no { $size }. Write the digits from 1, and every blank alike.
read-second-grid = This line has a second grid that is no solution of the first: either could be the puzzle.
read-rounded = A spreadsheet has rounded this puzzle to a number: store it as text.
read-marks-slot = In 729 characters of pencil marks, this place of { $cell } is for { $digit } or a blank.

## Rows

read-row-length = Row { $number } has { read-cell-count }, not { $size }.
read-row-count = The grid has { $count ->
        [one] 1 row
       *[other] { $count } rows
    }, but a row has { $size ->
        [one] 1 cell
       *[other] { $size } cells
    }.
read-row-words = Row { $number } is words, not cells.
read-row-empty = This row of the table has no puzzle in the puzzle's column.
read-empty-rows = The empty rows could be blanks or could lie outside the grid: copy exactly { $size } rows.
read-empty-columns = The empty columns could be margins or blanks: copy exactly { $size } columns.
read-ten-or-nine = This could be a 10×10, or a 9×9 with row numbers and a row too many.
read-marks-in-threes = These are pencil marks drawn three by three: list each cell's digits instead.
read-bar-count = This row has not as many bars as the others.
read-not-lined-up = The digits of this row do not line up with the others, so the blanks could be anywhere.
read-bars-moved = The bars of this row stand elsewhere than those of the first: a cell has slipped, or these are jigsaw regions, which a drawing cannot state.

## JSON and code

read-never-closed = This bracket is never closed.
read-wrong-bracket = This bracket does not match the one that it closes.
read-no-closing-quote = This string has no closing quote.
read-no-key = No key stands before this colon.
read-key-or-value = A key of this object has no value, or a value no key.
read-object-empty = This object holds no grid.
read-list-for-cell = A list stands where a cell should.
read-size-differs = The size is { $stated }, but the givens are { $size }×{ $size }.
read-digit-too-large = This grid string has a digit too large for it.
read-must-be = In this puzzle, { $part ->
        [mark] a pencil mark
        [cell] a cell's digits
       *[other] { $part }
    } must be { $kind ->
        [size] a number from 4 to 25
        [digit] a digit from 1 to 25
        [flag] true or false
        [string] a string
       *[list] a list
    }.
read-but-is = { CLAUSE($demand) }, not “{ $text }”.
read-cage-cells = The cells of these cages lie outside the grid, or could count from 0 or from 1: name them as in “r1c1”.
read-cell-list = In this list of cells, each needs a row, a column and a digit that fit the grid.

## Other programs' files

read-tag-cut = The last tag is cut short.
read-markup-empty = This HTML or XML holds no puzzle.
read-opensudoku = This saved game has not a digit, notes and a flag for 81 cells.
read-ksudoku = This game of KSudoku is cut short, or is not one square grid with regions.
read-jsudoku = This killer of JSudoku has not a number for each of 81 cells, or has an unknown option.
read-move = This move of a saved game is in no empty cell of the 9×9 above it.
read-state-size = The state and the puzzle differ in size.
read-marks-fields = The pencil marks must be a field of digits for each cell.
read-hodoku-grid = A HoDoKu line has its grid after the third colon.
read-hodoku-deleted = A deleted candidate must be three digits: the digit, its row, its column.
read-solo = This game id of Solo is cut short or broken.
read-solo-seed = This is a random seed of Solo: copy the game id instead.
read-fpuzzles-grid = This f-puzzles puzzle has a broken grid.
read-fpuzzles-clue = An entry under “{ $key }” in this f-puzzles puzzle is broken, or names a cell outside the grid.
read-iss-broken = The constraint “{ $text }” is cut short, or names a cell or digit that the grid lacks.
read-sudokupad-grid = This SudokuPad puzzle is broken, or is not one square grid.
read-drawing-unknown = { $kind } of no known meaning
read-drawings-refuted = The drawings look like { LIST($rules) }, but the setter's own solution breaks those rules: here they mean something else.
read-many-drawings = A puzzle may have { $most } drawings at most.

## Links

read-link-empty = This link holds no puzzle; what it points to would need a server.
read-link-short = This short link holds no puzzle: it needs a server, and nothing is fetched. Open it, and copy the puzzle or its long link.
read-link-drawing = This link holds a drawing, whose rules are not stated as data: use its f-puzzles link.
read-does-not-unpack = This link is cut short or broken: it does not unpack.
read-sudokuwiki = This SudokuWiki link is cut short or broken.
read-exchange = This Sudoku Exchange link has a stray character.
link-damaged = This link was cut short or changed. Ask for it again, and copy all of it.
link-later-version = This puzzle was saved in version { $version } of the format: it needs a newer release.
link-too-large = This puzzle is too large for a link. Copy it as JSON instead.
link-mode = The mode must be { OR($modes) }.

## Writing

write-no-such-style = The style must be { OR($names) }.
write-would-lose = This style would lose { $what ->
        [candidates] the puzzle's candidates
        [boxes] the shape of the boxes
        [repeats] rows that repeat a digit so often
       *[rules] the puzzle's rules
    }: write JSON instead.
write-target-lacks = { $target } has no way to state: { LIST($names) }. JSON and this page's links keep everything.
write-overlapping = overlapping grids
write-size = a { $size }×{ $size } grid
write-words = rules in words
