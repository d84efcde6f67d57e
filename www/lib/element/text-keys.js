// The keys of `texts`: the messages of `locales/en/element.ftl`. A test holds the two together.

/**
 * @typedef {(
 *   | "board" | "cell" | "shortCell" | "given" | "solved" | "entry" | "wrong" | "clash"
 *   | "suspect" | "differs" | "chosen" | "marks" | "possible" | "cage" | "region"
 *   | "extraRegion" | "diagonalsRule" | "antiKnightRule" | "antiKingRule" | "empty"
 *   | "emptyHidden" | "reading" | "searching" | "progress" | "unknown" | "unique"
 *   | "uniqueHidden" | "finished" | "noMistakes" | "mistakes" | "none" | "multiple"
 *   | "comparing" | "count" | "countAtLeast" | "tour" | "tourOpen" | "revealed" | "notADigit"
 *   | "several" | "tooLarge" | "diagnosis" | "repair" | "otherRepair" | "error" | "noHint"
 *   | "hintWhere" | "hintTechnique" | "hintStep" | "keypad" | "erase" | "skip" | "pens" | "clue"
 *   | "answer" | "notes" | "undo" | "redo" | "clear" | "paste" | "rules" | "hint" | "check"
 *   | "reveal" | "cancel" | "retry" | "more" | "close" | "showSolutions" | "showPossible"
 *   | "previous" | "next" | "askTechnique" | "askStep" | "apply" | "textLabel" | "read"
 *   | "openFile" | "size" | "boxes" | "jigsaw" | "symbols" | "noDiagonals" | "both" | "down"
 *   | "up" | "draw" | "cages" | "regions" | "extraRegions" | "selectHelp" | "paintHelp"
 *   | "brush" | "brushOption" | "sum" | "add" | "remove" | "done"
 * )} TextKey
 */

/**
 * Optional, so that a whole `Texts` written for version 0.1.0 still compiles.
 * @typedef {(
 *   | "comma" | "emptySet" | "sound" | "startHelp" | "score" | "fullButWrong" | "suggestion"
 *   | "suggestionOpen" | "pastEnd" | "rulesKept" | "rulesLeft" | "badRecord" | "start"
 *   | "restart" | "fill" | "time" | "suggest" | "addClue" | "removeRules" | "blank"
 *   | "variants" | "list" | "countAbout"
 * )} LaterTextKey
 */

export {};
