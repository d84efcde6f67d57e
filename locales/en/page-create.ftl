### A new puzzle.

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
page-create-kind = Kind
page-create-classic = Classic
page-create-killer = Killer
page-create-jigsaw = Jigsaw
page-create-date = Date
page-create-daily = Puzzle of the day
page-create-title = Puzzle of { $date }
