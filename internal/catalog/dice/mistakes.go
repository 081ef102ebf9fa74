package dice

import (
	"cmp"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	commands := []int{east, west, north, south}
	return []puzzle.Mistake{{
		ID:     "coordinates-swapped",
		Title:  msg.New("x is taken for the column, and y for the row", "x를 열로, y를 행으로 읽습니다"),
		Why:    msg.New("Here x is the row. In every sample the die starts where x and y are equal.", "이 문제에서 x는 행입니다. 예제는 모두 x와 y가 같아서 차이가 드러나지 않습니다."),
		Hint:   msg.New("Read the row first, and then the column.", "행, 열 순서로 읽으세요."),
		Models: puzzle.Misreads(rightRules(), puzzle.Transposing("die")),
	}, {
		ID:       "rolled-backwards",
		Title:    msg.New("Two opposite commands turn the die the same way", "반대 방향의 두 명령이 주사위를 같은 쪽으로 돌립니다"),
		Why:      msg.New("A roll and the roll back must leave every face where it was.", "굴렸다가 되굴리면 모든 면이 제자리로 돌아와야 합니다."),
		Hint:     msg.New("Going east: top to east, east to bottom, bottom to west, west to top. West is the reverse.", "동쪽으로 굴리면 윗면은 동쪽, 동쪽 면은 아래, 아랫면은 서쪽, 서쪽 면은 위로 갑니다. 서쪽은 그 반대입니다."),
		Models:   puzzle.Vary(rightRules(), misrolling(east, rollBackwards), misrolling(north, rollBackwards)),
		Examples: []string{"1 2 0 1 3\n1 0\n2 1 2\n", "2 2 0 0 3\n0 1\n0 0\n1 4 3\n"},
	}, {
		ID:     "face-overwritten",
		Title:  msg.New("A face is overwritten before it is moved", "면의 값을 옮기기 전에 덮어씁니다"),
		Why:    msg.New("Four faces change places at once. If you assign them one after another, the last gets a value that is already overwritten.", "네 면은 동시에 자리를 바꿉니다. 차례로 대입하면 마지막 면이 이미 바뀐 값을 받습니다."),
		Hint:   msg.New("Copy the faces before the roll, and read only from the copy.", "굴리기 전에 면을 복사해 두고, 복사본에서만 읽으세요."),
		Models: puzzle.Vary(rightRules(), append(puzzle.Each(commands, func(g *rules, command int) { misrolling(command, rollInPlace)(g) }), func(g *rules) { g.roll = rollInPlace })...),
		Examples: []string{
			"3 1 1 0 4\n1\n0\n0\n3 4 4 3\n",
			"1 3 0 1 4\n0 0 1\n1 2 2 1\n",
			"2 3 1 1 5\n0 0 0\n0 0 1\n1 2 2 3 4\n",
			"1 3 0 1 4\n1 0 0\n2 1 1 2\n",
		},
	}, {
		ID:       "cell-not-cleared",
		Title:    msg.New("A cell keeps the number that the die has taken", "주사위에 복사한 칸을 0으로 만들지 않습니다"),
		Why:      msg.New("The cell must become 0, so that on the next visit it takes the die's number instead of giving its own.", "그 칸은 0이 되므로, 다음에 지날 때는 수를 주지 않고 받습니다."),
		Hint:     msg.New("Set the cell to 0 after you copy it.", "아랫면에 복사한 뒤 칸을 0으로 바꾸세요."),
		Models:   puzzle.Vary(rightRules(), trading(func(cell, face form.Cell) (form.Cell, form.Cell) { return cmp.Or(cell, face), cmp.Or(cell, face) })),
		Examples: []string{"4 2 1 1 7\n0 0\n0 0\n0 1\n0 0\n4 2 4 1 3 3 3\n"},
	}, {
		ID:    "bottom-cleared",
		Title: msg.New("The bottom face loses the number that it gives to a cell", "칸에 복사한 뒤 아랫면을 0으로 만듭니다"),
		Why:   msg.New("A cell of 0 gets a copy, and the face keeps its number.", "0인 칸에는 수가 복사될 뿐이고, 아랫면의 수는 그대로 남습니다."),
		Hint:  msg.New("Only the cell is ever set to 0. Copy the number, and do not swap the two.", "0이 되는 것은 칸뿐입니다. 두 값을 맞바꾸지 말고 복사만 하세요."),
		Models: puzzle.Vary(rightRules(), trading(func(cell, face form.Cell) (form.Cell, form.Cell) {
			newCell, _ := trade(cell, face)
			return newCell, cell
		})),
		Examples: []string{"3 2 0 1 5\n1 0\n0 0\n0 0\n2 1 2 4 4\n"},
	}, {
		ID:       "cell-not-written",
		Title:    msg.New("A cell of 0 does not keep the bottom face's number", "0인 칸에 아랫면의 수가 남지 않습니다"),
		Why:      msg.New("The die leaves a copy there, and picks it up on a later visit.", "주사위는 그 칸에 수를 복사해 두고, 나중에 다시 지날 때 가져갑니다."),
		Hint:     msg.New("Use if and else: a second if sees the new number, and clears it again.", "if와 else를 쓰세요. if를 두 번 쓰면 방금 복사한 수를 다시 지웁니다."),
		Models:   puzzle.Vary(rightRules(), trading(func(cell, face form.Cell) (form.Cell, form.Cell) { return 0, cmp.Or(cell, face) })),
		Examples: []string{"2 3 1 2 9\n0 0 1\n0 0 0\n3 4 3 4 2 3 1 2 2\n"},
	}, {
		ID:     "ignored-command-prints",
		Title:  msg.New("A command that leads off the board also prints a line", "지도 밖으로 나가는 명령에도 출력합니다"),
		Why:    msg.New("Such a command is ignored, and has no line in the output.", "그런 명령은 무시하고, 출력도 하지 않습니다."),
		Hint:   msg.New("Print inside the bounds test.", "출력을 범위 검사 안쪽으로 옮기세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.refuse = func(d *die, _ int) { d.print(top) } }),
	}, {
		ID:       "ignored-command-rolls",
		Title:    msg.New("A command that leads off the board turns the die", "지도 밖으로 나가는 명령에도 주사위를 돌립니다"),
		Why:      msg.New("Such a command changes nothing, neither the place nor the faces.", "그런 명령은 위치도 면도 바꾸지 않습니다."),
		Hint:     msg.New("Test the bounds before you move any face.", "면을 옮기기 전에 범위부터 검사하세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.refuse = (*die).roll }),
		Examples: []string{"2 3 1 0 4\n1 0 0\n0 0 0\n3 2 1 1\n"},
	}, {
		ID:     "bottom-printed",
		Title:  msg.New("The bottom face is printed, not the top", "윗면이 아니라 아랫면을 출력합니다"),
		Why:    msg.New("The bottom face exchanges numbers with the board, but the top face is the one to print.", "칸과 수를 주고받는 것은 아랫면이고, 출력하는 것은 그 반대쪽 면입니다."),
		Hint:   msg.New("Give names to the indices of the top and the bottom, so that you cannot mix them up.", "윗면과 아랫면의 인덱스에 이름을 붙여 구별하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.shows = bottom }),
	},
		common.BoundOffByOne(), common.NegativeIndex(),
	}
}

func trading(trade func(cell, face form.Cell) (newCell, newFace form.Cell)) func(*rules) {
	return func(g *rules) { g.trade = trade }
}

// misrolling gets one command wrong.
func misrolling(wrong int, roll func(d *die, command int)) func(*rules) {
	return func(g *rules) {
		g.roll = func(d *die, command int) {
			if command == wrong {
				roll(d, command)
			} else {
				d.roll(command)
			}
		}
	}
}

func rollBackwards(d *die, command int) { d.roll(opposite(command)) }

func rollInPlace(d *die, command int) {
	front, back := sides(command)
	f := &d.faces
	f[top] = f[back]
	f[back] = f[bottom]
	f[bottom] = f[front]
	f[front] = f[top]
}
