### The `sudoku` program.

## Results

cli-unique = This is the only solution.
cli-multiple = This is one of several solutions. `sudoku diagnose` says more.
cli-none = No solution. `sudoku diagnose` says why.
cli-unknown = Unknown: the budget ran out.
cli-conflict = Givens that cannot all hold: { $cells }
cli-faulty-clues = Clues that cannot all hold:
cli-redundant-givens = Redundant givens, one at a time: { $cells }
cli-redundant-clues = Redundant clues, one at a time: { $clues }
cli-nothing-redundant = Nothing is redundant.
cli-wrong-entries = Wrong entries: { $cells }
cli-wrong-marks = Marks that lack the right digit: { $cells }
cli-open-cells = Cells that differ between solutions: { $cells }
cli-repairs = Repairs, likeliest first:
cli-step = { $name }: { $text }
cli-no-step = None of those techniques applies here.
cli-solved = The puzzle is solved.

## Standard error

cli-type-a-puzzle = Type or paste a puzzle, then press Ctrl-D (Ctrl-Z and Enter on Windows).
cli-about-puzzle = puzzle { $number }: { $cause }
cli-cannot-write = cannot write the output: { $cause }
# The text is the system's own. $kind is not-found, denied, folder, full or other.
cli-system-error = { $kind ->
   *[other] { $text }
}
cli-progress = { $count } puzzles
cli-progress-left = { $puzzles }, { $time } left
cli-summary = { $count } puzzles in { $time }: { LIST($totals) }
# $kind is unique, multiple, none, unknown, done, refused or invalid.
cli-total = { $count } { $kind }

## Help

help-program = Solves, checks, explains and makes Sudoku puzzles, in any common format
help-exit-status = Exit status: 0, every puzzle has a solution; 1, some have none or are unknown; 2, unreadable input or a wrong call.
help-usage = Usage:
help-usage-line = { $heading } { $call }
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-default = { $help } [default: { $value }]
help-values = { $help } [possible values: { LIST($values) }]

help-solve = Solve puzzles, and say whether each solution is the only one
help-count = Count the solutions of each puzzle
help-estimate = Estimate the number of solutions of each puzzle, with a 95% interval
help-diagnose = Say what is wrong with each puzzle, and how to repair it
help-redundant = List the givens and clues that each puzzle can do without
help-hint = Show the next step
help-steps = Show every step that is open at a position
help-techniques = List the techniques with their ids
help-explain = Show every step of the solution
help-rate = Rate the difficulty, on Sudoku Explainer's scale
help-generate = Make puzzles with exactly one solution
help-convert = Write puzzles in another format
help-scan = Read puzzles from photos or screenshots
help-judge = Answer POJ 2676, 3074 or 3076
help-help = Print this message or the help of the given subcommand(s)

flag-files = Files to read, or a puzzle itself; `-` or nothing for standard input
flag-json = Print a line of JSON for each puzzle
flag-json-format = The same as --format json
flag-format-solutions = How to print solutions [default: grid to a terminal, else line]
flag-format-puzzles = How to print puzzles [default: grid to a terminal, else line]
flag-pictures = JPEG, PNG, WebP or GIF files; standard input if there are none
flag-corners = The corners of the grid, in pixels, for where it is not found
flag-threads = How many threads to use [default: one for each core]
flag-budget = Give up on a puzzle after this many search nodes
flag-limit = Stop at this many solutions; "none" counts them all
flag-seed-samples = The seed of the samples
flag-count = How many puzzles to make [default: 1]
flag-techniques = Only these techniques, by their ids
flag-technique = The hardest technique that each puzzle is to need
flag-familiar = Take the named patterns that hints prefer, not the steps of the rating scale
flag-seed = The first puzzle's seed; the next ones count up from it [default: random]
flag-difficulty = easy, medium, hard or diabolical [default: any]
help-table = Keep every row and column of a table, and add columns to it
flag-table = A CSV, TSV, JSON lines or .xlsx file [default: standard input]
flag-add = With commas between: solution, status, count, clues, rating, difficulty, technique, canonical, minimal, problem; or all [default: status,solution,problem]
flag-puzzle-column = The name or number of the column with the puzzles [default: it is looked for]
flag-sheet = The sheet of a workbook [default: the first with puzzles]
flag-format-table = How to write the table, if not as it came
flag-spreadsheet = Write it for Excel and its like, which would round a grid of digits
cli-other-sheets = Only the sheet "{ $name }" was read. With table --sheet you can choose { OR($others) }.
help-book = Make a PDF booklet of a list, or of new puzzles, with the solutions at the back
flag-output-book = The PDF to write [default: standard output]
flag-title = The heading of each page
flag-per-page = 1, 2, 4 or 6 puzzles to a page
flag-paper = a4 or letter
flag-no-solutions = Leave the solutions out
flag-count-book = How many new puzzles to make, in place of a list [default: 12]
flag-output-picture = The .svg or .png file to write. In its name, {"{}"} stands for the puzzle's number
flag-solution = Draw the solution
flag-step = Draw this step of the explanation
flag-hint = Draw the next step from the player's entries
cli-only-pictures = --output, --solution, --step and --hint are for the formats svg and png.
cli-one-picture = Only the first puzzle was drawn. For a file each, give a name such as --output "puzzle-{"{}"}.png".
cli-no-such-step = There is no step { $number }: the explanation has { $count }.
cli-no-hint = There is no next step to draw. "sudoku hint" says why.
cli-needs-output = This is no text for a terminal. Name a file with --output.
cli-cannot-save = Cannot write { $name }: { $cause }
cli-missing-characters = The fonts lack { $characters }, so a question mark stands for each.
flag-date = Make the puzzle of that day
flag-kind = classic, killer or jigsaw [default: classic]
flag-clues = The exact number of givens [default: as few as the difficulty allows]
flag-gentle = Give an easy puzzle as many clues as a newspaper does: 36 in a 9×9
flag-symmetry = none, rotational, quarter, mirror, flip, diagonal, antidiagonal or full
flag-size = The number of rows, from 4 to 16
flag-diagonals = The diagonals that hold every digit once
flag-anti-knight = Cells a knight's move apart differ
flag-anti-king = Cells a king's move apart differ
flag-language = The language of messages: en or zh [default: the locale's]
flag-help = Print help
flag-version = Print version

## A wrong call

call-error = error: { $mistake }
call-unknown-argument = unexpected argument '{ $argument }' found
call-unknown-command = unrecognized subcommand '{ $command }'
call-no-command = a subcommand is required but none was supplied
call-no-value = a value is required for '{ $argument }' but none was supplied
call-bad-value = invalid value '{ $value }' for '{ $argument }'
call-bad-value-as = invalid value '{ $value }' for '{ $argument }': { $cause }
call-technique = it is no technique's id; `sudoku techniques` lists them
call-number-from = it must be a whole number from { $least }, and fit in 64 bits
call-number-between = it must be a whole number from { $least } to { $most }
call-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
call-repeated = the argument '{ $argument }' cannot be used multiple times
call-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
call-not-utf8 = invalid UTF-8 was detected in one or more arguments
call-not-understood = the arguments were not understood
call-values = [possible values: { LIST($values) }]
call-tip = tip: { $tip }
call-similar = a similar { $what ->
    [command] subcommand
    [argument] argument
   *[value] value
} exists: '{ $name }'
call-as-value = to pass '{ $value }' as a value, use '{ $call }'
call-exists = '{ $call }' exists
call-without-dashes = subcommand '{ $command }' exists; to use it, remove the '--' before it
call-try-help = For more information, try '--help'.
