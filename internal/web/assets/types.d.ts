// The data that packages trace, art and web put on every page. Go's nil slices and
// maps arrive as null.

/** Text in both languages. */
interface Words { en: string; ko: string }
type Lang = keyof Words;

interface Bounds { low: number; high: number }
interface Point { row: number; col: number }
interface Size { layers: number; rows: number; cols: number }
/** Layers are one below the other, unless so many are `across`. */
interface Layout extends Size { across?: number }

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
  badgeName?: Words;
  trails?: boolean;
  field?: string;
}

interface Look {
  symbols: Thing[] | null;
  kinds: Thing[] | null;
  lasting: boolean;
  noFrontier: boolean;
  noted?: Thing;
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
  notes?: { cell: number; text: string }[];
  contrast?: Words;
}

interface Side extends Look, Layout {
  label: Words;
  titles: Words[] | null;
  cells: number[];
  scale: Bounds;
  pieces: { kind: number; at: number; badge?: number }[] | null;
  phrases: Words[] | null;
  steps: Step[];
  answer: string;
}

interface Scene { title: Words; sides: Side[]; parting: number }

// Package web.

interface Settings {
  mode: 'replay' | 'report' | 'trace' | 'editor';
  lang: Lang;
  title: Words;
  logo: Drawing;
  marks: Thing[];
  light: Theme;
  dark: Theme;
  facings: Thing[];
  arrows: Drawing[];
  cube: Drawing;
  cubeSpots: { x: number; y: number; size: number; fill: string }[];
}

interface Show { scenes: Scene[]; first: number; cause: Cause | null }
interface Choice { id: string; label: Words }

// The scripts' own.

/** What the keys steer. */
interface Playable {
  element: HTMLElement;
  timer: number;
  index: number;
  last: number;
  setPlaying(playing: boolean): void;
  jump(index: number): void;
  changeSpeed(by: number): void;
  pan?(by: Point): void;
  jumpRound?(by: number): void;
}

/** A piece in a frame. It has walked the last so many cells of its route in the latest step. */
interface Walker extends Pose { kind: Thing; at: number; badge: number; oldBadge: number; oldFaces?: string[]; route: number[]; walked: number }

/** A trace.Facing and trace.Faces, for a piece that has them. */
interface Pose { facing?: number; faces?: string[] }

/** Something drawn over a cell, perhaps part of the way to another. */
interface Figure extends Pose { symbol: Thing; cell: number; badge?: number; glide?: { to: number; part: number }; route?: number[] }

/** What board.js draws. */
interface Picture extends Layout {
  /** What the axes call the first row and column. */
  base: number;
  symbols: Thing[];
  scale: Bounds;
  value(cell: number): number;
  ground?(cell: number): 'reached' | 'frontier' | undefined;
  number?(cell: number): number;
  links?: Uint8Array;
  /** Of the layers. Without them, layers are numbered. */
  titles?: Words[] | null;
  notes?: Map<number, string>;
  /** What lies under a note. */
  noted?: Thing;
  figures: Figure[];
  marks: Figure[];
}
