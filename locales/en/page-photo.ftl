### The page's picture of a puzzle.

page-photo-reading = Reading the picture…
page-photo-picture = Picture
page-photo-straightened = The picture, straightened
page-photo-doubts = { $count ->
    [0] Nothing is in doubt. Tap any cell of the picture to correct it.
    [1] 1 cell is in doubt. Tap it if it is right, or correct it.
   *[other] { $count } cells are in doubt. Tap each that is right, or correct it.
  }
page-photo-confirm = { $role ->
    [clue] Confirm the clue { $digit } in { $cell }
    [answer] Confirm your answer { $digit } in { $cell }
   *[blank] Confirm that { $cell } is empty
  }
page-photo-cell = Cell
page-photo-digit = Digit
page-photo-empty = Empty
page-photo-clue = { $digit } clue
page-photo-answer = { $digit } answer
page-photo-right = Right
page-photo-done = Done
page-photo-corners = Corners
page-photo-solution = Solution
page-photo-no-solution = The clues do not have exactly one solution. Compare them with the picture first.
page-photo-on-photo = The solution on the picture
page-photo-drag = Drag the four corners onto those of the grid.
page-photo-corner = Corner { $number }; the arrow keys move it
page-photo-read = Read the grid
