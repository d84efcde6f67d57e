// The build makes this a file of its own, loaded only after a misspelt option.

export { closest } from "fastest-levenshtein";
