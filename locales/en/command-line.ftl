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
