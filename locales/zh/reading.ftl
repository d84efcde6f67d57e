at-line = { CLAUSE($sentence) }（文本第 { $line } 行）。
at-character = { CLAUSE($sentence) }（文本第 { $line } 行第 { $column } 个字符）。
link-damaged = 链接不完整或已被改动。请重新获取，并完整复制。
link-later-version = 这道题是用第 { $version } 版格式保存的，需要更新的版本才能打开。
link-too-large = 这道题太大，无法生成链接。请改用 JSON 格式复制。
link-mode = 模式必须是 { OR($modes) }。
