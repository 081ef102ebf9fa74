package page

import (
	"regexp"
	"sync"
)

// pattern compiles on demand, so that no other command starts slower.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// respellings are replacements, which apply in order.
type respellings []struct {
	from func() *regexp.Regexp
	to   string
}

func (all respellings) apply(text string) string {
	for _, r := range all {
		text = r.from().ReplaceAllString(text, r.to)
	}
	return text
}
