package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// wrapping is the near miss of an answer that is kept in so many bits, signed or not.
func wrapping(bits int) miss {
	values := int64(1) << bits
	holds := func(number int64) bool { return -values/2 <= number && number < values }
	isRightOrWrapped := func(want, got string) bool {
		right, isNumber := numberOf(want)
		printed, isNumberToo := numberOf(got)
		return got == want || isNumber && isNumberToo && holds(printed) && right != printed && (right-printed)%values == 0
	}
	return miss{
		mistake: numberWraps(bits, values),
		fits: func(t trial.Trial) bool {
			return slices.EqualFunc(strings.Fields(t.Answer), strings.Fields(t.Output), isRightOrWrapped)
		},
		mayPass: func(answer string) bool {
			return !slices.ContainsFunc(strings.Fields(answer), func(word string) bool {
				number, isNumber := numberOf(word)
				return isNumber && !holds(number)
			})
		},
	}
}

func numberOf(word string) (number int64, ok bool) {
	number, err := strconv.ParseInt(word, 10, 64)
	return number, err == nil
}

func numberWraps(bits int, values int64) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "number-wraps",
		Title: msg.New("Large answers overflow, as if they were stored in %d bits", "답이 크면 %d비트 자료형에 담은 것처럼 오버플로가 납니다", bits),
		Why:   msg.New("Each wrong number differed from the right one by a multiple of %d.", "틀린 값은 모두 정답과 %d의 배수만큼 차이가 났습니다.", values),
		Hint: msg.New("Check the type of each variable and array that the answer passes through, and use a wider one.",
			"답이 거쳐 가는 변수와 배열의 자료형을 확인하고, 더 큰 자료형을 쓰세요."),
	}
}
