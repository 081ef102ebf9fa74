package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// seconds is a flag that takes a duration such as 1m30s, or a number of seconds.
type seconds time.Duration

func (s *seconds) Type() string   { return "TIME" }
func (s *seconds) String() string { return time.Duration(*s).String() }

func (s *seconds) Set(text string) error {
	const longest = 1000 * time.Hour // far from overflow, also once it has been multiplied
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if d < 0 || d > longest {
		return strconv.ErrRange
	}
	*s = seconds(d)
	return err
}

// bounded is a flag that takes a whole number in a range.
type bounded struct {
	value     *int
	low, high int
}

func (b bounded) Type() string   { return "N" }
func (b bounded) String() string { return strconv.Itoa(*b.value) }

func (b bounded) Set(text string) (err error) {
	*b.value, err = strconv.Atoi(text)
	if err != nil || *b.value < b.low || *b.value > b.high {
		if b.high == anyNumber {
			return msg.New("it must be a whole number, at least %d", "%d 이상의 정수여야 합니다", b.low)
		}
		return msg.New("it must be a whole number from %d to %d", "%d 이상 %d 이하의 정수여야 합니다", b.low, b.high)
	}
	return nil
}

// size is the flag N, ROWSxCOLS or LAYERSxROWSxCOLS.
type size struct{ *puzzle.Request }

func (s size) Type() string   { return "N" }
func (s size) String() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Cols) }

func (s size) Set(text string) error {
	var sides []int
	for word := range strings.SplitSeq(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x") {
		side, err := strconv.Atoi(word)
		if err != nil {
			return err
		}
		if side < 1 {
			return msg.New("each side must be at least 1", "한 변은 한 칸 이상이어야 합니다")
		}
		sides = append(sides, side)
	}
	switch len(sides) {
	case 1:
		s.Size = gen.Size{Rows: sides[0], Cols: sides[0]}
	case 2:
		s.Size = gen.Size{Rows: sides[0], Cols: sides[1]}
	case 3:
		s.Size = gen.Size{Layers: sides[0], Rows: sides[1], Cols: sides[2]}
	default:
		return strconv.ErrSyntax
	}
	return nil
}
