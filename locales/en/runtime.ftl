### What the JavaScript library says by itself.

## Loading

# Built into the script, for when no catalogue can be downloaded. It takes no arguments.
not-loaded = The solver could not be loaded. Check the connection, and try again.
http-status = The solver could not be loaded: { $place } gave HTTP status { $status }
not-a-module = The solver could not be loaded: its WebAssembly file is damaged, or too new for this browser.
other-version = The file given as { $name } is from another version of the solver than its script.
no-webassembly = The solver needs WebAssembly, which this browser lacks or has turned off. Lockdown Mode and similar security settings turn it off.
webassembly-forbidden = The solver needs WebAssembly, which this page forbids. Its Content-Security-Policy must have 'wasm-unsafe-eval' in script-src.

## Faults of the solver itself

solver-failed = The solver failed: { $reason }
worker-failed = A worker failed: { $reason }.
worker-ended = A worker has ended.

## Wrong calls

# $kind is a class of JavaScript, and $initial its first letter.
value-of-kind =
    { $initial ->
        [A] an
        [E] an
        [I] an
        [O] an
       *[other] a
    } { $kind }
input-not-puzzle = A puzzle is text, bytes, an array or a Puzzle object, not { $value }.
input-too-deep = The puzzle is too large, or nested too deeply.
input-cannot-hold = A puzzle cannot hold { $value }, found at { $place }.
style-not-string = The style must be a string, not { $value }.
not-a-file = A file is text, bytes or a Blob, not { $value }.
file-unreadable = The file could not be read. It may have been moved or changed.
no-record = There is no record at { $index } in a batch of { $length }.
options-not-object = The options must be an object, not { $value }.
option-unknown = lowbit-sudoku ignores the unknown option "{ $name }". Did you mean "{ $nearest }"?
option-wrong = The option { $name } must be { $wanted }, not { $value }.
wanted-amount = a whole number from 0
wanted-between = a whole number from { $least } to { $most }
wanted-boolean = true or false
wanted-function = a function
wanted-language = a language tag such as "en" or "zh-CN"
wanted-name = a name
wanted-names = a list of names
wanted-text = text
wanted-signal = an AbortSignal
