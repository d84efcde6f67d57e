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
page-failed = That did not work. Your puzzle is unchanged.
page-try-example = Try an example
page-new = New puzzle
page-blank = Empty board
page-back-to-list = Back to list
page-how-hard = How hard?
page-rating = Stop rating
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
page-menu-practice = Practice a technique…
page-open-steps = All steps from here
page-menu-link = Copy a link
page-menu-game = Share as a game
page-menu-copy = Copy as text…
page-menu-booklet = Print a booklet…
page-menu-print = Print the puzzle
page-menu-print-solution = Print the solution
page-menu-list = Back to the list
page-walk = Walk through
page-watch = Watch the search
page-help = Keys and help
page-update = Update to the new version
page-update-ready = A new version is ready. Update from the menu.

## Links

page-link-copied = Link copied. It opens with the solution on show.
page-link-copied-game = Link copied. It opens as a game, with the solution hidden.
page-link-copied-progress = Link copied, with your answers and notes.
page-link-restored =
    { $count ->
        [1] This link was one cell short. Messengers cut final blanks, so one was put back.
       *[other] This link was { $count } cells short. Messengers cut final blanks, so they were put back.
    }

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
