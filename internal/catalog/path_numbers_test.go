package catalog

import "testing"

func TestTheLikeliestNumberOfAPath(t *testing.T) {
	for path, want := range map[string]PathNumber{
		"BOJ_17143.py":            {"17143", false},
		"백준/Gold/17143. 낚시왕/a.py": {"17143", false},
		"백준/1018.py":              {"1018", false},
		"week3/17143.py":          {"17143", true},
		"17143/kim1234.py":        {"17143", true},
		"boj/1021/Main17143.java": {"17143", false},
		"boj/1021/Main.java":      {"1021", true},
		"boj/2021/1021/Main.java": {},
		"boj/0412/a.py":           {},
		"boj/20231012.py":         {},
		"SWEA/1249.java":          {},
		"삼성sw_expert/1949.cpp":    {},
		"cses/1192.cpp":           {},
	} {
		if got := NumberOfPath(path); got != want {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
}

func TestANumberIsTakenOutOfAName(t *testing.T) {
	for name, want := range map[string]string{
		"17143": "17143", "BOJ_17143": "17143", "17143번": "17143", "https://www.acmicpc.net/problem/17143": "17143", "swea1249": "", "42": "",
	} {
		if got := BaekjoonNumber(name); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
