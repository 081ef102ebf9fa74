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

func TestEachJudgesProblemHasItsOwnKey(t *testing.T) {
	for path, want := range map[string]string{
		"kim/BOJ_1844.py": "1844",
		"kim/1844.py":     "1844",
		"프로그래머스/2/87694. 아이템 줍기/a.py": "87694 programmers",
		"lee/PGS_87694.java":                                   "87694 programmers",
		"SWEA/1249.java":                                       "1249 elsewhere",
		"leetcode/1249.java":                                   "1249 leetcode",
		"kim/0200-number-of-islands/solution.py":               "200 leetcode",
		"kim/0200-number-of-islands/0200-number-of-islands.py": "200 leetcode",
		"LeetCode/200. Number of Islands/lee.java":             "200 leetcode",
		"week3/LC_200.py":                                      "200 leetcode",
		"leetcode/1091-shortest-path-in-binary-matrix/a.py":    "1091 leetcode",
		"leetcode/week3/islands.py":                            "",
		"leetcode/12/islands.py":                               "",
		"0412-study/a.py":                                      "",
	} {
		if got, _ := ProblemOfPath(path); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
