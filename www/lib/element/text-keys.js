// The keys of `texts`: the messages of `locales/en/element.ftl`. A test holds the two together.

/**
 * @typedef {(
 *   | "board" | "cell" | "shortCell" | "given" | "solved" | "entry" | "wrong" | "clash"
 *   | "suspect" | "differs" | "chosen" | "comma" | "marks" | "possible" | "cage" | "region"
 *   | "extraRegion" | "diagonalsRule" | "antiKnightRule" | "antiKingRule" | "empty"
 *   | "emptyHidden" | "emptySet" | "reading" | "searching" | "progress" | "unknown" | "unique"
 *   | "uniqueHidden" | "sound" | "startHelp" | "finished" | "score" | "fullButWrong"
 *   | "noMistakes" | "mistakes" | "none" | "multiple" | "comparing" | "count" | "countAtLeast"
 *   | "tour" | "tourOpen" | "suggestion" | "suggestionOpen" | "revealed" | "notADigit"
 *   | "pastEnd" | "rulesKept" | "rulesLeft" | "several" | "tooLarge" | "badRecord" | "diagnosis"
 *   | "repair" | "otherRepair" | "error" | "noHint" | "hintWhere" | "hintTechnique" | "hintStep"
 *   | "keypad" | "erase" | "skip" | "pens" | "clue" | "answer" | "notes" | "undo" | "redo"
 *   | "clear" | "paste" | "rules" | "hint" | "check" | "reveal" | "start" | "restart" | "fill"
 *   | "time" | "cancel" | "retry" | "more" | "close" | "showSolutions" | "showPossible"
 *   | "suggest" | "addClue" | "removeRules" | "previous" | "next" | "askTechnique" | "askStep"
 *   | "apply" | "textLabel" | "read" | "openFile" | "size" | "boxes" | "jigsaw" | "symbols"
 *   | "noDiagonals" | "both" | "down" | "up" | "draw" | "cages" | "regions" | "extraRegions"
 *   | "selectHelp" | "paintHelp" | "brush" | "brushOption" | "sum" | "add" | "remove" | "done"
 * )} TextKey
 */

export {};
