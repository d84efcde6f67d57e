### What the element says of overlapping grids, and of rules in words.

element-whole-board = Whole board
element-one-grid = Zoom in
element-prose = Rules in words
element-inferred = Rules inferred from its drawings: { LIST($rules) }.
