package main

import (
	"strings"
	"testing"
)

func TestShowSaysWhichLanguagesGetExtraTime(t *testing.T) {
	for name, want := range map[string]string{
		"trees": "512 MB. Only these languages get more time: PyPy 1.3 s, Python 1.3 s. Sample",
		"pipe":  "512 MB. No language gets extra time. Sample",
		"lab":   "512 MB. Sample",
	} {
		shown := strings.Join(strings.Fields(gridwave(t, "", "show", name)), " ")
		if !strings.Contains(shown, want) {
			t.Errorf("%s: %s", name, shown)
		}
	}
}
