// The editor's data.

// Package form.

/** An earlier field, or else a number. */
interface Term { name: string; number: number }

interface Field {
  name: string;
  kind: 'number' | 'letter' | 'point' | 'size' | 'count';
  low: Term;
  high: Term;
  letters: string;
  colFirst: boolean;
  base: number;
  key: string[] | null;
  rising: boolean;
  apart: string[] | null;
}

interface Line {
  isGrid: boolean;
  fields: Field[] | null;
  isList: boolean;
  count: string;
  packed: boolean;
  layers: Term;
  across: Term;
  on: Bounds[] | null;
  argument: string;
  quoted: boolean;
}

interface Span extends Bounds { least: Term; most: Term }

interface Grid {
  spaced: boolean;
  letters: boolean;
  spans: Span[];
  border: number | null;
  first: number | null;
  last: number | null;
}

interface Code { value: number; name: Words; facing: Point }

interface Hints {
  cellName: Words;
  codes: Record<string, Code[]> | null;
  rectangles: { first: string; last: string; cover: number } | null;
  starters: { kind: string; at: Point; facing: Point }[] | null;
  numbering: Words;
}

interface Form {
  cases: { most: number; end: string } | null;
  lines: Line[];
  arguments: string[] | null;
  layers: Term;
  rows: Term;
  cols: Term;
  grid: Grid | null;
  hints: Hints;
}

/** A whole number, kept as its digits if a JavaScript number would round it. */
type Whole = number | string;

/** The page never changes a board: an edit makes another. */
interface Board extends Size {
  cells: number[] | null;
  numbers: Record<string, Whole[] | null> | null;
  points: Record<string, Point[] | null> | null;
}

// Package web.

interface Example { input: string; boards: Board[] }

interface Offer {
  name: string;
  aliases: string[] | null;
  family: Words;
  title: Words;
  story: Words;
  form: Form;
  labels: Record<string, Words>;
  look: Look;
  samples: Example[];
  shapes: Choice[];
  mistakes: Choice[];
  guarded: boolean;
  maxSide: number;
}

interface Refusal { error: Words; line?: number; column?: number; boards?: Board[]; unanswered?: boolean }
interface Reply extends Example { case: number; output: string; show: Show; legal: boolean; invalid?: Words; exposes: boolean }

// The scripts' own.

/** The work on one puzzle. */
interface Draft extends Example {
  /** The input was typed or pasted, and has not been read. The boards are then those from before. */
  unread: boolean;
  case: number;
  mistake: string;
}

/** All that Undo brings back. It never changes either. */
interface EditorState { puzzle: string; drafts: Record<string, Draft> }

/** Something to put on a board: a value of a cell, or the points of a line. */
type Tool = { value: number; erases?: boolean } | { line: Line };

/** The board after an edit, or why there is none. */
type Outcome = Board | Words;
