### The walk through the solution.

page-steps = Steps
page-walk-place = Step
page-walk-working = Working out the steps…
page-walk-none = No walk through
page-walk-step = Step { $number } of { $count }: { $name }
page-walk-solved = Solved
page-walk-took =
    { $count ->
        [1] That took 1 step.
       *[other] That took { $count } steps.
    }
page-walk-wrong =
    { $count ->
        [1] One of your answers is wrong, and is left out.
       *[other] { $count } of your answers are wrong, and are left out.
    }
page-walk-hard = Next hard step
page-walk-play = Play from here
page-steps-list = List

## All steps from here

page-open-choose = Choose another…
page-open-apply = Apply this step
page-open-none = No steps

## A chain, a link at a time

page-link = Link { $number } of { $count }
page-link-previous = Previous link
page-link-next = Next link
page-link-last = Result

## The legend

page-legend = Legend
page-legend-placed = placed
page-legend-out = removed
page-legend-base = pattern
page-legend-fin = fin or key digit
page-legend-on = taken as true
page-legend-off = taken as false
page-legend-group = taken as one
page-legend-strong = false, so true
page-legend-weak = true, so false
