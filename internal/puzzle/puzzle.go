// Package puzzle is what the tools know of a puzzle. They call it once per
// board, never once per cell. Package catalog lists the implementations.
package puzzle

import (
	"io"
	"math/rand/v2"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// A Puzzle joins a library package to the tools.
type Puzzle interface {
	Info() *Info

	// Solve returns the judge's output, by the fast solver.
	Solve(io.Reader) (string, error)
	// Route returns that output and the fields that show how it is reached.
	Route(io.Reader) (string, []Member, error)
	// Read parses an input of at most so many cells in all; see CheckCells.
	Read(r io.Reader, maxCells int) (Input, error)

	// Rules is the plain simulation: the oracle, and the source of traces.
	Rules() Model
	Mistakes() []Mistake

	// Shapes are the kinds of board that gen offers. The first is the default.
	Shapes() []Shape
	// Recipes make the part of the suite that no mistake has asked for.
	Recipes() []Recipe
}

// A Member is one key of a JSON object. A value that is an iter.Seq[any] is
// written as an array without being held in memory.
type Member struct {
	Key   string
	Value any
}

// Info is the facts of a puzzle.
type Info struct {
	Name    string
	Aliases []string // the first is its number on the judge
	Title   msg.Text
	Source  string // whose puzzle and samples these are

	Story, InputForm, OutputForm msg.Text
	Samples                      []Sample

	Time     time.Duration
	MemoryMB int
	Form

	ViewSide int // of the largest square board that is traced
	Kit      Kit
}

// A Kit is the source code that an exported problem package needs.
type Kit struct {
	Solution   string // C++
	InputRules string // Python that asserts Form.Sound, on grid and pins; may be empty
	Checker    string // C++: a Kattis output validator, if the rules are a Checker
}

// A Sample is an input from the statement, with its answer.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// A Model plays by some rules, right or mistaken.
type Model interface {
	// Answer returns the output without its last newline, or Garbage.
	Answer(Input) string
	// Trace returns the run on one board of the input.
	Trace(in Input, board int) *trace.Run
}

// Garbage is the answer of a mistaken model when the program would print some
// value of its own, such as its "infinity": anything but the right answer.
const Garbage = "?"

// A Checker is a Model of a puzzle that has many right outputs.
type Checker interface {
	Model
	// Fault says why these rules rule out an output. It is empty if they allow it.
	Fault(in Input, output string) msg.Text
	// Follow returns the run that an output describes, or nil if it describes none.
	Follow(in Input, output string) *trace.Run
}

// A Mistake is a known way to get a puzzle wrong.
type Mistake struct {
	ID               string // stable: users' scripts depend on it
	Title, Why, Hint msg.Text
	// Models are the forms it takes, such as one for each order of directions.
	Models []Model
	// Overload is set if it can also make a program hang, blow up or crash.
	Overload *Overload
}

// An Overload predicts failures that leave no output to compare.
type Overload struct {
	Crash bool // else the program runs out of time or memory
	// Load is below 1 where the mistake is harmless, and at least Fatal where no
	// program that has it can pass.
	Load func(Input) float64
}

// Fatal is the load that no machine bears.
const Fatal = 1000

// A Shape is a way to fill a board of any size.
type Shape struct {
	Name  string
	About msg.Text
	Build func(rng *rand.Rand, rows, cols int) *Board
}

// A Recipe makes test inputs of one kind.
type Recipe struct {
	Name  string
	About msg.Text // what they catch
	Count int      // how many the fixed suite has
	Heavy bool     // slow to judge: run last, and never as a fresh board
	// Build returns the n-th. Fresh boards continue past Count.
	Build func(rng *rand.Rand, n int) Input
}

// NewRecipe returns a recipe whose inputs are one board each.
func NewRecipe(name string, count int, about msg.Text, build func(rng *rand.Rand, n int) *Board) Recipe {
	return Recipe{Name: name, About: about, Count: count, Build: func(rng *rand.Rand, n int) Input { return Input{build(rng, n)} }}
}

// NewRand returns random numbers that are the same on every system.
func NewRand(seed, stream uint64) *rand.Rand {
	// Nearby PCG states start out alike, so spread the two numbers first.
	mix := rand.NewPCG(seed*0x9e3779b97f4a7c15+1, stream*0xd1342543de82ef95+1)
	return rand.New(rand.NewPCG(mix.Uint64(), mix.Uint64()))
}

// Between returns a number from low to high, both included.
func Between(rng *rand.Rand, low, high int) int { return low + rng.IntN(max(high-low, 0)+1) }

// Pick returns one of the choices.
func Pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }
