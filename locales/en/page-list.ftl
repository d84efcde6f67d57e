### Lists.

page-number = { NUMBER($number) }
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
page-list-stop = Cancel ({ $percent }%)
page-list-columns = Columns to add
page-column-status = Verdict
page-column-solution = Solution
page-column-count = Number of solutions
page-column-clues = Number of clues
page-column-rating = Rating
page-column-difficulty = Difficulty
page-column-technique = Hardest technique
page-column-canonical = Canonical form
page-column-minimal = Minimal or not
page-column-problem = A bad row’s cause
