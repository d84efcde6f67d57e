### The page around the element.

## The frame

page-title = Lowbit Sudoku solver
page-description = Type or paste a Sudoku and it is solved at once. Finds mistyped clues, gives hints, and works offline.
page-sudoku = Sudoku
page-mode = Mode
page-mode-solve = Solve
page-mode-play = Play
page-mode-set = Set
page-close = Close
page-cancel = Cancel
page-previous = Previous
page-next = Next
page-number = { NUMBER($number) }
page-failed = That did not work. Your puzzle is unchanged.
page-try-example = Try an example
page-new = New puzzle
page-blank = Empty board
page-back-to-list = Back to list
page-how-hard = How hard?
page-rated = { $rating }. The hardest step: { $technique }.
page-easy = Easy
page-medium = Medium
page-hard = Hard
page-diabolical = Diabolical

## The menu

page-menu = Menu
page-close-menu = Close menu
page-language = Language
page-menu-new = New puzzle…
page-menu-open = Open a file…
page-menu-example = Load the example
page-menu-walk = Walk through the solution
page-menu-link = Copy a link
page-menu-game = Share as a game
page-menu-copy = Copy as text…
page-menu-print = Print the puzzle
page-menu-print-solution = Print the solution
page-menu-list = Back to the list
page-update = Update to the new version
page-update-ready = A new version is ready. Update from the menu.

## Links, copies and printing

page-link-copied = Link copied. It opens with the solution on show.
page-link-copied-game = Link copied. It opens as a game, with the solution hidden.
page-link-copied-progress = Link copied, with your answers and notes.
page-link-restored =
    { $count ->
        [1] This link was one cell short. Messengers cut final blanks, so one was put back.
       *[other] This link was { $count } cells short. Messengers cut final blanks, so they were put back.
    }
page-one-of-several = This is one of several solutions.
page-nothing-to-print = There is no solution to print.
page-copy-title = Copy as text
page-copy-what = What
page-copy-puzzle = The puzzle
page-copy-progress = With my answers
page-copy-solution = The solution
page-copy-format = Format
page-copy-line = One line
page-copy-grid = Grid
page-copy-judge = Judge
page-copy-link = Link
page-copy-text = Text to copy
page-copy-go = Copy
page-copied = Copied.
page-copied-one-of-several = Copied. This is one of several solutions.
page-copy-refused = The browser would not copy it. Copy the selected text.
page-copy-judge-help = POJ 2676 wants the nine rows of each solution, and nothing else. To answer a whole input file, run:

## My puzzles

page-camera = Read a photo or screenshot
page-library = My puzzles
page-shelf-empty = Each puzzle that you type, paste or open is kept here, with your progress.
page-shelf-more = Show older puzzles
page-shelf-new = New…
page-shelf-delete = Delete { $name }
page-shelf-restore = Bring back { $name }
page-shelf-deleted = Deleted. The arrow brings it back.
page-card-name =
    { $count ->
        [0] { $size }×{ $size }, no given digits
        [1] { $size }×{ $size }, one clue
       *[other] { $size }×{ $size }, { $count } clues
    }
page-card-rules = { $size }×{ $size }, { LIST($rules) }
page-card-playing = { $done } of { $open } filled
page-card-finished = Finished in { $time }
page-export = Export
page-exported = Saved as a file, which Import opens on any device.
page-import = Import
page-imported = Added: { $added }. Already here: { $known }. Damaged: { $damaged }.
page-import-unreadable = This is not a whole file from Export. For other files, use “Open a file”.
page-import-newer = This file is from a newer version. Update the page first.
page-branched = This puzzle was also changed in another tab. My puzzles has both.
page-unsaved = This browser is not saving your puzzles. Copy a link to keep this one.
page-damaged = This saved puzzle is damaged, or from a newer version. It was left as it is.

## A new puzzle

page-create-size = Size
page-create-difficulty = Difficulty
page-create-symmetry = Symmetry
page-create-rotational = Half turn
page-create-quarter = Quarter turn
page-create-mirror = Mirror
page-create-diagonal = Diagonal
page-create-none = None
page-create-go = Make a puzzle
page-create-working = Making a puzzle…
page-create-only-easy = Puzzles of this size are always easy.

## The walk through the solution

page-walk = Walk through
page-steps = Steps
page-walk-place = Step
page-walk-working = Working out the steps…
page-walk-none = No walk through
page-walk-step = Step { $number } of { $count }: { $name }
page-walk-solved = Solved
page-walk-took =
    { $count ->
        [1] That took 1 step.
       *[other] That took { $count } steps.
    }
page-walk-wrong =
    { $count ->
        [1] One of your answers is wrong, and is left out.
       *[other] { $count } of your answers are wrong, and are left out.
    }

## The search. A number of 0 means that no cell is in hand.

page-watch = Watch the search
page-watch-method = This is the classic method for POJ 2676: a bit mask for each row, column and box, the cell with the fewest candidates first, and lowbit to take them in turn.
page-watch-judge = Get the judge’s output
page-watch-run = Run
page-watch-pause = Pause
page-watch-step = Step
page-watch-restart = Restart
page-watch-speed = Speed
page-watch-slow = Slow
page-watch-brisk = Brisk
page-watch-flat-out = Flat out
page-watch-masks = Free digits as bits, 9 down to 1
page-watch-digit = Digit
page-watch-row =
    { $number ->
        [0] Row
       *[other] Row { $number }
    }
page-watch-column =
    { $number ->
        [0] Column
       *[other] Column { $number }
    }
page-watch-box =
    { $number ->
        [0] Box
       *[other] Box { $number }
    }
page-watch-and = AND
page-watch-lowbit = Lowbit
page-watch-counts = Placed { NUMBER($placed) } · Guesses { NUMBER($guesses) } · Backtracks { NUMBER($backtracks) }
page-watch-start = The method for POJ 2676. A 1 marks a free digit, and the cell with the fewest goes first.
page-watch-fewest = { $cell } has the fewest candidates.
page-watch-dead-end = Dead end: nothing fits { $cell }.
page-watch-place = The lowest bit puts { $digit } in { $cell }, the only digit left.
page-watch-guess = The lowest bit puts { $digit } in { $cell }, as a guess.
page-watch-undo = Backtrack: the { $digit } comes out of { $cell }.
page-watch-solved = Every cell is filled: this is a solution.
page-watch-failed = Nothing is left to try: there is no solution.

## Lists

page-list-pasted = Pasted puzzles
page-list-files = { $count } files
page-list-solving = Solving…
page-list-so-far = { NUMBER($count) } so far
page-list-ready = The list is solved. Find it in the menu.
page-list-count =
    { $count ->
        [1] 1 record. Choose it to open it.
       *[other] { NUMBER($count) } puzzles. Choose one to open it.
    }
page-list-unique = One solution
page-list-multiple = Several solutions
page-list-none = No solution
page-list-unknown = Unknown
page-list-invalid = Unreadable
page-list-total = { $verdict }: { NUMBER($count) }
page-list-line = Line { $line }
page-list-previous = Previous
page-list-next = Next
page-list-place = Go to puzzle number
page-list-download = Download the results
page-mend-text = The row as written
page-mend-go = Open it

## Help

page-help = Keys and help
page-help-solve = Type the clues row by row, paste a puzzle or a link, or drop files. The solution appears as you type.
page-help-play = Enter the clues, press Start, and solve it yourself. Nothing is given away unless you ask.
page-help-set = Draw cages, regions and other rules, and see at once whether the solution is unique.
page-help-digit = Write a digit
page-help-space = Space
page-help-skip = Skip a cell, or leave it blank
page-help-backspace = Erase the last clue typed
page-help-delete = Erase this cell
page-help-enter = In Play: answers or notes
page-help-undo = Undo and redo
page-help-privacy = Clues are bold, solved digits light, and your own answers slanted. Your puzzles stay on this device. After the first visit, the page works offline.
