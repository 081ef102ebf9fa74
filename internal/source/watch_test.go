package source

import (
	"fmt"
	"strings"
	"testing"
)

func TestAccessesAreFoundByTheirBrackets(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.c", "int d[4][2] = {{0, 1}}, e[2][2] = {0}; char g[5][5];", ""},
		{"a.c", "#define MARK(x) v[x][x] = 1", ""},
		{"a.c", `puts("a[i][j] = 1"); // b[i][j] = 2`, ""},
		{"a.c", "a[i][j] = b[i][j][k] += 2; c[i] = 1; d[i][j][k][l] = 1;", "a=2 b=3"},
		{"a.c", "++a[i][j]; b[i][j]--; *p[i][j] = 3; s->g[i][j] <<= 1;", "a=2 b=2 s->g=2"},
		{"a.c", `scanf("%d %d", &a[i][j], &b[i][j]); f(&c[i][j]);`, "a=2 b=2"},
		{"a.c", "if (a[i][j] <= 1 && !b[i][j] && d[k][0] == 1) x = f(c[i][j]);", "a?2 b?2"},
		{"a.cpp", "cin >> n >> a[i][j]; swap(b[i][j], c[y][x]); cout << d[i][j];", "a=2 b=2 c=2"},
		{"a.cpp", "a[i][j] = {y, x}; b.at(i).at(j) = 1; c[i][j].push_back(1); d[i][j].age++; n = e[i][j].size();", "a=2 b=2 c.2 d.2 e?2"},
		{"a.java", "int[][] a = new int[n][m]; this.b[i][j] = 1; c.get(i).set(j, 2); f().d[i][j] = 1;", "this.b=2 c=2"},
		{"a.js", "[a[i][j], b[i][j]] = [1, 2]; const f = c[i][j] => 1", "a=2 b=2 c?2"},
		{"a.py", "a[i][j], b[i][j] = 1, 2\nprint(c[i][j], end='')\nfor y in[p, q][k]: y = 1", "a=2 b=2 c?2"},
		{"a.py", "d[y, x] = 1\nseen.add((y, x))\ntrees[y, x].append(1)\nif d[y, x] == 1: pass", "d=1 seen+0 trees.1"},
	} {
		file := File{Name: c.name, Text: c.text}
		var got []string
		for _, a := range file.accesses() {
			sign := map[use]string{reads: "?", assigns: "=", alters: ".", adds: "+"}[a.use]
			got = append(got, fmt.Sprint(c.text[a.name.from:a.name.to], sign, len(a.indexes)))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: found %q, want %q", c.text, got, c.want)
		}
	}
}

func TestWatchedCopyKeepsItsLines(t *testing.T) {
	for _, name := range []string{"a.c", "a.cpp", "a.java", "a.js", "a.py"} {
		file := File{Name: name, Text: "a[\ni][j\n] =\n1;\nif (b[i][j] == 2) last;\n"}.WithFirstLine("#include <a>")
		watched, sites := file.Watched(8)
		if len(sites) != 2 || sites[0].Line != 1 || sites[1].Line != 5 || !strings.HasSuffix(watched.Line(5), "last;") {
			t.Errorf("%s has the sites %v in\n%s", name, sites, watched.Text)
		}
	}
}

func TestWatchingSurvivesAnyCutOfASource(t *testing.T) {
	const text = `x = ++a[b[i][j] = 1][j].c.get(1).set(2, scanf("", &d[i][j]), e[i][j] = f ? g[0][k]-- : 1); s.add(1), t[i][j], u = 1`
	for _, name := range []string{"a.c", "a.cpp", "a.java", "a.js", "a.py"} {
		for from := range len(text) {
			for _, part := range []string{text[from:], text[:from]} {
				if watched, _ := (File{Name: name, Text: part}).Watched(8); len(watched.Text) < len(part) {
					t.Errorf("%s: %q has become %q", name, part, watched.Text)
				}
			}
		}
	}
}
