// A program written against the declarations of version 0.1.0, with which it compiles as it stands.

import type * as T from "lowbit-sudoku";
import * as sudoku from "lowbit-sudoku";
import { type Scene, SudokuSolver, type Texts } from "lowbit-sudoku/element";

const rules: Required<Pick<T.Rules, "box" | "regions" | "extraRegions" | "diagonals" | "cages">> = {
  box: [2, 2],
  regions: [0],
  extraRegions: [[0]],
  diagonals: "both",
  cages: [{ sum: 3, cells: [0, 1] } satisfies T.Cage],
};
const puzzle: T.Puzzle = {
  ...{ size: 4, givens: "", entries: "", candidates: [[1]], marks: [[1]] },
  ...{ symbols: "ABCD", decimal: false, title: "", rules: { ...rules, antiKnight: true } },
};
const cells: T.Cell[] = [1, null, "."];
const inputs: T.Input[] = ["", new Uint8Array(), cells, [cells], puzzle];

interface OwnOptions extends T.Options {
  note?: string;
}
const options: OwnOptions = { signal: AbortSignal.abort(), budget: 1 };
const search: T.SearchOptions = {
  onProgress: ({ nodes, count }: T.SearchProgress) => count ?? nodes,
};
const lists: T.BatchOptions = { workers: 0, onProgress: (it: T.BatchProgress) => it.totals.none };
const source: T.WasmSource = new URL("https://example.com");
const setUp: T.InitOptions = { locate: async () => source, useWorkers: false };
const recipe: T.Recipe = { seed: 1, difficulty: "hard", symmetry: "flip", size: 9, rules };

await sudoku.init(setUp);
const answer: T.Answer = await sudoku.solve(inputs[0], search);
const answers: T.Answer[] = await Promise.all(inputs.map((input) => sudoku.solve(input)));
const counted: T.Count = await sudoku.count(puzzle, { ...search, limit: 5 });
const text: string = await sudoku.format(await sudoku.generate(recipe), "csv" satisfies T.Style);
const parsed: T.Puzzle[] = await sudoku.parse(new Blob(), { onError: (error) => error.line });
const grids: AsyncIterableIterator<string> = sudoku.solutions(puzzle, options);
const events: AsyncIterableIterator<T.SearchEvent> = sudoku.trace(puzzle, {
  signal: options.signal,
});

const batch: T.Batch = await sudoku.solveAll(text, lists);
const record: T.Answer | T.Invalid = batch.at(0);
const totals: T.Totals = { unique: 0, multiple: 0, none: 0, unknown: 0, invalid: batch.length };
const saved: [string, Blob, T.Puzzle] = [
  batch.toText(),
  await batch.toBlob(),
  await batch.puzzle(0),
];

// Tables over a union break when the union grows.
const marks: Record<T.Status, string> = { unique: "", multiple: "", none: "", unknown: "" };
const stars: Record<T.Difficulty, number> = { easy: 1, medium: 2, hard: 3, diabolical: 4 };
const retries: Record<T.ErrorCode, boolean> = {
  ...{ unreadable: false, ambiguous: false, unsupported: false, "too-large": false },
  ...{ "invalid-argument": false, "not-unique": false, "gave-up": true },
  ...{ "load-failed": true, internal: true },
};
const error = new sudoku.SudokuError("gave-up", "Mine.", { line: 1, column: 2, cause: null });

const diagnosis: T.Diagnosis = await sudoku.diagnose(puzzle, options);
const steps: T.Step[] = await sudoku.explain(puzzle, options);
const rating: T.Rating = await sudoku.rate(puzzle, options);

const clash: T.Clash = diagnosis.clashes[0];
const repair: T.Repair = diagnosis.repairs[0];
const edits: T.Candidate[] = [...repair.edits, { cell: clash.cells[0], digit: clash.digit }];

// A test of the program builds results of its own.
const own = { edits, kind: "", text: "" } satisfies T.Repair;
const step: T.Step = {
  ...{ technique: "", rating: 1, text: "", where: "", placements: [], eliminations: [] },
  ...{ units: [{ name: "", cells: [] }], cells: [], marks: [], candidates: [], links: [] },
};
const problem: T.Diagnosis = {
  ...{ status: "none", message: "", clashes: [{ digit: 1, cells: [], unit: "" }], repairs: [own] },
  ...{ conflict: [], possible: [], wrongEntries: [], wrongMarks: [], solutions: [] },
  ...{ count: counted, complete: true },
};
const built: [T.Hint, T.Hint, T.Rating, T.Batch, Record<T.Style, number>, Scene] = [
  { kind: "step", step, next: puzzle },
  { kind: "problem", diagnosis: problem },
  { rating: 1, lowerBound: false, difficulty: "easy", technique: "" },
  {
    ...{ length: 0, totals, at: batch.at, puzzle: batch.puzzle, toText: batch.toText },
    ...{ toBlob: batch.toBlob, [Symbol.iterator]: () => answers.values() },
  },
  { line: 0, grid: 0, judge: 0, csv: 0, json: 0 },
  { step },
];

function describe(hint: T.Hint): string {
  switch (hint.kind) {
    case "step":
      return hint.step.text + hint.step.where + hint.step.units[0].name + hint.next.givens;
    case "problem":
      return hint.diagnosis.message;
    case "solved":
      return "";
  }
}

const solver = new SudokuSolver();
const texts: Partial<Texts> = { erase: "Rub out", cell: ({ row }) => `${row}` };
const scene: Scene | null = solver.scene;
solver.value = text;
solver.texts = texts;
solver.scene = scene;
solver.readOnly = !solver.hideSolution;
const opened: boolean = await solver.load(solver.puzzle);
const shown: [T.Puzzle, Texts] = [solver.value, solver.texts];
solver.undo();
solver.redo();

export const used = [
  [marks[answer.status], answers, counted, parsed, grids, events, record, totals, saved],
  [stars[rating.difficulty], retries[error.code], describe(await sudoku.hint(puzzle))],
  [clash.unit.length, repair.text.length, edits, steps, opened, shown, built],
];
