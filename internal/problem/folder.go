package problem

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// Metadata is what a folder's metadata.yaml says. All of it is optional.
type Metadata struct {
	Title        string            `yaml:"title"`
	Link         string            `yaml:"externalLink"`
	TimeMS       int               `yaml:"timeLimitMs"`
	MemoryMB     int               `yaml:"memoryLimitMb"`
	SpecialJudge bool              `yaml:"isSpecialJudge"` // several outputs are right
	OutputOnly   bool              `yaml:"outputOnly"`     // the one input is empty
	Languages    map[string]string `yaml:"codes"`          // by a file's name
}

const metadataFile = "metadata.yaml"

// Read returns the problem in a folder. If that cannot be read, the problem says so when it is used.
func Read(dir, name string) *Problem {
	p := New(name, Parts{})
	p.Dir = dir
	entries, err := os.ReadDir(dir)
	if err == nil {
		err = p.readMetadata()
	}
	p.failure = err
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); disk.IsFile(path) {
			p.add(path)
		}
	}
	// In name order sample_10 would come before sample_2.
	slices.SortStableFunc(p.Stored, func(a, b Stored) int { return a.rank() - b.rank() })
	return p
}

// rank puts the samples first, and among them a shorter number before a longer one.
func (s Stored) rank() int {
	if s.IsSample {
		return len(s.Path)
	}
	return math.MaxInt32
}

// add gives a file the role that its name says, if any.
func (p *Parts) add(path string) {
	name := filepath.Base(path)
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	isSource := toolchain.Of(name, false) != nil || filepath.Ext(name) == ".cs" // which is told as a language that we lack
	switch {
	case isSource && strings.HasPrefix(name, "correct"):
		p.Solutions = append(p.Solutions, path)
	case isSource && strings.HasPrefix(name, "generator"):
		p.Generators = append(p.Generators, path)
	case isSource && strings.HasPrefix(name, "singlegen"):
		p.Singles = append(p.Singles, path)
	case isSource && stem == "validator":
		p.Validator = path
	case isSource && stem == "checker":
		p.Checker = path
	case isSource || strings.Contains(name, ".out") || name[0] == '.': // none of these is an input
	case strings.HasPrefix(name, "testcase") || strings.Contains(name, ".in"):
		p.Stored = append(p.Stored, Stored{Path: path, IsSample: strings.HasPrefix(name, "sample")})
	}
}

// isProblem reports whether a folder with these files has a problem's programs or metadata.
func isProblem(entries []fs.DirEntry) bool {
	var parts Parts
	for _, entry := range entries {
		if entry.Name() == metadataFile {
			return true
		}
		if !entry.IsDir() {
			parts.add(entry.Name())
		}
	}
	return parts.Solutions != nil || parts.Validator != "" && parts.Generators != nil
}

func (p *Problem) readMetadata() error {
	const longestTimeMS, mostMemoryMB = 3_600_000, 1 << 20
	path := filepath.Join(p.Dir, metadataFile)
	text, err := ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = yaml.Unmarshal([]byte(text), &p.Metadata)
	}
	if err == nil && (p.TimeMS < 0 || p.TimeMS > longestTimeMS || p.MemoryMB < 0 || p.MemoryMB > mostMemoryMB) {
		err = msg.New("the time or memory limit is out of range", "시간 제한이나 메모리 제한이 허용 범위를 벗어났습니다")
	}
	if err != nil {
		p.Metadata = Metadata{}
		return p.fault(msg.New("%s cannot be read: %s", "%s 파일을 읽을 수 없습니다: %s", path, msg.Of(err)))
	}
	p.Title = term.SafeLine(p.Title)
	p.Link = term.SafeLine(p.Link)
	return nil
}

// Statement returns the folder's description.md, or "".
func (p *Problem) Statement() string {
	text, _ := ReadText(filepath.Join(p.Dir, "description.md")) // most have none
	return text
}

// StoredAnswer returns the answer that is kept beside an input, or beside a single generator.
func StoredAnswer(inputPath string) (answer string, ok bool) {
	dir, name := filepath.Split(inputPath)
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	for _, other := range []string{strings.Replace(name, ".in", ".out", 1), name + ".out", stem + ".out", stem + ".ans", numberedOutput(name)} {
		if other == name {
			continue
		}
		if text, err := ReadText(filepath.Join(dir, other)); err == nil {
			return scan.AsItLooks(text), true
		}
	}
	return "", false
}

// numberedOutput returns output1.txt for input1.txt. A bare output.txt is whatever a program last wrote.
func numberedOutput(name string) string {
	if strings.HasPrefix(name, "input.") {
		return name
	}
	return strings.Replace(name, "input", "output", 1)
}

// MostBytes is the most that an input may have. A generator may print no more either.
const MostBytes = 16 << 20

// ReadText returns an ordinary file with the line ends of a judge.
func ReadText(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", msg.New("%s: not an ordinary file", "%s: 일반 파일이 아닙니다", path)
	case info.Size() > MostBytes:
		return "", msg.Join(": ", msg.Raw(path), errTooLong())
	}
	raw, err := os.ReadFile(path)
	return withUnixLines(string(scan.Decode(raw))), err
}

func errTooLong() msg.Text {
	return msg.New("an input may have at most 16 MiB", "입력은 16 MiB 이하여야 합니다")
}

// withUnixLines also ends the last line.
func withUnixLines(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

// Text returns the input as it is in its file.
func (s Stored) Text() (string, error) {
	if s.InPage != nil {
		return s.InPage.Text(), nil
	}
	return ReadText(s.Path)
}
