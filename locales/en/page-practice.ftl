### Practice: lessons and exercises.

page-practice = Practice
page-practice-technique = Technique
page-practice-example = Example
page-practice-go = Try one yourself
page-practice-working = Looking for a puzzle…
page-practice-lesson = Lesson
page-practice-place = Which digit does it place? Choose the cell, then the digit.
page-practice-remove = Which candidate does it remove? Choose the cell, then the digit.
page-practice-where = Where to look
page-practice-show = Show the answer
page-practice-right = Right!
page-practice-wrong = No, that would spoil the puzzle.
page-practice-unproved = That is true, but this technique does not show it.
page-practice-play = Play on
page-practice-again = Another one

## Lessons

page-lesson-hidden-single = Pick a digit and a box, row or column that lacks it. Cross out the cells that already see that digit. If one cell is left, the digit goes there.
page-lesson-naked-single = Pick a cell, and count off the digits in its row, column and box. If only one digit is missing, it is the answer.
page-lesson-pointing = When a digit's places in a box all lie in one row or column, the box will supply that line's digit. The rest of the line cannot have it.
page-lesson-claiming = When a digit's places in a row or column all lie in one box, the line will supply that box's digit. The rest of the box cannot have it.
page-lesson-naked-subset = Find two cells of a unit with only two digits between them, or three with three. Those cells use the digits up, so the unit's other cells lose them.
page-lesson-hidden-subset = Find two digits that fit in only two cells of a unit, or three in three. They fill those cells, so no other digit can go there. Often that leaves another digit just one place.
page-lesson-fish = Follow one digit. If in two rows it fits only in the same two columns (or in three rows, in three columns), those rows supply the columns' digits. The rest of the columns loses it. Rows and columns may trade roles.
page-lesson-finned = This would be an X-Wing or Swordfish but for extra places in one box: the fin. Either the fin is true or the fish is, so only a candidate that both would remove goes. A sashimi fish also lacks a corner beside its fin.
page-lesson-xy-wing = A pivot cell holds x or y. It sees two pincers, one with x and z and one with y and z. Whichever the pivot is, one pincer is z, so a cell that sees both pincers is not.
page-lesson-xyz-wing = A pivot holds x, y or z, and sees one cell with x and z and another with y and z. One of the three is z, so a cell that sees all three is not.
page-lesson-w-wing = Two cells hold only x and y. If both were x, some unit would have no place left for x. So one of them is y, and a cell that sees both is not.
page-lesson-rectangle-1 = Four cells in two rows, two columns and two boxes cannot end with just two digits: they could swap, and the puzzle would have two solutions. The same holds for a longer loop. If all cells but one have only that pair, the last can be neither.
page-lesson-rectangle-2 = A rectangle in two boxes cannot end with just two digits, which could swap. If its only other candidate is one digit in two corners, one of them has it, and a cell that sees both does not.
page-lesson-rectangle-3 = A rectangle in two boxes cannot end with just two digits, so one of its extra candidates is true. Treat the extras of two corners as one cell, and look for a pair or triple that it makes in their unit.
page-lesson-rectangle-locked = A rectangle in two boxes cannot end with just two digits, which could swap. Look for lines where one of the two fits only in the corners. Then try a corner's candidate: if it forces the whole rectangle, it goes.
page-lesson-avoidable = Digits that you filled in can swap too. If three corners of a rectangle in two boxes read a, b, a and none is given, the fourth cannot be b.
page-lesson-bug = If every empty cell had two candidates, and each digit two places in a unit, there would be two solutions or none. When just one cell has three, it takes the digit that stands three times in its row.
page-lesson-turbot = Find two units that each have two places for a digit, with an end of one seeing an end of the other. Those two cannot both be true, so one of the far ends is. Parallel lines make a Skyscraper; a row and a column that meet in a box make a Kite.
page-lesson-empty-rectangle = In a box, a digit's places lie in one row and one column. Find a line outside with two places for it, one in line with an arm of that cross. Either the other place is true, or the other arm is: the cell that sees both loses the digit.
page-lesson-colors = Join the two places of a digit wherever a unit has only two, and color them in turn. One color is true throughout and the other false. A cell that sees both colors loses the digit.
page-lesson-remote-pair = Along a row of cells with the same two candidates, each seeing the next, the digits take turns. The first and the fourth hold one each, so a cell that sees both loses both digits.
page-lesson-xy-chain = Start at a cell with two candidates, and suppose that it is not z. Its other digit forces the next such cell, and so on. If that ends in a z, one end or the other is z, and a cell that sees both is not.
page-lesson-aic = Suppose that a candidate is false. Where it was one of only two, in a cell or a unit, the other is true; that makes its rivals false, and so on. The start or the end of such a chain is true, so whatever clashes with both goes.
page-lesson-loop = When an alternating chain leads back to its start, each of its links has exactly one true end. A candidate that clashes with both ends of any link goes.
page-lesson-grouped = A chain may take several places of a digit as one node, such as those where a box meets a line. The group is true if any of them is, and then rules the digit out wherever all of them are seen.
page-lesson-sue-de-coq = Where a box meets a line, two cells have four digits, or three have five. A cell in the line has two of them, and a cell in the box two others. Every digit is now needed, so the rest of the line and of the box lose theirs.
page-lesson-als = An almost locked set has one digit more than cells, so it can lack only one. If a digit x can be in only one of two sets, the other holds all its remaining digits. A digit z that both have is then in one of them, and goes wherever all their z's are seen. A third set may stand between.
