package toolchain

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestAToolchainIsReadableAndWhatLiesBesideItIsNot(t *testing.T) {
	home := Must(filepath.EvalSymlinks(t.TempDir()))
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Setenv("LD_LIBRARY_PATH", strings.Join([]string{".", home, filepath.Dir(home)}, string(filepath.ListSeparator)))
	WriteFile(home, "conda/envs/java/conda-meta/history", "")
	for _, c := range []struct{ program, needed, private string }{
		{".pyenv/versions/3.12/bin/python3", ".pyenv/versions/3.12/lib/python3.12/os.py", ".ssh/id_rsa"},
		{".nvm/versions/node/v22/bin/node", ".nvm/versions/node/v22/lib/node/x.js", ".nvm/versions/node/v22/etc/npmrc"},
		{"conda/envs/java/lib/jvm/bin/java", "conda/envs/java/lib/libz.so", "conda/.condarc"},
		{".local/bin/python3", ".local/lib/python3.12/os.py", ".local/share/keyrings/login"},
		{".cargo/bin/rustc", ".cargo/bin/rustc", ".cargo/credentials.toml"},
		{"study/bin/python3", "study/pyvenv.cfg", "study/.env"},
		{"node", "node", "notes.txt"},
	} {
		p := &Executable{dir: t.TempDir(), runtime: installation{path: WriteFile(home, c.program, ""), packages: []string{"", home}}}
		mayRead := func(name string) bool {
			return slices.ContainsFunc(p.Confinement("").Readable, func(allowed string) bool {
				below, err := filepath.Rel(allowed, filepath.Join(home, name))
				return !filepath.IsAbs(allowed) || err == nil && filepath.IsLocal(below)
			})
		}
		if !mayRead(c.needed) || mayRead(c.private) {
			t.Errorf("%s: %v", c.program, p.Confinement("").Readable)
		}
	}
}

func TestTheJVMsSettingsGiveItsHomeAndVersion(t *testing.T) {
	const settings = "Property settings:\r\n    java.class.path = \r\n    java.home = /jdk 8/jre\r\n    java.library.path = /a\r\n        /b\r\n\r\n"
	for _, banner := range []string{settings + "javac 1.8.0\r\n", "javac 1.8.0\n" + settings} {
		if got := readBanner("shim", banner); got.version != "javac 1.8.0" || !slices.Equal(got.prefixes, []string{"/jdk 8/jre"}) {
			t.Errorf("%+v", got)
		}
	}
}

// On Windows the file of an earlier look may still be there, held by a virus scanner.
func TestAFileThatCannotBeDeletedIsNoFullDisk(t *testing.T) {
	root := t.TempDir()
	WriteFile(root, "room/held", "")
	if err := CheckRoom(root); err != nil {
		t.Error(err)
	}
}
