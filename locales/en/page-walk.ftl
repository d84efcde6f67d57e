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
