### A booklet to print.

page-booklet-title = Print a booklet
page-booklet-list = From the list: { NUMBER($count) } of { NUMBER($total) }. A booklet takes puzzles with one solution, and 1,000 at most.
page-booklet-heading = Title
page-booklet-count = How many
page-booklet-per-page = To a page
page-booklet-paper = Paper
page-booklet-solutions = Solutions
page-booklet-at-back = At the back
page-booklet-without = Left out
page-booklet-go = Download the PDF
page-booklet-working = { $done } of { $total } ready…
page-booklet-done =
    { $pages ->
        [1] Downloaded: 1 page.
       *[other] Downloaded: { $pages } pages.
    }
page-booklet-missing = The fonts lack { $characters }, so a question mark stands for each.
