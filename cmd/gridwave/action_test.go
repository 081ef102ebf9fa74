package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func TestTheActionAndItsExamplesLint(t *testing.T) {
	dir := t.TempDir()
	newRepository(t, dir) // actionlint finds a local action from the top of a repository
	action := ReadFile(Root("action.yml"))
	WriteFile(dir, "action.yml", action)
	for _, page := range []string{"repository.md", "repository.ko.md"} {
		workflow := blocksOf(filepath.Join("docs", page))[1].text
		WriteFile(dir, ".github/workflows/"+page+".yml", strings.Replace(workflow, "OWNER/gridwave@main", "./", 1))
	}
	// actionlint reads steps only in a workflow.
	_, steps, _ := strings.Cut(action, "  steps:\n")
	const head = `
on:
  workflow_call:
    inputs: {problems: {type: string}, lang: {type: string}, logic-only: {type: string}}
jobs:
  action:
    runs-on: ubuntu-latest
    steps:
`
	WriteFile(dir, ".github/workflows/steps.yml", head+steps)
	succeed(t, command(t.Context(), dir, Tool(t, "actionlint")))
}

// A study is a group's repository, in which the action's script runs.
type study struct {
	*testing.T
	dir string
	git func(...string) string
}

func newStudy(t *testing.T) study {
	if runtime.GOOS == "windows" {
		t.Skip("the action is for Linux")
	}
	NeedToolchain(t, "mine.py", toolchain.Named("Python"))
	t.Parallel()
	dir := Must(filepath.EvalSymlinks(t.TempDir()))
	return study{t, dir, newRepository(t, dir)}
}

func (s study) commit(name, text string) {
	WriteFile(s.dir, name, text)
	s.git("add", ".")
	s.git("commit", "--message", "A solution")
}

// check takes the variables that differ from a pull request's with no inputs.
func (s study) check(code int, variables ...string) (log, summary string) {
	temporary := s.TempDir()
	page := WriteFile(temporary, "page.md", "")
	step := command(s.Context(), s.dir, Tool(s, "bash"), Root("tools", "check-changed"))
	step.Env = append(step.Env, "RUNNER_TEMP="+temporary, "GITHUB_STEP_SUMMARY="+page, "GRIDWAVE_CACHE="+temporary)
	step.Env = append(step.Env, "SINCE=HEAD^", "PROBLEMS=", "REPORT_LANG=en", "LOGIC_ONLY=false")
	step.Env = append(step.Env, variables...)
	log = exitsWith(s.T, code, step)
	return log, ReadFile(page)
}

func TestTheActionChecksWhatHasChanged(t *testing.T) {
	OnlyLong(t)
	s := newStudy(t)
	s.commit("old_3055.py", "input(")
	s.commit("-1주차 $(x) 2468.py", ReadFile(Root("examples", "study", "week1", "BOJ_2468.py")))
	log, summary := s.check(1)
	if !strings.Contains(summary, "`-1주차 $(x) 2468.py` | WA") || strings.Contains(summary, "3055") {
		t.Errorf("the summary is:\n%s", summary)
	}
	token := regexp.MustCompile(`^::stop-commands::(\w{32})\n`).FindStringSubmatch(log)
	if token == nil || !strings.HasSuffix(log, "::"+token[1]+"::\n") {
		t.Errorf("the runner would obey what a program prints:\n%s", log)
	}

	s.commit("README.md", "Week 2")
	if _, summary := s.check(0); !strings.Contains(summary, "Nothing was checked") {
		t.Errorf("with no solution changed, the summary is:\n%s", summary)
	}
}

func TestTheActionChecksAllOfAFirstPushWithTheGroupsProblems(t *testing.T) {
	OnlyLong(t)
	s := newStudy(t)
	Must(0, os.CopyFS(filepath.Join(s.dir, "our problems", "90001"), os.DirFS(Root("examples", "problems", "towers"))))
	s.commit("BOJ_90001.py", ReadFile(Root("examples", "mine.py")))
	_, summary := s.check(1, "SINCE="+strings.Repeat("0", 40), "PROBLEMS=our problems")
	if !strings.Contains(summary, "`BOJ_90001.py` | WA") || strings.Contains(summary, "validator.py") {
		t.Errorf("the summary is:\n%s", summary)
	}
}
