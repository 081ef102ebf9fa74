package depart

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/trace"
)

// A RightTable is one thing that the right run keeps for each cell, such as its distance, with all its changes.
type RightTable struct {
	// About names it within a sentence. The Korean ends in a consonant, so that one particle suits all.
	About msg.Text

	id      string // the same on every input
	isMixed bool   // it holds two things, as the board does of a program that writes its search into it
	cells   []rightCell
}

// A position is the layer, row and column of a cell in a right table.
type position [3]int

type rightCell struct {
	position position
	cellType string       // what the input has there; see cellTypeOf
	values   []rightValue // the first is how the cell starts
}

// A rightValue is what a cell holds from some step of the right run on.
type rightValue struct {
	meaning
	step    int
	isSetup bool // as in ownValue
}

// A meaning is a kind of thing, perhaps with a number, as in "reached at distance 3". Programs
// spell a kind as they like, and count from where they like.
type meaning struct {
	kind      string
	number    int
	hasNumber bool
}

func numbered(kind string, number int) meaning {
	return meaning{kind: kind, number: number, hasNumber: true}
}

// add leaves out a value that changes nothing.
func (c *rightCell) add(v rightValue) {
	if len(c.values) == 0 || c.values[len(c.values)-1].meaning != v.meaning {
		c.values = append(c.values, v)
	}
}

// A tableReader reads one right table from the frames of the rules' run.
type tableReader struct {
	table RightTable // without its cells
	read  func(f *trace.Frame, cell int) meaning
}

func tableReaders() []tableReader {
	return []tableReader{
		{RightTable{id: "board", About: msg.New("the right run's board", "올바른 풀이에서 격자가 바뀌는 과정")}, readBoard},
		{RightTable{id: "search", About: msg.New("the right run's search", "올바른 풀이의 탐색 과정")}, readSearch},
		{RightTable{id: "times", About: msg.New("the times at which cells change in the right run", "올바른 풀이에서 칸이 바뀌는 시각")}, readTime},
		{RightTable{id: "both", About: msg.New("the right run's board and search", "올바른 풀이의 격자 변화와 탐색 과정"), isMixed: true}, readBoth},
	}
}

func readBoard(f *trace.Frame, cell int) meaning {
	if symbol := f.Symbol(f.Values[cell]); symbol >= 0 {
		return meaning{kind: f.Symbols[symbol].ID}
	}
	return numbered("number", int(f.Values[cell]))
}

func readSearch(f *trace.Frame, cell int) meaning {
	if f.Distance[cell] == trace.None {
		return meaning{}
	}
	return numbered("reached", int(f.Distance[cell]))
}

func readTime(f *trace.Frame, cell int) meaning {
	if f.Painted[cell] == trace.None {
		return meaning{}
	}
	return numbered(readBoard(f, cell).kind, int(f.Painted[cell]))
}

func readBoth(f *trace.Frame, cell int) meaning {
	both := readSearch(f, cell)
	both.kind += " on " + readBoard(f, cell).kind
	return both
}

// RightTablesOfRun returns the tables of the rules' run on a board.
func RightTablesOfRun(run *trace.Run, board *form.Board) (tables []RightTable) {
	unsearched := run.First()
	unsearched.Distance = slices.Repeat([]int32{trace.None}, len(run.Cells))
	for _, reader := range tableReaders() {
		table := reader.table
		for cell := range run.Cells {
			layer, row, col := run.Locate(cell)
			table.cells = append(table.cells, rightCell{
				position: position{layer, row, col},
				cellType: cellTypeOf(unsearched, board, cell),
				values:   []rightValue{{meaning: reader.read(unsearched, cell)}},
			})
		}
		frame := run.First()
		for step := range run.Steps {
			frame.Seek(step)
			for cell := range run.Cells {
				table.cells[cell].add(rightValue{meaning: reader.read(frame, cell), step: step, isSetup: step == 0})
			}
		}
		tables = append(tables, table)
	}
	return tables
}

// cellTypeOf tells the cells apart that a program may treat in a way of their own, such as a start or a goal.
func cellTypeOf(start *trace.Frame, board *form.Board, cell int) (cellType string) {
	if cell < len(board.Cells) && start.Symbol(board.Cells[cell]) >= 0 {
		cellType = strconv.Itoa(int(board.Cells[cell]))
	}
	for _, piece := range start.Standing {
		if piece.At == cell {
			return cellType + " " + start.Kinds[piece.Kind].ID
		}
	}
	return cellType
}

// RightTablesOfReference takes the recordings of one reference, and returns the tables of each.
func RightTablesOfReference(recordings []*recording.Recording) [][]RightTable {
	orderly := orderlyLines(recordings)
	tables := make([][]RightTable, len(recordings))
	for i, r := range recordings {
		for number, recorded := range r.Tables {
			tables[i] = append(tables[i], referenceTable(recorded, ownValuesOf(r, number, orderly)))
		}
	}
	return tables
}

func referenceTable(recorded recording.Table, values map[recording.Index][]ownValue) RightTable {
	table := RightTable{
		id:    fmt.Sprint(recorded.Name, " ", recorded.Depth),
		About: msg.New("the reference's table %s", "정답 코드의 %s 배열", recorded.Name),
	}
	for _, index := range slices.SortedFunc(maps.Keys(values), recording.Index.Compare) {
		cell := rightCell{position: plainPlacement(recorded.Depth).positionOf(index)}
		for _, v := range values[index] {
			cell.add(rightValue{meaning: meaningOf(v.text), step: v.step, isSetup: v.isSetup})
		}
		table.cells = append(table.cells, cell)
	}
	return table
}

// meaningOf reads a value of a reference's table. A number that is not positive, or is huge,
// counts nothing: it is a code, such as for "not reached".
func meaningOf(text string) meaning {
	const huge = 100_000 // more than any distance or count on the small boards that are recorded
	if number, err := strconv.Atoi(text); err == nil && 0 < number && number < huge {
		return numbered("number", number)
	}
	return meaning{kind: text}
}
