### Lists, and long work.

needs-full-module = This needs the full module.
solutions-left-unfound = The budget ran out before every solution was found.
record-failed = The solver failed on this puzzle: { $cause }
