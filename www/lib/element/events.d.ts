// The element's tag and events, for TypeScript.

import type { Answer, Puzzle } from "../types.js";
import type { SudokuSolver } from "./solver.js";

export interface SudokuSolverEventMap extends Omit<HTMLElementEventMap, "change"> {
  change: CustomEvent<Puzzle>;
  solve: CustomEvent<Answer>;
  list: CustomEvent<string | Blob>;
  record: CustomEvent<{ replaced: boolean }>;
  complete: CustomEvent<{ seconds: number; hints: number }>;
}

export declare class TypedElement extends HTMLElement {
  addEventListener<Type extends keyof SudokuSolverEventMap>(
    type: Type,
    listener: (this: this, event: SudokuSolverEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof SudokuSolverEventMap>(
    type: Type,
    listener: (this: this, event: SudokuSolverEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-solver": SudokuSolver;
  }
}
