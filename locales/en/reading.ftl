at-line = { CLAUSE($sentence) } (line { $line }).
at-character = { CLAUSE($sentence) } (line { $line }, character { $column }).
link-damaged = This link was cut short or changed. Ask for it again, and copy all of it.
link-later-version = This puzzle was saved in version { $version } of the format: it needs a newer release.
link-too-large = This puzzle is too large for a link. Copy it as JSON instead.
link-mode = The mode must be { OR($modes) }.
