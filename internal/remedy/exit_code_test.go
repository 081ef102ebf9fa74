package remedy

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/toolchain"
)

func TestAnExitCodeIsToldInTheLanguagesWords(t *testing.T) {
	if hint := exitCode(toolchain.Named("Python")).Hint.En; !strings.Contains(hint, "sys.exit(0)") || strings.Contains(hint, "main") {
		t.Error(hint)
	}
	for _, language := range toolchain.All {
		if language.Exit() == "" {
			t.Errorf("%s has no way to exit", language.Name)
		}
	}
}
