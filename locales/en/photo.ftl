### Reading a puzzle from a picture.

photo-not-picture = This is not a picture. Use a JPEG, PNG, WebP or GIF file.
photo-format = { $format } pictures cannot be opened here. Save it as a JPEG or PNG, or take a screenshot of it.
photo-damaged = This picture cannot be opened: the file is damaged or incomplete.
photo-too-large = This picture is { $width }×{ $height } pixels, and the limit is { $most } million. Crop it or shrink it.
photo-file-too-large = A picture's file may have at most { $most } MB.
photo-wrong-input = A picture must be a Blob, a Uint8Array, an ImageData or an ImageBitmap, not { $value }.
photo-corners = The corners must be four points, each an x and a y, that go round the grid without crossing.
photo-no-grid = No Sudoku was found in this picture. The whole grid should be in view and in focus.
photo-size = This grid seems to be { $size }×{ $size }. Only 4×4, 6×6, 9×9 and 16×16 are read from pictures, and the whole grid must be in view.
photo-killer = This looks like a killer Sudoku. Cages are not read from pictures, so it has to be entered by hand.
photo-jigsaw = This looks like a jigsaw Sudoku. Irregular regions are not read from pictures, so it has to be entered by hand.
photo-failed = The picture could not be read: { $reason }.
photo-doubts = Check { AND($cells) } against the picture: { $count ->
    [1] it
   *[other] they
  } may be misread.
