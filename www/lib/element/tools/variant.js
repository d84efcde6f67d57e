// Draws the clues of any rule. The moves here only change a draft; the solver makes clues of it
// (`editor/drafter.js`), and `drafted` puts those in the puzzle at once, so there is no draft to lose.
// All of one draft is one gesture, and so one step of the history.

import { plainForm } from "../state/characters.js";
import { cellFrom, same } from "../state/puzzle.js";
import { cursorOf } from "../state/state.js";
import { cluesOf, groupsOf, takesText, typedOf } from "./clues.js";
import { draftAt, dragged, isPair, lastGroup, tapped } from "./draft.js";
import { removeClue, setRules } from "./rules.js";

/** @import { Moves } from "../state/reduce.js" */
/** @import { State } from "../state/state.js" */
/** @import { Clue, Variant } from "./clues.js" */
/** @import { Draft } from "./draft.js" */

/**
 * `base` is the state before the draft.
 * @typedef {{ state: State, base: State, variant: Variant, draft?: Draft }} Hand
 */

const LONGEST_TEXT = 2000;

/** @type {(hand: Hand, draft: Draft) => number} The clue that a draft points at, or -1. */
function pointedAt({ base, variant: { key, form } }, draft) {
  const chosen = draft.groups.flat();
  if (draft.index !== undefined) return draft.index;
  if (!chosen.length || chosen.length > (isPair(form) ? 2 : 1)) return -1;
  const hasDirection = chosen.length > 1 && (form === "side" || form === "diagonal");
  /** @param {Clue} clue */
  const isMeant = (clue) => {
    const places = chosen.map((cell) => groupsOf(clue).flat().indexOf(cell));
    return !places.includes(-1) && !(hasDirection && places[0] > places[1]);
  };
  return cluesOf(base.puzzle, key).map(isMeant).lastIndexOf(true);
}

/** @type {(hand: Hand, draft: Draft) => State} */
function hold(hand, draft) {
  const { state, base, variant } = hand;
  const index = pointedAt(hand, draft);
  // There is room for only one clue between two cells.
  const replaces = index >= 0 && isPair(variant.form) && lastGroup(draft).length === 2;
  const pointed = index < 0 ? [] : groupsOf(cluesOf(base.puzzle, variant.key)[index]);
  const selection = [...new Set([...draft.groups, ...pointed].flat())];
  const gesture = { base, figures: "", draft: replaces ? { ...draft, index } : draft };
  return { ...state, selection, gesture };
}

/** @type {(hand: Hand) => Hand} What was drawn so far stays. */
const afresh = ({ state, variant }) => ({ state, variant, base: { ...state, selection: [] } });

/** @type {(hand: Hand, cell: number, isKey?: boolean) => State} */
function tap(hand, cell, isKey = false) {
  const { variant, draft } = hand;
  const state = { ...hand.state, cursor: cell, run: "" };
  const next = draft && tapped(draft, cell, { form: variant.form, puzzle: state.puzzle, isKey });
  if (next) return hold({ ...hand, state }, next);
  const fresh = afresh({ ...hand, state });
  const index = pointedAt(fresh, draftAt(cell));
  const toggles = index >= 0 && variant.form === "mark" && !takesText(variant);
  return toggles ? removeClue(fresh.base, variant.key, index) : hold(fresh, draftAt(cell));
}

/** @type {(hand: Hand, cell: number) => State} */
function drag(hand, cell) {
  const { state, variant, draft } = hand;
  const moved = { ...hand, state: { ...state, cursor: cell, run: "" } };
  if (draft?.at === state.cursor && !draft.typed) {
    return hold(moved, dragged(draft, cell, variant.form));
  }
  // Shift and an arrow start from wherever the cursor has gone since.
  const { gesture, ...begun } = tap(hand, cursorOf(state));
  if (!gesture?.draft) return moved.state;
  return drag({ variant, state: begun, base: gesture.base, draft: gesture.draft }, cell);
}

/** @type {(hand: Hand) => Draft} With none in hand, the cursor's cell. */
const inHand = ({ draft, state }) => draft ?? draftAt(cursorOf(state));

/** @type {(hand: Hand, change: (typed: string) => string) => State} */
function write(hand, change) {
  const { base, variant } = hand;
  const draft = inHand(hand);
  if (!takesText(variant)) return hold(hand, draft);
  const index = pointedAt(hand, draft);
  const clue = cluesOf(base.puzzle, variant.key)[index];
  const typed = change(draft.typed).slice(0, LONGEST_TEXT);
  return hold(hand, { ...draft, typed, ...(index >= 0 && { index, groups: groupsOf(clue) }) });
}

/** @type {(hand: Hand) => State} */
function remove(hand) {
  const index = pointedAt(hand, inHand(hand));
  const base = { ...hand.base, cursor: hand.state.cursor };
  if (index >= 0) return removeClue(base, hand.variant.key, index);
  // A clue just drawn goes in a step of its own, so that Undo can bring it back.
  const { key } = hand.variant;
  const rules = { [key]: cluesOf(base.puzzle, key) };
  return setRules(afresh(hand).base, rules);
}

/** @type {(hand: Hand, draft: Draft, clues: Clue[]) => State} */
function place(hand, draft, clues) {
  const { state, base, variant } = hand;
  const old = cluesOf(base.puzzle, variant.key);
  const all =
    draft.index === undefined
      ? [...old, ...clues.filter((clue) => !old.some((other) => same(other, clue)))]
      : old.map((clue, index) => (index === draft.index ? (clues[0] ?? clue) : clue));
  const isNews = !same(all, cluesOf(state.puzzle, variant.key));
  const next = isNews ? setRules(base, { [variant.key]: all }) : state;
  const { cursor, selection } = state;
  return { ...next, cursor, selection, gesture: { base, figures: "", draft } };
}

/** @type {(state: State, variant: Variant) => string} What its field shows. */
export function textInHand(state, variant) {
  const { base = state, draft = draftAt(cursorOf(state)) } = state.gesture ?? {};
  const index = pointedAt({ state, base, variant }, draft);
  return draft.typed || typedOf(cluesOf(base.puzzle, variant.key)[index]);
}

/** @type {Moves} */
export function variant(state, action, { variant }, gesture) {
  if (!variant) return undefined;
  const draft = gesture?.draft;
  const base = gesture && draft ? gesture.base : { ...state, selection: [] };
  const hand = { state, base, variant, draft };
  const nextGroup = () =>
    draft && lastGroup(draft).length
      ? hold(hand, { ...draft, groups: [...draft.groups, []] })
      : afresh(hand).base;
  switch (action.type) {
    case "touch":
      return action.dragged ? drag(hand, action.cell) : tap(hand, action.cell);
    case "move": {
      const moved = { ...state, cursor: cellFrom(state.puzzle, action.cell), run: "" };
      const isLeft = draft?.typed && !state.selection.includes(moved.cursor);
      return draft && !isLeft ? { ...moved, gesture } : { ...moved, selection: [] };
    }
    case "character": {
      const character = plainForm(action.character);
      if (character === " " && !draft?.typed) return tap(hand, cursorOf(state), true);
      return write(hand, (typed) => typed + character);
    }
    case "skip":
      return write(hand, (typed) => typed && `${typed.trimEnd()} `);
    case "finish":
      return afresh(hand).base;
    case "sum":
      return write(hand, () => action.figures);
    case "erase":
      if (takesText(variant) && draft?.typed) return write(hand, (typed) => typed.slice(0, -1));
      return remove(hand);
    case "delete":
      return remove(hand);
    case "enter":
      return variant.form === "groups" ? nextGroup() : afresh(hand).base;
    case "drafted":
      return draft && place(hand, draft, action.clues);
    default:
      return undefined;
  }
}
