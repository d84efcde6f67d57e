at-line = { CLAUSE($sentence) }（文本第 { $line } 行）。
at-character = { CLAUSE($sentence) }（文本第 { $line } 行第 { $column } 个字符）。
