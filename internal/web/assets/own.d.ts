// A program's own run, from package web.

type Index = [number, number, number];

interface OwnTable { name: string; depth: number; isKeyed: boolean; layerAxis: number; low: Index; high: Index }

/** One without an index is no write. */
interface OwnStep { line: number; table: number; index?: Index; stray?: string; changes: [Index, string][] }

interface OwnRun {
  title: Words;
  lines: string[];
  tables: OwnTable[];
  steps: OwnStep[];
  rounds: number[];
  focus: number;
  pace: number[] | null;
  departure: { says: Words; evidence: Words; table: number; cell: Index } | null;
  ending: Words;
  reference: OwnRun | null;
  foundWords: Words;
  strayWords: Record<string, Words>;
}

interface Traced { program: string; input: string; got: string; fault: Words; notes: Words[] | null; ownRun: OwnRun | null }
