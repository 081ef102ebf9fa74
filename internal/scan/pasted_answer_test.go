package scan

import (
	"strings"
	"testing"
)

func TestAPastedAnswerIsFoundAndNothingElse(t *testing.T) {
	for pasted, want := range map[string]string{
		"2\n1 2\n": "",
		"예제 입력 1\n2\n1 2\n예제 출력 1\n":                  "",
		"예제 입력 1 복사\r\n2\r\n예제 출력 1 복사\r\n3 4 \r\n5":  "3 4\n5",
		"2\n\n예제 출력 1\n\nYES\n\n힌트\n1에서 2로 간다.\n":     "YES",
		"```\n2\n```\nOutput:\n```\n7\n```\nThanks\n": "7",
		"Input\n2\nOutput: 7\nExplanation: it is 7\n": "7",
	} {
		if got := PastedAnswer(strings.NewReader(pasted)); got != want {
			t.Errorf("%q: got %q, want %q", pasted, got, want)
		}
	}
}
