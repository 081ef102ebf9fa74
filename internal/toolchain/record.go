package toolchain

import "slices"

// A recorded program is a watched copy of the source, with a recorder from scripts. All recorders do the same.
// They write events to stderr, each at once and between the bytes 2 and 3, so that a crash loses none:
//
//	W SITE CELL   a write. In Python a second index follows if the first was negative: where it has led
//	O SITE CELL   a write outside the table, which has no value
//	T SITE CELL…  the table, if it is not as the last write has left it
//	F             the recorder is full, and nothing follows
//
// A CELL is the byte 29 and an index such as 2,3. Then come values, each after the byte 31: that
// of this cell, and of those after it in its row.
//
// A table is only looked at up to the site's side in each dimension, since many are declared far larger than
// the board. Of the writes beyond that, each site tells the first MOST_FAR.
//
// A recorder is full after MOST_EVENTS events, or once it has written MOST_SENT bytes, so that a recording fits in
// what is kept of stderr. Looking at a table takes time even if nothing has changed, so it is also full once its
// looks have come to MOST_SPELT bytes. Reads stop looking at half of that, which leaves the rest for the writes.

// watch comes before the language's plan, and does nothing unless a recording is wanted.
func (p *Executable) watch() {
	if p.setup.RecordedSide == 0 {
		return
	}
	if p.Language.Name == "C++" {
		p.source.Name += ".cpp" // it may be a C file that has turned out to be C++
	}
	p.source, p.Sites = p.source.Watched(p.setup.RecordedSide)
	switch p.Language.Name {
	case "C":
		p.includeRecorder("gridwave_record_c.h")
	case "C++":
		p.includeRecorder("gridwave_record_cpp.h")
	case "Java":
		p.addScript("gridwave_record/", "Recorder.java") // the compiler finds it
	case "Node":
		p.addScript("", nodeRecorder)
	default:
		p.addScript("", "gridwave_record.py")
	}
}

const nodeRecorder = "gridwave_record.cjs"

func (p *Executable) includeRecorder(header string) {
	p.addScript("", "gridwave_record.h")
	p.source = p.source.WithFirstLine(`#include "` + p.addScript("", header) + `"`)
}

// withNodeRecorder adds to Node's arguments.
func (p *Executable) withNodeRecorder(args []string) []string {
	if p.setup.RecordedSide == 0 {
		return args
	}
	return slices.Concat(args, []string{"--require", p.path(nodeRecorder)})
}
