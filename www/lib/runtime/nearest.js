// Loads only after a misspelt option.

export { closest } from "fastest-levenshtein";
