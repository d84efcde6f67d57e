### Lists, and long work.

needs-full-module = This needs the full module.
solutions-left-unfound = The budget ran out before every solution was found.
record-failed = The solver failed on this puzzle: { $cause }
estimate-unsure = Too few samples led to a solution for an estimate. There are at least { $count }.
estimate-too-large = There are too many solutions to state as a number: about 10³⁰⁸ or more.
