package source

import (
	"cmp"
	"fmt"
	"slices"
)

// A Site is a place where a watched copy tells its recorder of a table.
type Site struct {
	Line  int
	Table string // its name
	Depth int    // how many indexes a cell has; 1 for a dictionary or a set, whose key has them
	Side  int    // how many cells of each dimension the recorder looks at
}

// MostSites is what the recorders of C and C++ have room for.
const MostSites = 500

// mostSideIn3D keeps a look at a table of three dimensions about as quick as one at the largest of two.
const mostSideIn3D = 22

// CanWatch reports whether the file is in a language that has a recorder.
func (f File) CanWatch() bool {
	return f.isC() || slices.Contains([]syntax{python, javaScript, java, cpp}, f.syntax())
}

// Watched returns a copy that tells a recorder of each access to a table, and the sites by their numbers.
// The recorders are in toolchain/scripts.
func (f File) Watched(side int) (watched File, sites []Site) {
	var edits []edit
	var tables []Site // the first site of each
	for _, a := range f.accesses() {
		if len(sites) == MostSites {
			break
		}
		site := Site{Line: f.lineAt(a.name.from), Table: f.Text[a.name.from:a.name.to], Depth: max(len(a.indexes), 1), Side: side}
		if site.Depth == 3 {
			site.Side = min(side, mostSideIn3D)
		}
		table := slices.IndexFunc(tables, site.SharesTable)
		if table < 0 {
			table = len(tables)
			tables = append(tables, site)
		}
		w := watcher{access: a, text: f.Text, name: site.Table, site: len(sites)}
		w.numbers = fmt.Sprintf("%d, %d, %d, %d", len(sites), table, site.Depth, site.Side)
		edits = append(edits, f.editsBy(w)...)
		sites = append(sites, site)
	}
	// At one offset, what is only inserted comes first.
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.from-b.from, a.to-b.to) })
	return f.with(edits), sites
}

// SharesTable reports whether two sites touch what counts as one table.
func (s Site) SharesTable(other Site) bool { return s.Table == other.Table && s.Depth == other.Depth }

func (f File) editsBy(w watcher) []edit {
	switch {
	case f.syntax() == python:
		return w.inScript(`__import__("gridwave_record").`)
	case f.syntax() == javaScript:
		return w.inScript("gridwave_record.")
	case f.syntax() == java:
		return w.inJava()
	case w.use == reads:
		return w.renamed(fmt.Sprintf("(GRIDWAVE_READ(%s, %s), %s)", w.numbers, w.shape(), w.name))
	case f.isC():
		return w.inC()
	}
	return w.inCPP()
}

// A watcher spells the edits of one access.
type watcher struct {
	access
	text    string // of the file
	name    string
	site    int
	numbers string // the arguments that every recorder takes: site, table, depth and side
}

func (w watcher) renamed(name string) []edit {
	return []edit{{w.access.name.from, w.access.name.to, name}}
}

// inScript has the recorder stand in for the table, and see the indexes and the value go by.
func (w watcher) inScript(recorder string) []edit {
	function := map[use]string{reads: "read", assigns: "assign", alters: "alter", adds: "members"}[w.use]
	return w.renamed(fmt.Sprintf("%s%s(%s, %s)", recorder, function, w.numbers, w.name))
}

// inJava turns a[i][j] = v into end(begin(a, i, j)[at(0)][at(1)] = v).
func (w watcher) inJava() []edit {
	const recorder = "gridwave_record.Recorder."
	if w.use == reads {
		return w.renamed(fmt.Sprintf("%sread(%s, %s)", recorder, w.numbers, w.name))
	}
	begin := fmt.Sprintf("%sbegin(%s, %s", recorder, w.numbers, w.name)
	cell := w.withIndexesAsArguments(begin, ")", recorder+"at", "")
	return w.inside(fmt.Sprintf("%send(%d, ", recorder, w.site), cell, ")")
}

// inC turns a[i][j] = v into END((*(BEGIN(a, i, j), &a[at(0)][at(1)])) = v).
func (w watcher) inC() []edit {
	begin := fmt.Sprintf("(*(GRIDWAVE_BEGIN(%s, %s", w.numbers, w.shape())
	cell := w.withIndexesAsArguments(begin, "), &"+w.name, "gridwave_at", "))")
	return w.inside(fmt.Sprintf("GRIDWAVE_END(%d, ", w.site), cell, ")")
}

// inCPP turns a[i][j] into (BEGIN(a), a[at(i)][at(j)]). What BEGIN makes lives until the statement ends.
// The indexes stay in their places, since those of a map need not be numbers.
func (w watcher) inCPP() []edit {
	edits := w.renamed(fmt.Sprintf("(GRIDWAVE_BEGIN(%s, %s), %s", w.numbers, w.shape(), w.name))
	for i, index := range w.indexes {
		edits = append(edits, inserted(index.from, fmt.Sprintf("gridwave::at(%d, %d, ", w.site, i)), inserted(index.to, ")"))
	}
	return append(edits, edit{w.end - 1, w.end, w.text[w.end-1:w.end] + ")"})
}

// shape is how the macros of C and C++ are told of a table.
func (w watcher) shape() string { return fmt.Sprintf("GRIDWAVE_SHAPE%d(%s)", len(w.indexes), w.name) }

// withIndexesAsArguments hands the indexes to a call, and then spells the brackets again, with calls of at in them.
func (w watcher) withIndexesAsArguments(call, afterCall, at, afterCell string) []edit {
	edits := w.renamed(call)
	brackets := ""
	from := w.access.name.to
	for i, index := range w.indexes {
		edits = append(edits, edit{from, index.from, ", "})
		brackets += fmt.Sprintf("%s%s(%d, %d)", w.text[from:index.from], at, w.site, i)
		from = index.to
	}
	return append(edits, edit{from, w.end, afterCall + brackets + w.text[from:w.end] + afterCell})
}

// inside puts the whole write between two texts.
func (w watcher) inside(before string, cell []edit, after string) []edit {
	return slices.Concat([]edit{inserted(w.whole.from, before)}, cell, []edit{inserted(w.whole.to, after)})
}

func inserted(offset int, text string) edit { return edit{offset, offset, text} }
