package cache

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// noise does not compress, so an entry is about as large as its content.
func noise(seed byte, size int) []byte {
	content := make([]byte, size)
	Must(rand.NewChaCha8([32]byte{seed}).Read(content))
	return content
}

func TestAKeyTellsWhereOneIngredientEnds(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") || Key("a") != Key("a"[:1]) {
		t.Error("keys do not follow their ingredients")
	}
}

func TestADamagedOrDeletedEntryIsOnlyMissing(t *testing.T) {
	c := Cache{Dir: filepath.Join(t.TempDir(), "parts"), MostBytes: 1 << 20}
	key, content := Key("a"), noise(1, 5000)
	c.Put(key, content)
	if got, ok := c.Get(key); !ok || !bytes.Equal(got, content) {
		t.Fatal("the entry has not come back")
	}
	stored := []byte(ReadFile(filepath.Join(c.Dir, key)))
	stored[len(stored)/2]++
	WriteFile(c.Dir, key, string(stored))
	if _, ok := c.Get(key); ok {
		t.Error("a damaged entry was returned")
	}
	Must(0, os.RemoveAll(c.Dir))
	c.Put(key, content)
	if _, ok := c.Get(key); !ok {
		t.Error("the folder was not made again")
	}
}

func TestWhatWasUsedLongestAgoGoesFirst(t *testing.T) {
	c := Cache{Dir: t.TempDir(), MostBytes: 3500}
	foreign := WriteFile(c.Dir, "notes.txt", string(noise(9, 9000)))
	for i, name := range []string{"a", "b", "c"} {
		c.Put(Key(name), noise(byte(i), 1000))
		Must(0, os.Chtimes(filepath.Join(c.Dir, Key(name)), time.Time{}, time.Now().Add(time.Duration(i-5)*time.Hour)))
	}
	c.Get(Key("a"))
	c.Put(Key("d"), noise(4, 1000))
	for name, want := range map[string]bool{"a": true, "b": false, "c": true, "d": true} {
		if _, ok := c.Get(Key(name)); ok != want {
			t.Errorf("%s is kept: %v", name, ok)
		}
	}
	Must(os.Stat(foreign))
}

func TestAReaderBesideWritersGetsAllOrNothing(t *testing.T) {
	c := Cache{Dir: t.TempDir(), MostBytes: 120_000}
	var users sync.WaitGroup
	for range 4 {
		users.Go(func() {
			for n := range 30 {
				key, content := Key(fmt.Sprint(n%3)), noise(byte(n%3), 50_000)
				if got, ok := c.Get(key); ok && !bytes.Equal(got, content) {
					t.Error("half an entry")
				}
				c.Put(key, content)
			}
		})
	}
	users.Wait()
}
