// Package algospot gives the tools the wall-breaking maze.
package algospot

import (
	_ "embed"
	"io"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
	"github.com/gridwave/gridwave/walls"
)

const (
	room    = '0'
	wall    = '1'
	maxSide = 100
)

//go:embed solution.cpp
var solution string

type game struct{ info puzzle.Info }

// New returns the puzzle.
func New() puzzle.Puzzle {
	return &game{puzzle.Info{
		Name: "walls", Aliases: []string{"1261", "알고스팟", "algospot"},
		Title:  msg.New("Breaking walls", "알고스팟"),
		Source: "acmicpc.net 1261",
		Story: msg.New(
			"Walk from the top left of a maze to the bottom right, a step up, down, left or right at a time. Rooms are free to enter. A wall can be entered too, by breaking it. The length of the walk does not matter.",
			"미로의 왼쪽 위에서 오른쪽 아래까지 상하좌우로 한 칸씩 움직입니다. 빈 방은 그냥 지나가고, 벽은 부수어야 지나갈 수 있습니다. 경로의 길이는 상관없습니다."),
		InputForm: msg.New("The columns and then the rows (width first), then the rows without spaces: 0 is a room, 1 a wall. Both corners are 0.",
			"첫 줄에 열 수와 행 수(너비가 먼저), 이어서 공백 없이 격자가 옵니다. 0은 빈 방, 1은 벽이고, 출발 칸과 도착 칸은 0입니다."),
		OutputForm: msg.New("The fewest walls to break.", "부수어야 하는 벽의 최소 개수를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "3 3\n011\n111\n110\n", Output: "3"},
			{Input: "4 2\n0001\n1000\n", Output: "0"},
			{Input: "6 6\n001111\n010000\n001111\n110001\n011010\n100010\n", Output: "2"},
		},
		Time: time.Second, MemoryMB: 128,
		Form: puzzle.Form{
			Symbols: symbols(), MinSide: 1, MaxSide: maxSide, WidthFirst: true,
			Sound: func(b *puzzle.Board) bool { return b.Cells[0] == room && b.Cells[len(b.Cells)-1] == room },
		},
		ViewSide: 200,
		Kit:      puzzle.Kit{Solution: solution, InputRules: `assert grid[0][0] == grid[-1][-1] == "0", "a wall in a corner"`},
	}}
}

func symbols() []trace.Symbol {
	return []trace.Symbol{
		{Char: room, Sprite: trace.Land, Name: msg.New("room", "빈 방")},
		{Char: wall, Sprite: trace.Wall, Name: msg.New("wall", "벽")},
	}
}

func (g *game) Info() *puzzle.Info { return &g.info }

func (g *game) Read(r io.Reader, maxCells int) (puzzle.Input, error) {
	b, err := walls.Parse(r)
	if err != nil {
		return nil, err
	}
	rows, cols := b.Size()
	if err := puzzle.CheckCells(rows*cols, maxCells); err != nil {
		return nil, err
	}
	return puzzle.Input{puzzle.BoardOf(rows, cols, func(p grid.Point) byte {
		if b.Wall(p) {
			return wall
		}
		return room
	})}, nil
}

func (g *game) Solve(r io.Reader) (string, error) {
	b, err := walls.Parse(r)
	if err != nil {
		return "", err
	}
	return strconv.Itoa(b.Solve()) + "\n", nil
}

func (g *game) Route(r io.Reader) (string, []puzzle.Member, error) {
	b, err := walls.Parse(r)
	if err != nil {
		return "", nil, err
	}
	return strconv.Itoa(b.Solve()), []puzzle.Member{{Key: "route", Value: b.Route()}}, nil
}
