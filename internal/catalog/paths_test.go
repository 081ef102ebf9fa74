package catalog

import (
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestAPathNamesItsPuzzle(t *testing.T) {
	for path, want := range map[string]string{
		"week3/민수/BOJ_16236.py":             "shark",
		"19238_지영.cpp":                      "taxi",
		"백준/Gold/3055. 탈출/탈출.py":            "escape",
		`BOJ\[14503] 로봇 청소기\kim\Main.java`:  "robot",
		"bfs/07576-토마토/a.py":                "tomato",
		"problems/7569번： 토마토/a.py":          "crates",
		"jo/16236.py":                       "shark",
		"boj2178v2.cpp":                     "maze",
		"12100_2048(easy)/s2.py":            "merge",
		"2022/0714/BOJ_2048Easy_kim.java":   "merge?",
		"2023_10/1012/BOJ_2667.java":        "houses",
		"2023/0925/BOJ_1012.java":           "cabbage",
		"2023/0925/1012_유기농배추.java":         "cabbage",
		"2023/0925/1012.java":               "cabbage?",
		"week3/Main2178.java":               "maze",
		"2178try2.py":                       "maze",
		"week1b2178.py":                     "maze",
		"2178bfs.py":                        "maze",
		"week3boj2178kim.py":                "maze",
		"boj/2206.py":                       "smash",
		"[16236] 아기 상어/kim9505/Main.java":   "shark?",
		"bfs/2206/Main.java":                "smash?",
		"SWEA_and_BOJ/week1/P_14500.java":   "tetromino",
		"swea/week1/boj_14500.java":         "tetromino",
		"CSES/graphs/1194.cpp":              "monsters",
		"graphs/Monsters.cpp":               "monsters?",
		"2023.03.31/kim/연구소3.py":            "virus?",
		"2022/11.17/연구소 3.kt":               "virus?",
		"16주차_말이되고픈원숭이.py":                  "monkey?",
		"week2/불!.py":                       "fire?",
		norm.NFD.String("kim/아기 상어/main.c"): "shark?",

		"프로그래머스/2/1844.\u2005게임\u2005맵\u2005최단거리/풀이.py": "camp",
		"프로그래머스/3/67259. ［카카오 인턴］ 경주로 건설/a.py":          "raceway",
		"programmers/1844.py":      "camp",
		"pgs169199.js":             "ricochet",
		"week2/1844_게임맵최단거리.py":    "camp",
		"154540/무인도 여행.kt":         "rations",
		"PGS_미로탈출.java":            "lever?",
		"프로그래머스_미로 탈출.py":          "lever?",
		"［카카오 인턴］ 경주로 건설.py":       "raceway?",
		"미로 탈출.py":                 "lever?",
		"1844.py":                  "",
		"159993.py":                "",
		"BOJ_1844.py":              "",
		"백준/미로 탈출.py":              "",
		"14923_미로탈출.py":            "",
		"programmers/미로 탈출 명령어.py": "",
		"programmers/2178.py":      "",
		"programmers/아기 상어.py":     "",

		"tools/chunk.a7576f.py":         "",
		"dist/3fa7576.js":               "",
		"2023_10/1012/film.java":        "",
		"20231012/a.py":                 "",
		"2023-10-12/a.py":               "",
		"1012/BOJ_1000.py":              "",
		"2206/1012_SWEA_2112.java":      "",
		"SWEA/D4/1261/Solution.java":    "",
		"programmers/17070.py":          "",
		"프로그래머스/2/1987. 알파벳/a.py":       "",
		"leetcode/1012-digits.py":       "",
		"1194.cpp":                      "",
		"BOJ/1194/Monsters.cpp":         "",
		"CSES/1012.cpp":                 "",
		"다음 알파벳/a.py":                   "",
		"다음_알파벳.py":                     "",
		"알파벳 개수/a.py":                   "",
		"이상한 알파벳.py":                    "",
		"알파벳_김철수.py":                    "letters?",
		"백준 알파벳 풀이.py":                  "letters?",
		"지영_아기상어.py":                    "shark?",
		"미로_탈출_명령어.py":                  "",
		"algospot_FENCE.cpp":            "",
		"162360.py":                     "",
		"토마토.py":                        "",
		"불.py":                          "",
		"백준/Gold/2636. 치즈/치즈.py":        "",
		"연구소 2.py":                      "",
		"벽부수고이동하기4.py":                  "",
		"16236/notes/BOJ_1000/main.cpp": "",
		"dice/snake.py":                 "",
	} {
		clue, got := OfPath(path), ""
		if clue.Puzzle != nil {
			got = clue.Puzzle.Name
		}
		if clue.Weak {
			got += "?"
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
