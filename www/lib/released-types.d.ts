// The names under which version 0.1.0 exported these types. A program may build such an object, or
// keep a table over such a union, so what came later is optional here. Results have all of it.

import type * as Now from "./types.js";

export type * from "./types.js";

type Requiring<Type, Keys extends keyof Type> = Pick<Type, Keys> & Partial<Omit<Type, Keys>>;

export type Style = "line" | "grid" | "judge" | "csv" | "json";

export interface Clash extends Requiring<Now.Clash, "digit" | "cells" | "unit"> {}

export interface Repair extends Requiring<Now.Repair, "edits" | "kind" | "text"> {}

export interface Rating
  extends Requiring<Now.Rating, "rating" | "lowerBound" | "difficulty" | "technique"> {}

export interface Diagnosis
  extends Requiring<
    Omit<Now.Diagnosis, "clashes" | "repairs">,
    | ("status" | "message" | "conflict" | "possible" | "wrongEntries" | "wrongMarks")
    | ("count" | "solutions" | "complete")
  > {
  clashes: Clash[];
  repairs: Repair[];
}

export interface Step
  extends Requiring<
    Omit<Now.Step, "units">,
    | ("technique" | "rating" | "text" | "where" | "placements" | "eliminations")
    | ("cells" | "marks" | "candidates" | "links")
  > {
  units: Requiring<Now.Step["units"][number], "name" | "cells">[];
}

export type Hint =
  | { kind: "step"; step: Step; next: Now.Puzzle }
  | { kind: "problem"; diagnosis: Diagnosis }
  | { kind: "solved" };

export type Batch = Iterable<Now.Answer | Now.Invalid> &
  Requiring<Now.Batch, "length" | "totals" | "at" | "puzzle" | "toText" | "toBlob">;
