### Copying, printing, the search and the help.

## Copies and printing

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

## The search. A number of 0 means that no cell is in hand.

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

## Help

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
