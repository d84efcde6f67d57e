### The rules that are made of clues: what one is called, and what it means.

rule-no-boxes = no boxes
rule-no-boxes-meaning = Only the rows and columns hold every digit once, and any regions.

rule-thermo = thermometer
rule-thermo-meaning = Digits rise along a thermometer, from its bulb.

rule-slow-thermo = slow thermometer
rule-slow-thermo-meaning = Digits never fall along a slow thermometer, from its bulb.

rule-arrow = arrow
rule-arrow-meaning = The digits along an arrow add up to the digit in its circle.

rule-pill-arrow = pill arrow
rule-pill-arrow-meaning = The digits along an arrow add up to the number in its pill of two or three cells, read left to right or downwards.

rule-double-arrow = double arrow
rule-double-arrow-meaning = The digits along a double arrow add up to its two circles together.

rule-whisper = whisper line
rule-whisper-meaning = Neighbours on a whisper line differ by at least its number; without one, by at least 5 on a 9×9.

rule-renban = renban line
rule-renban-meaning = A renban line holds one run of different digits, in any order.

rule-nabner = nabner line
rule-nabner-meaning = Any two digits on a nabner line differ by at least 2, wherever they stand on it.

rule-palindrome = palindrome
rule-palindrome-meaning = A palindrome reads the same from both ends.

rule-between = between line
rule-between-meaning = The digits on a between line lie strictly between those in its two circles.

rule-lockout = lockout line
rule-lockout-meaning = The ends of a lockout line differ by at least its number, usually 4, and its other digits lie outside their range.

rule-region-sum = region sum line
rule-region-sum-meaning = Box borders cut a region sum line into pieces with equal sums.

rule-entropic = entropic line
rule-entropic-meaning = Any three cells in a row on an entropic line hold a low, a middle and a high digit.

rule-modular = modular line
rule-modular-meaning = On a modular line, any so many cells in a row as its number, usually 3, leave different remainders by it.

rule-zipper = zipper line
rule-zipper-meaning = Pairs equally far from the middle of a zipper line have one sum, which a middle cell holds.

rule-sum-line = sum line
rule-sum-line-meaning = A sum line can be cut into runs that each add up to its number.

rule-value-indexing = value index
rule-value-indexing-meaning = The second digit of a value index counts along the cells after it, to one that equals the first.

rule-kropki-white = white dot
rule-kropki-white-meaning = The digits beside a white dot are consecutive.

rule-difference = difference dot
rule-difference-meaning = The digits beside a white dot with a number differ by that number.

rule-kropki-black = black dot
rule-kropki-black-meaning = Of the digits beside a black dot, one is twice the other.

rule-ratio = ratio dot
rule-ratio-meaning = Of the digits beside a black dot with a number, one is so many times the other.

rule-xv = X or V
rule-xv-meaning = The digits beside an X add up to 10, and those beside a V to 5.

rule-greater-than = inequality sign
rule-greater-than-meaning = An inequality sign opens towards the greater digit.

rule-minimum = minimum
rule-minimum-meaning = A minimum is less than each side neighbour that is no minimum.

rule-maximum = maximum
rule-maximum-meaning = A maximum is greater than each side neighbour that is no maximum.

rule-quadruple = quadruple
rule-quadruple-meaning = The digits in a quadruple's circle stand in the four cells around it.

rule-odd = odd cell
rule-odd-meaning = A grey disc holds an odd digit.

rule-even = even cell
rule-even-meaning = A grey square holds an even digit.

rule-pencilmarks = pencil-mark cell
rule-pencilmarks-meaning = A cell with pencil marks for a clue holds one of them.

rule-pair-table = pair line
rule-pair-table-meaning = Each digit on a pair line and the next are one of the pairs that it lists.

rule-cage-no-sum = cage without a sum
rule-cage-no-sum-meaning = The digits of a cage differ.

rule-sum = sum
rule-sum-meaning = The digits of a sum add up to its number, each times its weight if it has one, and may repeat.

rule-equal-sum = set of equal sums
rule-equal-sum-meaning = Groups with the same label add up to the same total.

rule-clone = clone
rule-clone-meaning = Clones have the same shape, and the same digits in the same places.

rule-same-values = set of the same digits
rule-same-values-meaning = Groups with the same label are equally large, and hold the same digits in any order.

rule-column-index = column index
rule-column-index-meaning = The digit in a column index says in which column of its row the number of its own column stands.

rule-row-index = row index
rule-row-index-meaning = The digit in a row index says in which row of its column the number of its own row stands.

rule-box-index = box index
rule-box-index-meaning = The digit in a box index says in which place of its box the number of its own place stands.

rule-lunchbox = lunchbox
rule-lunchbox-meaning = The digits of a lunchbox differ, and those that stand between its lowest and its highest add up to its number.

rule-rellik = rellik cage
rule-rellik-meaning = The digits of a rellik cage differ, and no choice of them adds up to its number.

rule-equality-cage = equality cage
rule-equality-cage-meaning = The digits of an equality cage differ, and as many are odd as even, and low as high.

rule-look-and-say = look-and-say cage
rule-look-and-say-meaning = A look-and-say clue is pairs of a count and a digit: the cage holds that digit exactly so often.

rule-contains = area with listed digits
rule-contains-meaning = The listed digits stand in their area at least as often as they are listed.

rule-contains-exactly = area with counted digits
rule-contains-exactly-meaning = The listed digits stand in their area exactly as often as they are listed.

rule-counting-circles = set of counting circles
rule-counting-circles-meaning = A digit in a counting circle stands in exactly that many of those circles.

rule-count-distinct = count of different digits
rule-count-distinct-meaning = The first cell of a count says how many different digits its other cells hold.

rule-little-killer = little killer
rule-little-killer-meaning = The digits along the diagonal of a little killer add up to its number, and may repeat.

rule-sandwich = sandwich
rule-sandwich-meaning = A sandwich clue is the sum of the digits between the lowest and the highest of its row or column.

rule-x-sum = X-sum
rule-x-sum-meaning = An X-sum is the sum of the first X digits from its side, where X is the first of them.

rule-skyscraper = skyscraper clue
rule-skyscraper-meaning = A skyscraper clue counts the digits that are greater than all those nearer to it.

rule-hidden-skyscraper = hidden skyscraper
rule-hidden-skyscraper-meaning = A hidden skyscraper is the first digit from its side that is less than a nearer one.

rule-numbered-room = numbered room
rule-numbered-room-meaning = The first digit from the side of a numbered room says in which place its number stands.

rule-full-rank = rank
rule-full-rank-meaning = Read from every side, the rows and columns are numbers; a rank is its number's place among them, from the least.

rule-rank-ties = tied ranks
rule-rank-ties-meaning = A row or column with a rank may read the same as another.

rule-no-rank-ties = no tied ranks
rule-no-rank-ties-meaning = No two rows or columns read the same, from whichever side.

rule-nonconsecutive = non-consecutive
rule-nonconsecutive-meaning = Side neighbours with no dot between them are not consecutive.

rule-negative-ratio = all black dots given
rule-negative-ratio-meaning = Side neighbours with no dot between them are in no ratio that a black dot shows.

rule-negative-kropki = all dots given
rule-negative-kropki-meaning = Side neighbours with no dot between them are not consecutive, and neither is twice the other.

rule-negative-xv = all X and V given
rule-negative-xv-meaning = Side neighbours with no X or V between them add up to neither 10 nor 5.

rule-disjoint-groups = disjoint groups
rule-disjoint-groups-meaning = Cells at the same place in their boxes differ.

rule-anti-taxicab = anti-taxicab
rule-anti-taxicab-meaning = Two equal digits are never exactly that many side steps apart.

rule-global-entropy = global entropy
rule-global-entropy-meaning = Every 2×2 holds a low, a middle and a high digit.

rule-global-mod = global remainders
rule-global-mod-meaning = Every 2×2 holds all three remainders by 3.

rule-dutch-flatmates = Dutch flatmates
rule-dutch-flatmates-meaning = Each 5 has a 1 just above it or a 9 just below it; on other sizes, the middle digit and the highest.

## Their parts. $clue is a name, such as "arrow 2 at r1c1".

disjoint-group = disjoint group { $number }
clue-caption = { CAPITAL($kind) }
clue-note =
    { $has ->
        [0] { $clue }, cell { $place } of { $count }
       *[other] { $clue } marked { LIST($numbers) }, cell { $place } of { $count }
    }
clue-unknown-key = A clue of “{ $rule }” has “{ $key }”, which is not supported: it takes cells, groups, a value and numbers.
clue-too-many-cells = { CAPITAL($clue) } has too many cells; the limit is { $most }.
clue-needs-square = { CAPITAL($clue) } is not supported on overlapping grids.
clue-misshapen = { CAPITAL($clue) } must have { $demand }.
clue-too-short = { CAPITAL($clue) } needs at least { $least } cells.
clue-takes-no-value = { CAPITAL($clue) } takes no number.
clue-needs-value = { CAPITAL($clue) } needs a number from { $least } to { $most }.
clue-unsound = { CAPITAL($clue) } has cells or numbers that do not fit its rule. { $meaning }
clue-cannot-hold = { CAPITAL($clue) } cannot hold in any grid. { $meaning }
clues-too-heavy = With { $clue }, the rules come to more than { $most } constraints, which is the limit.
form-flag = no cells
form-mark = one cell
form-edge = two cells that share a side
form-corner = the cells around one corner
form-cells = a list of cells
form-groups = two or more groups of cells
form-side = a whole row or column, from the clue's side
form-diagonal = a whole diagonal, from the clue's side
clue-no-number = “{ $text }” is no number.
