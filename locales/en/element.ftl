### The <sudoku-solver> element. A host replaces `element-no-hint` as `texts.noHint`, so ids and
### arguments are public. English is built into the script.

## The board, mostly for screen readers

element-board = Sudoku board
element-cell = Row { $row }, column { $column }
element-short-cell = r{ $row }c{ $column }
element-given = given
element-solved = solved
element-entry = your answer
element-wrong = wrong
element-clash = clashes
element-suspect = suspect
element-differs = differs between solutions
element-chosen = selected
element-comma = {", "}
element-marks = notes { $digits }
element-possible = can hold { $digits }
element-cage = cage of { $count } with sum { $sum }
element-region = region { $number }
element-extra-region = extra region { $number }
element-diagonals-rule = Diagonals
element-anti-knight-rule = Anti-knight
element-anti-king-rule = Anti-king

## The verdict

element-empty = Type or paste a puzzle. It is solved as you go.
element-empty-hidden = Type or paste a puzzle. The solution stays hidden.
element-empty-set = Add clues, or draw rules. The verdict follows as you go.
element-reading = Reading…
element-searching = Searching…
element-progress = { $nodes } steps so far.
element-unknown = Unknown. The search was stopped.
element-unique = Solved. There is exactly one solution.
element-unique-hidden = Exactly one solution. It stays hidden.
element-sound = Exactly one solution. The puzzle is sound.
element-start-help = Start locks the clues.
element-finished = Well done. Every digit is right.
element-score =
    { $time }, with { $hints ->
        [0] no hints
        [1] one hint
       *[other] { $hints } hints
    }.
element-full-but-wrong = Not quite. The grid is full, but something is wrong.
element-no-mistakes = No mistakes so far.
element-mistakes = Not quite. Look again at { $cells }.
element-none = No solution.
element-multiple = Several solutions. A clue is probably missing.
element-comparing = Finding where they differ…
element-count = { $count } solutions, differing in { $cells } cells.
element-count-at-least = At least { $count } solutions, differing in { $cells } cells.
element-count-about = About { $count } solutions, differing in { $cells } cells.
element-tour = Solution { $number } of { $count }. Underlined cells differ.
element-tour-open = Solution { $number }. Underlined cells differ.
element-suggestion =
    { $count ->
        [1] One clue is enough. With { $digit } in { $cell } there is exactly one solution.
       *[other] This clue helps most. With { $digit } in { $cell }, { $count } solutions are left.
    }
element-suggestion-open = More clues are needed. { $digit } in { $cell } would be a start.
element-revealed = Row { $row }, column { $column } is { $digit }.
element-not-a-digit = “{ $character }” is not a digit here. Use one of { $digits }.
element-past-end = That was one key too many. The last cell is done, so check for a slip before it.
element-rules-kept = The rules on the board were kept.
element-rules-left = No digits to clear. The size and rules stay, unless you remove them.
element-several = This holds several puzzles. Give one at a time.
element-too-large = This is too long. One puzzle may take up to 1 MB.
element-bad-record = This is not a saved puzzle of version 2.
element-diagnosis = { $message }
element-repair = { $text }
element-other-repair = No solution. This would also leave exactly one: { $repair }.
element-error = { $message }
element-no-hint = No hint yet. { $reason }
element-hint-where = { $where }
element-hint-technique = { $technique }. { $where }
element-hint-step = { $technique }. { $text }

## Buttons

element-keypad = Keypad
element-erase = Erase
element-skip = Skip
element-blank = Blank
element-pens = What to write
element-clue = Clues
element-answer = Answers
element-notes = Notes
element-undo = Undo
element-redo = Redo
element-clear = Clear
element-paste = Paste
element-rules = Rules
element-hint = Hint
element-check = Check
element-reveal = Reveal cell
element-start = Start
element-restart = Restart
element-fill = Fill notes
element-time = Time
element-cancel = Cancel
element-retry = Try again
element-more = Other fix ({ $number }/{ $count })
element-close = Close
element-show-solutions = Show solutions
element-show-possible = Possible digits
element-suggest = Suggest a clue
element-add-clue = Add { $digit } in { $cell }
element-remove-rules = Remove the rules
element-previous = Previous
element-next = Next
element-ask-technique = Which technique?
element-ask-step = Show the step
element-apply = Apply

## The text box, and Set

element-text-label = The puzzle as text, or a link to it
element-read = Read it
element-open-file = Open a file
element-size = Size
element-boxes = Boxes
element-jigsaw = Jigsaw
element-symbols = Digits
element-no-diagonals = None
element-both = Both
element-down = Falling
element-up = Rising
element-draw = Draw on the board
element-cages = Cages
element-regions = Regions
element-extra-regions = Extra regions
element-variants = Variants
element-list = List
element-select-help = Tap or drag over cells, or use Space and Shift with the arrows.
element-paint-help = Tap or drag to paint cells, or type each cell's region.
element-brush = Region
element-brush-option = { $number }: { $count } of { $size } cells
element-sum = Sum
element-add = Add
element-remove = Remove
element-done = Done
