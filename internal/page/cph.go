package page

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
)

// A cphFile is what the editor extension cph keeps of a problem, in .cph/.NAME_HASH.prob.
type cphFile struct {
	TimeLimit   float64 // in milliseconds
	MemoryLimit float64 // in MB
	Tests       []struct{ Input, Output string }
}

func isCph(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"tests"`)
}

func readCph(name, text string) (*Page, error) {
	var file cphFile
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return nil, msg.New("this cph file is damaged: %s", "cph 파일이 손상되었습니다: %s", err.Error())
	}
	p := &Page{Time: timeLimit(file.TimeLimit * float64(time.Millisecond)), MemoryMB: memoryLimit(file.MemoryLimit)}
	for i, test := range file.Tests {
		if strings.TrimSpace(test.Input) == "" { // a case that was added and never filled in
			continue
		}
		sample, err := ReadSample(name, strings.NewReader(test.Input))
		if err != nil {
			return nil, msg.New("test %d: %s", "%d번째 테스트: %s", i+1, msg.Of(err))
		}
		if strings.TrimSpace(test.Output) != "" {
			sample.Answer = &test.Output
		}
		p.addSample(sample)
	}
	return p, nil
}
