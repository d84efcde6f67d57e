### Hints, explanations, ratings and new puzzles.

## Refusals

budget-ran-out = The budget ran out before the work was done.
not-unique-several =
    { $purpose ->
        [rate] The puzzle has several solutions, so it cannot be rated.
       *[explain] The puzzle has several solutions, so it cannot be explained.
    }
not-unique-none =
    { $purpose ->
        [rate] The puzzle has no solution, so it cannot be rated.
       *[explain] The puzzle has no solution, so it cannot be explained.
    }
unknown-difficulty = "{ $word }" is no difficulty. Choose easy, medium, hard or diabolical.
unknown-symmetry = "{ $word }" is no symmetry. Choose one of { LIST($known) }.
generate-size = New puzzles are 4×4 to 16×16, not { $size }×{ $size }.
generate-too-rare = None of { $tries } new puzzles had { $name } as its hardest step. It is too rare, or an easier technique always does its work.
generate-no-grid = No grid obeys these rules.
generate-no-grid-found = A long search found no grid that obeys these rules.
generate-missed = { $limit } attempts gave no { $difficulty } { $size }×{ $size } puzzle with these rules and this symmetry. There may be none.

## Where to look: the first stage of a hint, which must not give the step away

look-at-unit = Look at { $unit }.
look-at-cell = Look at { $cell }.
look-at-clue = Look at { $clue }.
look-at-rule = Look at { AND($cells) }, under { $clue }.
look-at-digit = Look at where { $a_digit } can go in { $units }.
look-at-cages = Look at the cages of { $units }.
look-at-pivot = Look at { $cell } and the cells with two candidates that it sees.
look-at-pair = Look at the cells that can hold { AND($digits) }.
look-at-crowded = Look at the cells that have more than two candidates.
look-at-aligned = Look at { AND($cells) }, and the cells that see them all.
look-at-denial = Look at what follows if { $cell } is not { $digit }.
look-at-candidate = Look at what follows from the { $digit } in { $cell }.
look-at-each-candidate = Look at what follows from each candidate of { $cell }.

## Parts of sentences. $a_digit is step-a or step-an; $units is one of the four after them.

step-a = a { $digit }
step-an = an { $digit }
step-rows = rows { AND($numbers) }
step-columns = columns { AND($numbers) }
step-boxes = boxes { AND($numbers) }
step-units = { AND($units) }
step-candidate = the { $digit } in { $cell }
step-is = { $cell } is { $digit }
step-is-not = { $cell } is not { $digit }
step-cannot-be = { AND($cells) } cannot be { OR($digits) }
step-clause = { $clause },
step-clauses = { SENTENCES($most) } and { $last }
step-so = { $reasoning } So { $outcome }.

## Singles, locked candidates and subsets

step-last-digit = In { $unit }, only { $a_digit } is missing, and only { $cell } is empty.
step-fits-only = In { $unit }, { $a_digit } fits only in { OR($cells) }.
step-naked-single = Only { $a_digit } fits in { $cell }: every other digit is ruled out.
step-locked = In { $unit }, { $a_digit } fits only in { OR($cells) }, which keeps it out of the rest of { $crossing }.
step-locked-seen = In { $unit }, { $a_digit } fits only in { OR($cells) }, which keeps it out of any cell that sees them all.
step-locked-single = { $reasoning } Then in { $unit }, { $a_digit } fits only in { $cell }.
step-naked-subset = In { $units }, { AND($cells) } can hold only { AND($digits) }, and use them up.
step-hidden-subset = In { $unit }, the digits { AND($digits) } fit only in { AND($cells) }, and fill them.
step-subset-single = { $reasoning } Then { $a_digit } fits only in { $cell }.

## Cages. $rest in a sentence is one of the first three.

step-rest = { $rest } for { AND($cells) }
step-rest-ways = { $rest } for { AND($cells) }, whose candidates can make it only as { OR($ways) }
step-rest-many-ways = { $rest } for { AND($cells) }, and some of their candidates are in no way to make that
step-cage-sum = In { $cage }, the sum leaves { $rest }.
step-cage-pointing = Every way to fill { $cage } has { $a_digit }, in { OR($cells) }.
step-leftovers =
    The digits of { $units } add up to { $total }, and { $which ->
       *[innies] the cages inside that area
        [outies] the cages that cover that area
    } to { $caged }. The difference, { $difference }, is in { AND($cells) }. That leaves { $rest }.

## Any other clue. $meaning is its rule in a sentence.

step-clue = { $meaning } Try the ways to fill { AND($cells) } that { $clue } allows: some candidates are in none.

## Fish, wings and other patterns

step-fish = In { $base }, { $a_digit } fits only where { $cover } cross them, which keeps it out of the rest of those { $lines }.
step-finned-fish = In { $base }, { $a_digit } fits only where { $cover } cross them, or in the fin, { OR($fins) }. Either the fin holds { $a_digit }, or the { $digit }s of those { $lines } are all at the crossings.
step-empty-rectangle = In { $line }, { $a_digit } fits only in { $far } or { $near }. If it is in { $near }, the { $digit } of { $unit } is in { OR($rest) }. Either way, { AND($victims) } sees { $a_digit }.
step-wing = The pivot { $pivot } is { OR($digits) }. { SENTENCES($cases) } In any case { OR($cells) } is { $digit }.
step-wing-case = If it is { $digit }, the pincer { $cell }, which holds only { AND($digits) }, is { $other }.
step-aligned = Try the ways to fill { AND($cells) }. Each way that uses { OR($candidates) } repeats a digit or leaves no candidate for { OR($watchers) }.

## Uniqueness: a pattern, its way out, and what follows from that

step-loop = If { AND($cells) } held only { AND($digits) }, the two digits could swap places.
step-grave = Without { AND($candidates) }, every empty cell would have two candidates and every missing digit two places in each unit, which gives two solutions or none.
step-way-out = The puzzle has one solution, so { OR($cells) } must be { OR($digits) }.
step-way-out-digit = That keeps { $a_digit } out of any cell that sees them all.
step-way-out-naked = With { AND($others) }, that cell uses up { AND($digits) } in { $unit }.
step-way-out-hidden = In { $unit }, that leaves just the other one and { AND($others) } for { AND($digits) }.
step-way-out-locked = The other one must be { $digit }, which has no further place in { $unit }.

## Chains

step-last-candidate = { $claim } (its last candidate)
step-last-place = { $claim } (the last place in { $unit })
step-first-link = If { $off }, then { $on }.
step-next-link = Then { $off }, so { $on }.
step-chain = One way or the other, { $first } or { $last }.
step-cycle = That leads back to the start, so either all of this holds or the opposite of all of it. A candidate that clashes with both cases is false.
step-cell-cases = Only { OR($digits) } fits in { $cell }.
step-assume = If { $assumption }, then { AND($claims) }.
step-assume-only = If { $assumption }, there is nothing to show.
step-contradiction = But { $cell } cannot be both { $digit } and not { $digit }.
step-every-case = So in every case { $outcome }.
step-trial =
    { $rules ->
        [classic] The techniques have run out, so this step is a trial.
       *[other] The techniques that hold under these rules have run out, so this step is a trial.
    } With { OR($digits) } in { $cell }, a search to the end finds no solution.
step-are = { AND($cells) } are { $digit }

## A chain a link at a time, and chains inside chains

step-suppose = Suppose that { $claim }.
step-then = Then { $claim }.
step-emptied = { $choice } But all of those are ruled out.
step-inner-pattern = { SENTENCES($sentences) } Whichever it is, { $claim }.
step-inner-end = That ends the inner chain: { $claim }.
step-by-pattern = { $claim } (by a pattern that has formed)
step-by-inner-chain = { $claim } (by an inner chain)

## Lists of steps and techniques

unknown-technique = "{ $word }" is no technique's id. They are like x-wing, and `techniques` lists them.
steps-after-mistake = An answer or a pencil mark is wrong, so no step can be trusted. A hint says which.
family-singles = Singles
family-intersections = Intersections
family-subsets = Subsets
family-fish = Fish
family-single-digit = Single-digit patterns
family-wings = Wings
family-uniqueness = Uniqueness
family-chains = Chains and loops
family-almost-locked-sets = Almost locked sets
family-variants = Cages and other clues
family-last-resort = Last resorts

## Groups and almost locked sets

look-at-node = Look at what follows if there is no { $digit } in { OR($cells) }.
look-at-set = Look at { AND($cells) }, and other cells with just one candidate to spare.
look-at-crossing = Look at where { $units } meet.
step-one-of = the { $digit } is in { OR($cells) }
step-none-of = there is no { $digit } in { OR($cells) }
step-by-set = { $claim } ({ AND($cells) } can spare only one of { AND($digits) })
step-self-denial = Denying that { $claim } has led straight back to it.
step-set-name = set { $name }
step-set-of-one = Set { $name } is the cell { LIST($cells) }, which is { OR($digits) }.
step-set = Set { $name } ({ LIST($cells) }) holds all but one of { AND($digits) }.
step-set-bond = Every { $digit } of { $first } sees every { $digit } of { $second }, so one of the two lacks it.
step-set-ends = Then { $first } or { $last } lacks its linking digit, and must hold { AND($digits) }.
step-set-double = Neither set can lack both { AND($digits) }, so each holds one of them, and all its other digits.
step-petal = If { $claim }, set { $name } lacks the { $digit }.
step-blossom = In every case one of the sets must hold { AND($digits) }.
step-share = { AND($cells) } can take { OR($digits) } only once.
step-sue-de-coq = { AND($cells) } need { $count } digits. { SENTENCES($shares) } That makes just { $count }, so all are used there.

## Patterns in one digit

look-at-whole-digit = Look at where { $a_digit } can go in the whole grid.
look-at-two-places = Look at the units that have two places for { $a_digit }.
step-templates =
    Try every way to put { $a_digit } in each unit that lacks one: { $count } in all. { $which ->
        [all] Each uses { AND($cells) }.
       *[none] None uses { OR($cells) }.
    }
step-fish-base = Each of { $base } needs { $a_digit }.
step-fish-cover = Their places for it lie in { $cover }, so they use up the { $digit }s of those.
step-fish-cover-fins = Either a fin, { OR($fins) }, is { $digit }, or they use up the { $digit }s of { $cover }.
step-colours = Color the linked pairs of places for { $a_digit } in turn: it is in { AND($first) }, or else in { AND($second) }.
step-sees = { $first } sees { $second }
step-colour-trap = A cell that sees both colors cannot hold it.
step-colour-wrap = But { $clash }, so the first color is false.
step-colours-meet = As { $clash }, the two first colors cannot both be true, and one of the second colors is.
step-colour-sees-both = As { AND($clashes) }, the very first color clashes with the second group either way.
step-dual-kite = { AND($cells) } cannot both be { $digit }, so { AND($first) } are, or { AND($second) } are.
step-dual-rectangle = If { $cell } is not { $digit }, then { AND($cells) } both are, and leave it no place in { $unit }.

## Remote pairs and further rectangles

step-remote-pair = { AND($cells) } hold only { AND($digits) }, and each sees the next, so the digits take turns. A cell that sees an odd one and an even one sees both digits.
step-rectangle = None of { AND($cells) } is given. If they ended as { AND($digits) } alone, the two could swap and make a second solution.
step-rectangle-forced = { $pattern } There is nothing else in { OR($bare) }, and in { $units }, { $a_digit } fits only in the corners: { OR($victims) } would force just that.
step-avoidable = With the corners filled so far, { AND($candidates) } would do just that.

## Techniques. Each stands in the code too, as the `technique` that scripts read.

technique-aligned-pair-exclusion = Aligned Pair Exclusion
technique-aligned-triple-exclusion = Aligned Triple Exclusion
technique-als-chain = ALS Chain
technique-als-xy-wing = ALS-XY-Wing
technique-als-xz = ALS-XZ
technique-alternating-inference-chain = Alternating Inference Chain
technique-avoidable-rectangle-type-1 = Avoidable Rectangle Type 1
technique-avoidable-rectangle-type-2 = Avoidable Rectangle Type 2
technique-bug-type-1 = BUG Type 1
technique-bug-type-2 = BUG Type 2
technique-bug-type-3 = BUG Type 3
technique-bug-type-4 = BUG Type 4
technique-cage-pointing = Cage Pointing
technique-cage-sum = Cage Sum
technique-cell-forcing-chains = Cell Forcing Chains
technique-claiming = Claiming
technique-clue = Clue
technique-continuous-loop = Continuous Loop
technique-death-blossom = Death Blossom
technique-direct-claiming = Direct Claiming
technique-direct-hidden-pair = Direct Hidden Pair
technique-direct-hidden-triple = Direct Hidden Triple
technique-direct-pointing = Direct Pointing
technique-discontinuous-nice-loop = Discontinuous Nice Loop
technique-dual-empty-rectangle = Dual Empty Rectangle
technique-dual-two-string-kite = Dual Two-String Kite
technique-dynamic-cell-forcing-chains = Dynamic Cell Forcing Chains
technique-dynamic-contradiction-forcing-chains = Dynamic Contradiction Forcing Chains
technique-dynamic-double-forcing-chains = Dynamic Double Forcing Chains
technique-dynamic-forcing-chains-plus = Dynamic Forcing Chains Plus
technique-dynamic-region-forcing-chains = Dynamic Region Forcing Chains
technique-empty-rectangle = Empty Rectangle
technique-finned-franken-jellyfish = Finned Franken Jellyfish
technique-finned-franken-swordfish = Finned Franken Swordfish
technique-finned-franken-x-wing = Finned Franken X-Wing
technique-finned-jellyfish = Finned Jellyfish
technique-finned-mutant-jellyfish = Finned Mutant Jellyfish
technique-finned-mutant-swordfish = Finned Mutant Swordfish
technique-finned-mutant-x-wing = Finned Mutant X-Wing
technique-finned-swordfish = Finned Swordfish
technique-finned-x-wing = Finned X-Wing
technique-forcing-chain = Forcing Chain
technique-franken-jellyfish = Franken Jellyfish
technique-franken-swordfish = Franken Swordfish
technique-franken-x-wing = Franken X-Wing
technique-grouped-aic = Grouped AIC
technique-grouped-continuous-loop = Grouped Continuous Loop
technique-grouped-discontinuous-nice-loop = Grouped Discontinuous Nice Loop
technique-hidden-pair = Hidden Pair
technique-hidden-quad = Hidden Quad
technique-hidden-rectangle = Hidden Rectangle
technique-hidden-single = Hidden Single
technique-hidden-triple = Hidden Triple
technique-innies-and-outies = Innies and Outies
technique-jellyfish = Jellyfish
technique-last-digit = Last Digit
technique-multi-colors-type-1 = Multi-Colors Type 1
technique-multi-colors-type-2 = Multi-Colors Type 2
technique-mutant-jellyfish = Mutant Jellyfish
technique-mutant-swordfish = Mutant Swordfish
technique-mutant-x-wing = Mutant X-Wing
technique-naked-pair = Naked Pair
technique-naked-quad = Naked Quad
technique-naked-single = Naked Single
technique-naked-triple = Naked Triple
technique-nested-dynamic-forcing-chains = Nested Dynamic Forcing Chains
technique-nested-forcing-chains = Nested Forcing Chains
technique-nested-multiple-forcing-chains = Nested Multiple Forcing Chains
technique-nishio = Nishio
technique-none = None
technique-pointing = Pointing
technique-region-forcing-chains = Region Forcing Chains
technique-remote-pair = Remote Pair
technique-sashimi-jellyfish = Sashimi Jellyfish
technique-sashimi-swordfish = Sashimi Swordfish
technique-sashimi-x-wing = Sashimi X-Wing
technique-siamese-finned-jellyfish = Siamese Finned Jellyfish
technique-siamese-finned-swordfish = Siamese Finned Swordfish
technique-siamese-franken-jellyfish = Siamese Franken Jellyfish
technique-siamese-franken-swordfish = Siamese Franken Swordfish
technique-siamese-franken-x-wing = Siamese Franken X-Wing
technique-siamese-mutant-jellyfish = Siamese Mutant Jellyfish
technique-siamese-mutant-swordfish = Siamese Mutant Swordfish
technique-siamese-sashimi-jellyfish = Siamese Sashimi Jellyfish
technique-siamese-sashimi-swordfish = Siamese Sashimi Swordfish
technique-siamese-sashimi-x-wing = Siamese Sashimi X-Wing
technique-simple-colors-trap = Simple Colors Trap
technique-simple-colors-wrap = Simple Colors Wrap
technique-skyscraper = Skyscraper
technique-sue-de-coq = Sue de Coq
technique-swordfish = Swordfish
technique-template-delete = Template Delete
technique-template-set = Template Set
technique-trial = Trial
technique-turbot-fish = Turbot Fish
technique-two-string-kite = Two-String Kite
technique-unique-loop-type-1 = Unique Loop Type 1
technique-unique-loop-type-2 = Unique Loop Type 2
technique-unique-loop-type-3 = Unique Loop Type 3
technique-unique-loop-type-4 = Unique Loop Type 4
technique-unique-rectangle-type-1 = Unique Rectangle Type 1
technique-unique-rectangle-type-2 = Unique Rectangle Type 2
technique-unique-rectangle-type-3 = Unique Rectangle Type 3
technique-unique-rectangle-type-4 = Unique Rectangle Type 4
technique-unique-rectangle-type-5 = Unique Rectangle Type 5
technique-unique-rectangle-type-6 = Unique Rectangle Type 6
technique-w-wing = W-Wing
technique-x-chain = X-Chain
technique-x-cycle = X-Cycle
technique-x-wing = X-Wing
technique-xy-chain = XY-Chain
technique-xy-cycle = XY-Cycle
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
