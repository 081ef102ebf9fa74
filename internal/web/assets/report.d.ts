// What package report puts on a page.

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
  form: string;
  show: Show | null;
  hasRules: boolean;
  ownRun: OwnRun | null;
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
