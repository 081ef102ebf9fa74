package toolchain

import (
	"testing"

	"github.com/gridwave/gridwave/internal/source"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestOneJavaArrayMayTakeMostOfTheMemoryLimit(t *testing.T) {
	Tool(t, javac.names...)
	setup := newSetup(t)
	setup.MemoryMB = 128
	file := source.File{Name: "Main.java", Text: `public class Main {
		public static void main(String[] args) { System.out.println(new byte[100 << 20].length); }
	}`}
	p := Must(Named("Java").Build(t.Context(), file, setup))
	if err := p.runEmpty(t.Context(), false); err != nil {
		t.Error(err)
	}
}
