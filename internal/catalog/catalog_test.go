package catalog

import (
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestNamesLeadToOnePuzzle(t *testing.T) {
	for name, want := range map[string]string{
		"1194": "monsters", "7569": "crates", "BOJ 7576": "tomato", "2178번": "maze", "미로탐색": "maze",
		"https://www.acmicpc.net/problem/17144": "dust", "연구소": "lab", "연구소 3": "virus", "2048 (Easy)": "merge",
		"1844": "camp", "programmers 1844": "camp", "pgs1844": "camp", "프로그래머스1844": "camp", "미로 탈출": "lever",
		"https://school.programmers.co.kr/learn/courses/30/lessons/67259?language=python3": "raceway",
	} {
		if got := Must(Find(name)).Name; got != want {
			t.Errorf("%s leads to %s, want %s", name, got, want)
		}
	}
}

func TestOtherNamesAreNotGuessedAt(t *testing.T) {
	for name, want := range map[string]string{
		"토마토":      "Which of these do you mean: tomato (7576), crates (7569)?",
		"토마도":      "Did you mean tomato, crates?",
		"boj 1194": "gridwave list", // another puzzle on that judge
		"boj 1844": "gridwave list",
		"pgs 2178": "gridwave list",
		"2636":     "gridwave list",
		"21780":    "gridwave list",
	} {
		if _, err := Find(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
