// The shapes of the public API. Cells are numbered from 0, row by row, and digits from 1.
// A grid string has one character a cell: `.` for a blank, then `1`-`9` and `A`-`P`.

/**
 * One cell of an array puzzle. `0`, `null`, `""` and `"."` are blanks.
 * @typedef {number | string | null} Cell
 */

/**
 * One puzzle, as text in any readable form, the bytes of a file, an array or a `Puzzle`.
 * @typedef {string | Uint8Array | Cell[] | Cell[][] | Puzzle} Input
 */

/**
 * What every call takes.
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Stops the work. The call then rejects with the signal's reason.
 * @property {string} [language] Of texts and messages, such as `"zh-CN"`. Unknown ones give English.
 */

/**
 * `budget` is the most search nodes to visit. By default there is no limit.
 * @typedef {CallOptions & { budget?: number }} Options
 */

/**
 * What a text was made from, for hosts that word it themselves: a message of the catalogues.
 * @typedef {object} Phrase
 * @property {string} id
 * @property {Record<string, unknown>} args Numbers, strings, phrases, or lists of them.
 */

/**
 * @typedef {object} Puzzle
 * @property {number} size The number of rows, of columns and of digits.
 * @property {string} givens A grid string.
 * @property {number[][]} [candidates] Per cell, the digits that the puzzle allows there.
 * @property {string} [entries] A player's own digits, as a grid string. `solve` ignores them.
 * @property {number[][]} [marks] A player's pencil marks per cell. `solve` ignores them.
 * @property {string} [symbols] The alphabet that it came in, such as `"0123456789ABCDEF"`.
 * @property {boolean} [decimal] Its digits came as the numbers 1, 2, … 10, 11, …, and are shown so.
 * @property {string} [id] What its table called it, in a column such as `id`.
 * @property {string} [title]
 * @property {Rules} [rules]
 * @property {[row: number, column: number][]} [grids] Overlapping grids: each one's top left
 *   corner. Cells and grid strings then cover the rectangle around them, with blanks in its gaps.
 * @property {string} [prose] Rules in words that came with it. Only `rules` are enforced.
 * @property {string[]} [drawings] The kinds of drawing that came with it, and that no rule stands for.
 * @property {string[]} [inferred] The keys of those `rules` that were recognised in drawings.
 */

/**
 * The rules beyond rows and columns.
 * @typedef {object} Rules
 * @property {[rows: number, columns: number]} [box] The shape of the boxes.
 * @property {number[]} [regions] Jigsaw: a region number per cell, in place of boxes.
 * @property {number[][]} [extraRegions] Further groups of cells that hold every digit once.
 * @property {"both" | "down" | "up"} [diagonals]
 * @property {boolean} [antiKnight]
 * @property {boolean} [antiKing]
 * @property {Cage[]} [cages]
 * @property {boolean} [noBoxes]
 * @property {boolean} [rankTies]
 * @property {boolean} [noRankTies]
 * @property {boolean} [nonconsecutive]
 * @property {boolean} [negativeRatio]
 * @property {boolean} [negativeKropki]
 * @property {boolean} [negativeXV]
 * @property {boolean} [disjointGroups]
 * @property {boolean} [antiTaxicab]
 * @property {boolean} [globalEntropy]
 * @property {boolean} [globalMod]
 * @property {boolean} [dutchFlatmates]
 * @property {number[][]} [thermo]
 * @property {number[][]} [slowThermo]
 * @property {number[][]} [arrow]
 * @property {number[][]} [doubleArrow]
 * @property {number[][]} [renban]
 * @property {number[][]} [nabner]
 * @property {number[][]} [palindrome]
 * @property {number[][]} [between]
 * @property {number[][]} [regionSum]
 * @property {number[][]} [entropic]
 * @property {number[][]} [zipper]
 * @property {number[][]} [valueIndexing]
 * @property {number[][]} [kropkiWhite]
 * @property {number[][]} [kropkiBlack]
 * @property {number[][]} [greaterThan]
 * @property {number[][]} [cageNoSum]
 * @property {number[][]} [equalityCage]
 * @property {number[][]} [countingCircles]
 * @property {number[][]} [countDistinct]
 * @property {number[][][]} [pillArrow]
 * @property {number[][][]} [equalSum]
 * @property {number[][][]} [clone]
 * @property {number[][][]} [sameValues]
 * @property {Clue[]} [whisper]
 * @property {Clue[]} [lockout]
 * @property {Clue[]} [modular]
 * @property {Clue[]} [sumLine]
 * @property {Clue[]} [difference]
 * @property {Clue[]} [ratio]
 * @property {Clue[]} [xv]
 * @property {Clue[]} [quadruple]
 * @property {Clue[]} [pencilmarks]
 * @property {Clue[]} [pairTable]
 * @property {Clue[]} [sum]
 * @property {Clue[]} [lunchbox]
 * @property {Clue[]} [rellik]
 * @property {Clue[]} [lookAndSay]
 * @property {Clue[]} [contains]
 * @property {Clue[]} [containsExactly]
 * @property {Clue[]} [littleKiller]
 * @property {Clue[]} [sandwich]
 * @property {Clue[]} [xSum]
 * @property {Clue[]} [skyscraper]
 * @property {Clue[]} [hiddenSkyscraper]
 * @property {Clue[]} [numberedRoom]
 * @property {Clue[]} [fullRank]
 * @property {number[]} [minimum]
 * @property {number[]} [maximum]
 * @property {number[]} [odd]
 * @property {number[]} [even]
 * @property {number[]} [columnIndex]
 * @property {number[]} [rowIndex]
 * @property {number[]} [boxIndex]
 */

/**
 * A clue with numbers. `docs/variants.md` says what each rule takes, and what it means.
 * @typedef {number[] | { cells: number[], value?: number, numbers?: number[] }} Clue
 */

/** @typedef {{ sum: number, cells: number[] }} Cage */
/** @typedef {{ cell: number, digit: number }} Candidate */
/**
 * @typedef {"line" | "grid" | "judge" | "csv" | "json" | "minlex"
 *   | "fpuzzles" | "sudokupad" | "iss" | "svg"} Style
 */

/** @typedef {CallOptions & { solution?: boolean, step?: Step }} FormatOptions What an SVG shows too. */
/** @typedef {"easy" | "medium" | "hard" | "diabolical"} Difficulty */

/**
 * How many solutions a puzzle has. It is `unknown` when the budget ran out first.
 * @typedef {"unique" | "multiple" | "none" | "unknown"} Status
 */

/**
 * @typedef {object} Answer
 * @property {Status} status
 * @property {string | null} solution A grid string: the solution, or one of several.
 * @property {number[][] | null} rows The same solution as rows of numbers.
 * @property {string[]} [unenforced] Sentences and kinds of drawing that the verdict leaves out.
 */

/**
 * A record of a file that could not be read.
 * @typedef {object} Invalid
 * @property {"invalid"} status
 * @property {null} solution
 * @property {null} rows
 * @property {import("./error.js").SudokuError} error
 */

/**
 * @typedef {object} Count
 * @property {number} count The solutions found, at most the limit.
 * @property {boolean} exact False when the limit or the budget ended the search, and with `total`.
 * @property {string} [total] The digits of a finished count past 2⁵³ − 1, where `count` stops.
 * @property {string[]} [unenforced] Sentences and kinds of drawing that the verdict leaves out.
 */

/**
 * The three numbers are equal only if they are the count.
 * @typedef {object} Estimate
 * @property {number} estimate
 * @property {number} low With 95% confidence, there are at least so many solutions.
 * @property {number} high And at most so many.
 * @property {string[]} [unenforced] Sentences and kinds of drawing that the estimate leaves out.
 */

/** @typedef {Record<Status | "invalid", number>} Totals */

/**
 * The answers to a file, in its order.
 * @typedef {Iterable<Answer | Invalid> & {
 *   readonly length: number,
 *   readonly totals: Totals,
 *   at(index: number): Answer | Invalid,
 *   line(index: number): number,
 *   puzzle(index: number): Promise<Puzzle>,
 *   toText(): string,
 *   toBlob(): Promise<Blob>,
 * }} Batch
 */

/**
 * How far `solveAll` has come.
 * @typedef {object} BatchProgress
 * @property {number} done The records answered so far.
 * @property {number} fraction The share of the file that they make, from 0 to 1.
 * @property {Totals} totals Their verdicts.
 */

/**
 * `workers` is how many to use: by default one a core, and 0 for the calling thread. The `budget`
 * is for each puzzle.
 * @typedef {Options & {
 *   workers?: number,
 *   onProgress?: (progress: BatchProgress) => void,
 * }} BatchOptions
 */

/**
 * How far a long search has come.
 * @typedef {object} SearchProgress
 * @property {number} nodes The search nodes visited so far.
 * @property {number} [count] From `count`: the solutions found so far.
 */

/** @typedef {Options & { onProgress?: (progress: SearchProgress) => void }} SearchOptions */

/**
 * One move of the classic engine. Masks have bit 0 for the digit 1.
 * @typedef {(
 *   | { kind: "choose", cell: number, row: number, column: number, box: number, candidates: number }
 *   | { kind: "place", cell: number, digit: number, lowbit: number, rest: number, guess: boolean }
 *   | { kind: "undo", cell: number, digit: number }
 *   | { kind: "solved", solution: string }
 *   | { kind: "failed" }
 * )} SearchEvent
 */

/**
 * @typedef {object} Diagnosis
 * @property {Status} status
 * @property {string} message The verdict and its likeliest cause, for people.
 * @property {Phrase} phrase
 * @property {Clash[]} clashes
 * @property {{ clue: string, cluePhrase: Phrase, cells: number[] }[]} broken Givens that break a
 *   clue, such as a thermometer, without repeating a digit.
 * @property {Repair[]} repairs Likeliest first.
 * @property {number[]} conflict A minimal set of givens that cannot all hold.
 * @property {FaultyClue[]} [faultyClues] A minimal set of clues that cannot all hold with the givens.
 * @property {ClueRepair[]} [clueRepairs] Likeliest first.
 * @property {number[][]} possible Per cell, the digits that some solution has there.
 * @property {number[]} wrongEntries
 * @property {number[]} wrongMarks Cells whose pencil marks have lost the right digit.
 * @property {Count} count
 * @property {string[]} [unenforced] Sentences and kinds of drawing that the verdict leaves out.
 * @property {string[]} solutions Two of them, when there are several.
 * @property {boolean} complete False if a limit on work cut the lists short.
 */

/**
 * @typedef {{ rule: string, index: number }} ClueAt `rules[rule][index]`; 0 for a whole rule.
 * @typedef {ClueAt & { cells: number[], text: string, phrase: Phrase }} FaultyClue
 * @typedef {FaultyClue & { value: number | null, unique: boolean }} ClueRepair Null removes it.
 * @typedef {{ givens: number[], rules: ClueAt[] }} Redundant
 */

/** @typedef {{ digit: number, cells: number[], unit: string, unitPhrase: Phrase }} Clash */

/**
 * The undoing of one slip, which leaves exactly one solution.
 * @typedef {object} Repair
 * @property {Candidate[]} edits The digit 0 clears a cell.
 * @property {string} kind
 * @property {string} text
 * @property {Phrase} phrase
 */

/**
 * One deduction, with its evidence.
 * @typedef {object} Step
 * @property {string} id The technique's, such as `hidden-single`.
 * @property {string} technique Its English name, in every language.
 * @property {string} name Its name in the language of the call.
 * @property {Phrase} namePhrase
 * @property {number} rating
 * @property {string} text
 * @property {Phrase} phrase
 * @property {string} where Where to look, with nothing given away.
 * @property {Phrase} wherePhrase
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {{ name: string, namePhrase: Phrase, cells: number[] }[]} units
 * @property {number[]} cells
 * @property {number[][]} marks Per cell, the candidates before the step.
 * @property {boolean} needsMarks Whether a picture must show `marks`, or the digits are enough.
 * @property {(Candidate & { role: "on" | "off" | "base" | "fin" })[]} candidates
 * @property {{ from: Candidate, to: Candidate, strong: boolean }[]} links
 * @property {Candidate[][]} [groups] Candidates that a chain takes as one. A link names the first.
 * @property {Frame[]} [frames] A chain's reasoning, a link at a time.
 */

/**
 * One sentence of a chain, and what it adds to the picture of the frame `after`.
 * @typedef {Pick<Step, "text" | "phrase" | "candidates" | "groups" | "links"> & {
 *   after?: number,
 * }} Frame
 */

/**
 * @typedef {object} Technique
 * @property {string} id Such as `hidden-single`.
 * @property {string} name In the language of the call, as is `familyName`.
 * @property {Phrase} namePhrase
 * @property {string} family Such as `fish`.
 * @property {string} familyName
 * @property {Phrase} familyNamePhrase
 * @property {number} rating The least that a step of it is rated.
 */

/**
 * `next` is the puzzle with the step applied to its entries and marks.
 * @typedef {(
 *   | { kind: "step", step: Step, next: Puzzle }
 *   | { kind: "problem", diagnosis: Diagnosis }
 *   | { kind: "solved" }
 * )} Hint
 */

/**
 * @typedef {object} Rating
 * @property {number} rating
 * @property {boolean} lowerBound Whether the techniques ran out before the puzzle was solved.
 * @property {Difficulty} difficulty
 * @property {string} technique The hardest one needed. This, `id` and `name` are as in a `Step`.
 * @property {string} id
 * @property {string} name
 * @property {Phrase} namePhrase
 */

/**
 * What `generate` makes.
 * @typedef {object} Recipe
 * @property {number} [seed] The same seed gives the same puzzle everywhere. Random by default.
 * @property {Difficulty} [difficulty]
 * @property {string} [technique] The id of the hardest technique that it is to need.
 * @property {string} [symmetry]
 * @property {"classic" | "killer" | "jigsaw"} [kind] Whether to draw new cages or regions.
 * @property {number} [clues] The exact number of givens.
 * @property {boolean} [gentle] An easy puzzle gets as many givens as a newspaper's: 36 in a 9×9.
 * @property {string} [date] The puzzle of that day, such as `"2026-12-25"`, in place of a seed.
 * @property {number} [size]
 * @property {Rules} [rules]
 */

/**
 * @typedef {(
 *   | "unreadable" | "ambiguous" | "unsupported" | "too-large" | "invalid-argument"
 *   | "not-unique" | "gave-up" | "load-failed" | "internal"
 * )} ErrorCode
 */

/**
 * Where a WebAssembly file is, or the file itself.
 * @typedef {URL | string | BufferSource | WebAssembly.Module} WasmSource
 */

/**
 * @typedef {object} InitOptions
 * @property {(file: string) => WasmSource | Promise<WasmSource>} [locate] Maps the name of a
 *   WebAssembly file to where it is, for hosts that move assets.
 * @property {boolean} [useWorkers] If false, long work runs in slices on the calling thread.
 * @property {string} [language] For the calls that name none. English by default.
 */

export {};
