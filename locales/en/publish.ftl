### New puzzles, canonical forms, tables, pictures and booklets.

## Recipes

unknown-kind = "{ $word }" is no kind of puzzle. Choose { OR($known) }.
generate-kind-size = A new { $kind } is 4×4 to 9×9, not { $size }×{ $size }.
generate-kind-taken = The rules already have { $kind ->
    [killer] cages
   *[jigsaw] regions
}. Leave them out to have new ones drawn, or leave out the kind.
generate-date = "{ $date }" is no date. Write it as year-month-day, such as 2026-12-25.
generate-date-and-seed = A date stands for a seed, so give only one of the two.
generate-clues-many = A { $size }×{ $size } puzzle has at most { $most } clues.
generate-clues-few = No { $size }×{ $size } puzzle of this kind has one solution with fewer than { $least } clues.
generate-clues-rare = { $symmetry ->
    [none] Puzzles with { $clues } clues are too rare to be found in good time. Ask for { $least } or more.
   *[other] With { $symmetry } symmetry, puzzles with { $clues } clues do not exist or are too rare to be found in good time. Ask for { $least } or more.
}
generate-clues-uneven = { $clues } clues cannot have { $symmetry } symmetry. Ask for { OR($near) }, or for another symmetry.
generate-wanted = { $difficulty ->
    [any] {""}
   *[other] { $difficulty }{" "}
}{ $size }×{ $size } { $kind ->
    [classic] puzzle
   *[other] { $kind }
}
generate-none = The search found no { $wanted }. There may be none: try another difficulty or size.
generate-none-with-clues = The search found no { $wanted } with { $clues } clues. There may be none: try another number, difficulty or symmetry.

## Canonical forms

canonical-unsupported = Only a 4×4, 6×6, 8×8 or 9×9 with boxes as its one rule, and no candidates, has a canonical form.
