### What the element says of rules: their meanings, and the tools that draw them.

element-regions-meaning = Each region within thick lines holds every digit once.
element-extra-regions-meaning = Each shaded region holds every digit once.
element-diagonals-meaning =
    { $way ->
        [both] Each long diagonal holds every digit once.
       *[other] The marked diagonal holds every digit once.
    }
element-rule-meaning = { $rule }. { $meaning }

## The picker

element-find-rule = Find a rule
element-no-such-rule = No rule has those words.
element-kind-lines = Lines
element-kind-borders = Between cells
element-kind-cells = Single cells
element-kind-areas = Cages and groups
element-kind-outside = Outside the grid
element-kind-whole = The whole grid
element-overlapping-cage = Cage that overlaps others

## Drawing. Each help has one short line under the board.

element-drawing = { $rule }: { $help }
element-draw-mark = tap or drag over cells.
element-draw-edge = drag from a cell to its neighbour.
element-draw-corner = drag across a corner.
element-draw-line = drag from its start, or tap each cell.
element-draw-area = tap or drag over its cells.
element-draw-groups = drag over each group in turn.
element-draw-side = tap beside a row or column.
element-draw-diagonal = drag along it from the outside.
element-type-number = now type its number.
element-type-digits = now type its digits.
element-type-weights = type its total, then any weights.
element-type-counts = type each count and its digit.
element-type-pairs = type its pairs of digits.
element-number = Clue
element-next-group = Next group

## The list

element-no-clues = No rules are drawn yet.
element-remove-clue = Remove { $clue }
element-find-spares = Find redundant
element-spare = redundant
element-spares =
    Any one of these can go: { $givens ->
        [1] 1 given
       *[other] { $givens } givens
    } lit on the board, { $clues ->
        [1] 1 clue
       *[other] { $clues } clues
    } marked in the list.
element-no-spares = Nothing is redundant: every given and every clue is needed.
element-export = Export
element-exported = Copied. Paste it into { $target }, or share it.
element-copy-below = Ready for { $target }. Copy it from below.
element-exported-text = The exported puzzle
element-open-link = Open
