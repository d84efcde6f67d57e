### What is wrong with a puzzle. A message is a verdict and up to four sentences after it.

## Verdicts

diagnosis-unknown = No verdict yet. The search used up its budget.
diagnosis-unique = Exactly one solution.
diagnosis-none = No solution.
diagnosis-several =
    { $counted ->
        [least] At least { $solutions } solutions.
       *[exact] { $solutions } solutions.
    } { $compared ->
        [least] They differ in { $cells } or more cells, so a clue is probably missing.
       *[exact] They differ in { $cells } cells, so a clue is probably missing.
    }

## Where words or drawings may hold a rule that is not enforced.

diagnosis-partial =
    { $status ->
        [unique] Exactly one solution under the rules that were read.
        [multiple] The rules that were read do not settle it.
        [none] The rules that were read allow no solution, so they may mean something else here.
       *[unknown] No verdict yet on the rules that were read.
    }
unenforced = Left out: { LIST($parts) }.
unenforced-words =
    { $more ->
        [0] “{ $text }”
        [1] “{ $text }” and 1 more sentence
       *[other] “{ $text }” and { $more } more sentences
    }
unenforced-drawing =
    { $kind ->
        [line] drawn lines
        [circle] drawn circles
        [rectangle] drawn rectangles
        [arrow] drawn arrows
        [text] drawn text
        [cage] drawn cages
        [colour] coloured cells
        [fog] the fog
        [solution] whatever makes the setter's own solution differ
       *[other] { $kind }
    }

## Causes. $cells is diagnosis-cells.

diagnosis-cells =
    { $more ->
        [0] { AND($cells) }
       *[other] { LIST($cells) } and { $more } more cells
    }
diagnosis-clash =
    { $kind ->
        [rule] { $digit } repeats under { $unit }, at { $cells }.
       *[place] { $digit } repeats in { $unit }, at { $cells }.
    }
diagnosis-broken =
    { $count ->
        [1] The given in { $cells } breaks { $clue }.
       *[other] The givens in { $cells } break { $clue }.
    }
diagnosis-more-clashes = { CLAUSE($clash) }, and more givens clash.
diagnosis-conflict =
    { $count ->
        [1] The given in { $cells } cannot hold.
       *[other] The givens in { $cells } cannot all hold.
    }
diagnosis-candidates-fail = The givens are sound, but the candidates have lost a digit that is needed.
diagnosis-rules-fail = No grid obeys these rules, whatever its givens.

## A player's work

diagnosis-wrong-entries =
    { $count ->
        [1] The entry in { $cells } is wrong.
       *[other] The entries in { $cells } are wrong.
    }
diagnosis-wrong-marks = The pencil marks in { $cells } have lost the right digit.
diagnosis-right-so-far = Every entry so far is right.

## Repairs: as an order, for a button, and as a supposition that follows "No solution."

repair-change =
    { $mood ->
       *[order] Change { $here } from { $old } to { $new }
        [supposition] If { $here } were { $new }, not { $old }, there would be exactly one.
    }
repair-clear =
    { $mood ->
       *[order] Clear the { $old } in { $here }
        [supposition] If { $here } were blank, not { $old }, there would be exactly one.
    }
repair-move =
    { $mood ->
       *[order] Move the { $old } from { $here } to { $there }
        [supposition] If the { $old } in { $here } were in { $there }, there would be exactly one.
    }
repair-swap =
    { $mood ->
       *[order] Swap { $here } and { $there }
        [supposition] If { $here } and { $there } were swapped, there would be exactly one.
    }

## Clues. $clue is a title, such as "the cage of 13 at r1c1".

diagnosis-clues =
    { $more ->
        [0] { $count ->
            [1] { CAPITAL(AND($clues)) } cannot hold.
           *[other] { CAPITAL(AND($clues)) } cannot all hold.
        }
       *[other] { CAPITAL(LIST($clues)) } and { $more } more clues cannot all hold.
    }
repair-outcome =
    { $left ->
        [several] there would be several
       *[one] there would be exactly one
    }
repair-renumber =
    { $mood ->
       *[order] Change { $clue } from { $old } to { $new }
        [supposition] If { $clue } were { $new }, not { $old }, { $outcome }.
    }
repair-drop =
    { $mood ->
       *[order] Remove { $clue }
        [supposition] Without { $clue }, { $outcome }.
    }
redundant-not-unique =
    { $status ->
        [none] This puzzle has no solution, so nothing in it can be called redundant.
       *[multiple] This puzzle has several solutions, so nothing in it can be called redundant yet.
    }
