// The data that packages form, trace, art, report and web put on a page. Go's nil
// slices and maps arrive as null.

/** Text in both languages. */
interface Words { en: string; ko: string }
type Lang = keyof Words;

interface Bounds { low: number; high: number }
interface Point { row: number; col: number }
interface Size { layers: number; rows: number; cols: number }

// Package art.

interface Drawing { outlines: { path: string; fill: string }[] | null; tint: string; solid: boolean; ground: string }
type Theme = Record<
  'paper' | 'ink' | 'faint' | 'line' | 'land' | 'sea' | 'reached' | 'frontier' | 'route' | 'right' | 'wrong' | 'least' | 'most', string>;

// Package trace.

/** A trace.Symbol: one kind of cell, piece or mark. */
interface Thing {
  id: string;
  value: number;
  glyph: string;
  name: Words;
  drawing: Drawing | null;
  badge?: number;
  trails?: boolean;
  field?: string;
}

interface Look {
  symbols: Thing[] | null;
  kinds: Thing[] | null;
  lasting: boolean;
  clockName: Words;
  numberName: Words;
  waveName: Words;
  spreadName: Words;
  linkName: Words;
}

/** A cell and a value. */
type Entry = [number, number];

interface Step {
  says: number[][] | null;
  clock: number;
  paint?: Entry[];
  wave?: Entry[];
  links?: Entry[];
  marks?: Entry[];
  moves?: { piece: number; path?: number[]; badge?: number; facing?: number; faces?: string[] }[];
}

interface Side extends Look, Size {
  label: Words;
  cells: number[];
  scale: Bounds;
  pieces: { kind: number; at: number; badge?: number }[] | null;
  phrases: Words[] | null;
  steps: Step[];
  answer: string;
}

interface Scene { title: Words; sides: Side[]; parting: number }

// Package report.

interface Cause { id: string; title: Words; why: Words; hint: Words }

interface Finding {
  program: string;
  puzzle: Words;
  verdict: string;
  gist: Words;
  headline: Words;
  summary: Words;
  input: string;
  call: { text: string; box: Words } | null;
  expected: string;
  got: string;
  stderr: string;
  fault: Words;
  place: Words;
  quote: string;
  lead: Words;
  causes: Cause[] | null;
  needs: Words[] | null;
  neighbour: { says: Words; marked: string } | null;
  given: { title: Words; input: string; expected: string; got: string } | null;
  next: { why: Words; command: string } | null;
  notes: Words[] | null;
  show: Show | null;
  logic: Finding | null;
  logicLead: Words;
}

interface Summary {
  many: boolean;
  totals: Words;
  remarks: Words[] | null;
  commonestTitle: Words;
  commonest: { title: Words; programs: number }[] | null;
}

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

interface Form {
  cases: { most: number; end: string } | null;
  lines: Line[];
  arguments: string[] | null;
  layers: Term;
  rows: Term;
  cols: Term;
  grid: Grid | null;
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

interface Settings {
  mode: 'replay' | 'report' | 'editor';
  lang: Lang;
  title: Words;
  logo: Drawing;
  marks: Thing[];
  light: Theme;
  dark: Theme;
  facings: Thing[];
  cube: Drawing;
  cubeSpots: { x: number; y: number; size: number; fill: string }[];
}

interface Show { scenes: Scene[]; first: number; cause: Cause | null }
interface Choice { id: string; label: Words }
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

interface Refusal { error: Words; line?: number; column?: number; unanswered?: boolean }
interface Reply extends Example { case: number; output: string; show: Show; legal: boolean }

// The scripts' own.

/** A piece in a frame. It has walked the last so many cells of its route in the latest step. */
interface Walker extends Pose { kind: Thing; at: number; badge: number; oldBadge: number; oldFaces?: string[]; route: number[]; walked: number }

/** A trace.Facing and trace.Faces, for a piece that has them. */
interface Pose { facing?: number; faces?: string[] }

/** Something drawn over a cell, perhaps part of the way to another. */
interface Figure extends Pose { symbol: Thing; cell: number; badge?: number; glide?: { to: number; part: number }; route?: number[] }

/** What board.js draws. */
interface Picture extends Size {
  /** What the axes call the first row and column. */
  base: number;
  symbols: Thing[];
  scale: Bounds;
  value(cell: number): number;
  ground?(cell: number): 'reached' | 'frontier' | undefined;
  number?(cell: number): number;
  links?: Uint8Array;
  figures: Figure[];
  marks: Figure[];
}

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
