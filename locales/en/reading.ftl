at-line = { CLAUSE($sentence) } (line { $line }).
at-character = { CLAUSE($sentence) } (line { $line }, character { $column }).
