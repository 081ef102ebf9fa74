package page

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/grid"
	. "github.com/gridwave/gridwave/internal/testkit"
)

const savedPage = `<html><head><title>입력</title><script>let a = "<p>예제 입력 9</p>";</script></head><body>
<table><tr><th>시간 제한</th><th>메모리 제한</th></tr><tr><td>0.5 초</td><td>128 MB</td></tr></table>
<h2>입력</h2><p>첫째 줄에 N이 주어진다. (0 &lt; N &le; 10<sup>3</sup>)</p>
<h2>예제 입력 1
<button>복사</button></h2><pre>2
&lt;&gt;
v^
</pre><h2>예제 출력 1</h2><pre>7
</pre></body></html>`

func summary(p *Page) string {
	text := ""
	for _, sample := range p.Samples {
		text += fmt.Sprintf("%d:%q", sample.Lines[0].Number, sample.Text())
		if sample.Answer != nil {
			text += fmt.Sprintf("=%q", strings.TrimSpace(*sample.Answer))
		}
	}
	return fmt.Sprint(text, " ", p.Time, " ", p.MemoryMB, " ", p.Statement != nil)
}

func TestSamplesAreFoundInEveryKindOfFile(t *testing.T) {
	for text, want := range map[string]string{
		"2\n1 2\n": `1:"2\n1 2\n" 0s 0 false`,
		"예제 입력 1\n5\n예제 출력 1\n9\n": `2:"5\n"="9" 0s 0 false`,
		"예제 입력 1\r\n5\r\n예제 출력 1\r\n9\r\n예제 입력 2\r\n1\r\n2\r\n\r\n3\r\n예제 출력 2\r\n8\r\n이유는 이렇다.\r\n": `2:"5\n"="9"6:"1\n2\n\n3\n"="8" 0s 0 false`,
		"입력\nN M\nN은 9 이하이다.\n출력\n답을 쓴다.\n예제 입력 1\n1 2\n":                                            `7:"1 2\n" 0s 0 true`,
		savedPage: `5:"2\n<>\nv^\n"="7" 500ms 128 true`,
		"[입력]\n첫 줄에 T가 주어진다.\n[출력]\n답을 쓴다.\n입력\n1\n# .\n출력\n#1 3\n":                                                            `6:"1\n# .\n"="#1 3" 0s 0 true`,
		"Time limit: 1.00 s\nMemory limit: 512 MB\nInput\nThe first line has n.\nExample\nInput:\n3\nOutput:\nIt is 3 long.\n": `7:"3\n"="It is 3 long." 1s 512 true`,
		`{"name":"A","timeLimit":3000,"memoryLimit":256,"tests":[{"input":"1 2\n","output":"3\n"},{"input":"","output":""}]}`:  `1:"1 2\n"="3" 3s 256 false`,
	} {
		if got := summary(Must(Read("page", strings.NewReader(text)))); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestBoundsAsStatementsPutThem(t *testing.T) {
	for sentence, want := range map[string]string{
		"N, M (2 ≤ N, M ≤ 50)이 주어진다.":               "N≥2 N≤50 M≥2 M≤50",
		"(1 ≤ r ≤ R, 0 < K < 10^5)":                 "r≥1 r≤R R≥1 R≥r K≥1 K≤99999",
		"N은 1 이상 100 이하이다.":                         "N≥1 N≤100",
		"N과 M은 50보다 작거나 같은 자연수이고, K는 N-1보다 크거나 같다.": "N≥1 N≤50 M≥1 M≤50 K≥N-1",
		"크기 N(100이하의 자연수)이 주어진다.":                   "N≥1 N≤100",
		"각 칸의 높이는 10만을 넘지 않는 음이 아닌 정수이다.":           "각 칸의 높이≥0 각 칸의 높이≤100000",
		`$|x| \le 10^{9}$`: "x≥-1000000000 x≤1000000000",
		"The integer n is at least 3 and at most 1 000 000.": "n≥3 n≤1000000",
	} {
		p := Must(Read("page", strings.NewReader("입력\n"+sentence+"\n출력\n답\n")))
		var got []string
		for _, b := range p.Statement.Bounds {
			if b.Low != nil {
				got = append(got, b.Name+b.Subject+"≥"+b.Low.String())
			}
			if b.High != nil {
				got = append(got, b.Name+b.Subject+"≤"+b.High.String())
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %v", sentence, got)
		}
	}
}

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("a", MaxBytes+1):                             "at most 2 MiB",
		"입력\n" + strings.Repeat("N이 주어진다.\n", 5000):                 "64 KiB of text",
		"입력\nN이 주어진다.\n예제 입력 1\n" + strings.Repeat("1 2\n", 20_000): "line 4, column 1: a sample may have at most 64 KiB",
		`{"tests": [`: "damaged",
	} {
		if _, err := Read("page", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}

// Whatever the text, there is an error in both languages, or samples that have lines.
func FuzzRead(f *testing.F) {
	f.Add(savedPage)
	f.Add("입력\n첫째 줄에 $N_i$ (1 ≤ 높이 ≤ 2N², |x| < 1e9)과 M은 3 이상이다.\n제한\n1 ≤ N×M ≤ 10만\n예제 입력 1\n```\n1\n```\n예제 출력 1\n2")
	f.Add("Input\nThe next n lines contain m integers between 0 and k.\nSample Input\n1\nSample Output\n2")
	f.Add(`{"timeLimit":1e99,"tests":[{"input":"1","output":"2"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Read("page", strings.NewReader(text))
		if fault, ok := errors.AsType[*grid.Error](err); ok && fault.Line < 1 {
			t.Fatal(err)
		}
		if err != nil {
			return
		}
		for _, sample := range p.Samples {
			if len(sample.Lines) == 0 || p.Time < 0 || p.Time > time.Minute {
				t.Fatal(summary(p))
			}
		}
	})
}
