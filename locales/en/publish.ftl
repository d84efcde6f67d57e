### New puzzles, canonical forms, tables, pictures and booklets.

## Recipes

unknown-kind = "{ $word }" is no kind of puzzle. Choose { OR($known) }.
generate-kind-size = A new { $kind } is 4×4 to 9×9, not { $size }×{ $size }.
generate-kind-taken = The rules already have { $kind ->
    [killer] cages
   *[jigsaw] regions
}. Leave them out to have new ones drawn, or leave out the kind.
generate-date = "{ $date }" is no date. Write it as year-month-day, such as 2026-12-25.
generate-date-and-seed = A date stands for a seed, so give only one of the two.
generate-clues-many = A { $size }×{ $size } puzzle has at most { $most } clues.
generate-clues-few = No { $size }×{ $size } puzzle of this kind has one solution with fewer than { $least } clues.
generate-clues-rare = { $symmetry ->
    [none] Puzzles with { $clues } clues are too rare to be found in good time. Ask for { $least } or more.
   *[other] With { $symmetry } symmetry, puzzles with { $clues } clues do not exist or are too rare to be found in good time. Ask for { $least } or more.
}
generate-clues-uneven = { $clues } clues cannot have { $symmetry } symmetry. Ask for { OR($near) }, or for another symmetry.
generate-wanted = { $difficulty ->
    [any] {""}
   *[other] { $difficulty }{" "}
}{ $size }×{ $size } { $kind ->
    [classic] puzzle
   *[other] { $kind }
}
generate-none = The search found no { $wanted }. There may be none: try another difficulty or size.
generate-none-with-clues = The search found no { $wanted } with { $clues } clues. There may be none: try another number, difficulty or symmetry.

## Canonical forms

canonical-unsupported = Only a 4×4, 6×6, 8×8 or 9×9 with boxes as its one rule, and no candidates, has a canonical form.

## Tables

table-unknown-column = "{ $word }" is no column that can be added. Choose { OR($known) }.
table-no-such-column = The table has no column "{ $name }". It has { AND($names) }.
table-which-column = The columns { AND($names) } all hold puzzles. Say which one is meant.
table-no-puzzles = No column of the first { $rows } rows holds puzzles. A table has a whole puzzle in each row.
table-rounded = A spreadsheet has rounded this puzzle to a number, and its digits are lost. Make the column text, and enter it again.
table-mixed-encodings = The file began in the encoding { $encoding }, and goes on in another. Save it as UTF-8.
table-not-json-lines = JSON lines have a whole object on each line, and this file has none.
table-json-stays = JSON lines can only be written as JSON lines, since their rows need not have the same keys.
workbook-damaged = This archive is no .xlsx workbook, or is damaged. Save the table as .xlsx or CSV.
workbook-no-such-sheet = There is no sheet "{ $name }" with anything on it. Choose { OR($names) }.
workbook-too-large = A workbook may hold { $most } MB. Save it as CSV, which may have any length.

## Pictures and booklets

picture-step = That is no step of this puzzle. Pass one as hint or explain gave it.
picture-not-unique = The puzzle has { $status ->
    [none] no solution
   *[multiple] several solutions
}, so it cannot be printed with its solution.
book-difficulty = { $level ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[diabolical] Diabolical
}
book-title = Sudoku
book-solutions = Solutions
book-per-page = A page holds 1, 2, 4 or 6 puzzles, not { $count }.
book-paper = The paper is a4 or letter, not "{ $paper }".
book-length = A booklet holds 1 to { $most } puzzles.
book-about-puzzle = Puzzle { $number }: { $cause }
book-source = A booklet is made from a file, a list of puzzles or a recipe, not { $value }.
book-one-a-day = A date has one puzzle, so it takes no count.
