package main

import (
	"testing"

	"golang.org/x/text/encoding/korean"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// Each program prints 7 only if its Hangul keeps what a program can depend on: 행 and 열 are
// two names, as are 똠 and 똡, whose second bytes are ASCII letters; a character literal is
// one character; and a string has its length. As UTF-8, the bytes of 크 would be one letter.
var hangulPrograms = []struct{ file, tool, source string }{
	{"a.py", "python3", `# -*- coding: cp949 -*-
행, 열, 똠, 똡, 크기 = 1, 2, 3, 4, len("상하좌우") # 주석
print(f"{열 - 행 + 똡 - 똠 + 크기 + '상하'.index('하')}")`},
	{"a.c", "gcc", `#include <stdio.h>
int 행 = 1, 열 = 2, 똠 = 3, 똡 = 4; // 주석
int main() { int 크기 = sizeof(L"상하좌우") / sizeof(L'상') - 1; printf("%d", 열 - 행 + 똡 - 똠 + 크기 + (L'상' != L'하')); }`},
	{"a.cpp", "g++", `#include <cstdio>
int 행 = 1, 열 = 2, 똠 = 3, 똡 = 4; /* 주석 */
int main() { int 크기 = sizeof(U"상하좌우") / 4 - 1; printf("%d", 열 - 행 + 똡 - 똠 + 크기 + (U'상' != U'하')); }`},
	{"a.js", "node", "const 행 = 1, 열 = 2, 똠 = 3, 똡 = 4, 크기 = '상하좌우'.length; // 주석\n" +
		"console.log(`${열 - 행 + 똡 - 똠 + 크기 + '상하'.indexOf('하')}`);"},
	{"Main.java", "javac", `package 백준.골드; // 주석
public class 아기상어 { public static void main(String[] a) {
int 행 = 1, 열 = 2, 똠 = 3, 똡 = 4, 크기 = "상하좌우".length();
System.out.println(열 - 행 + 똡 - 똠 + 크기 + "상하".indexOf('하')); } }`},
	{"a.kt", "kotlinc", `fun main() { // 주석
val 행 = 1; val 열 = 2; val 똠 = 3; val 똡 = 4; val 크기 = "상하좌우".length
println("${열 - 행 + 똡 - 똠 + 크기 + "상하".indexOf('하')}") }`},
	{"a.go", "go", `package main // 주석
import ("fmt"; "slices")
func main() { 행, 열, 똠, 똡, 크기 := 1, 2, 3, 4, len([]rune("상하좌우"))
fmt.Println(열 - 행 + 똡 - 똠 + 크기 + slices.Index([]rune("상하"), '하')) }`},
	{"a.rs", "rustc", `fn main() { // 주석
let (행, 열, 똠, 똡, 크기) = (1, 2, 3, 4, "상하좌우".chars().count());
println!("{}", 열 - 행 + 똡 - 똠 + 크기 + "상하".chars().position(|c| c == '하').unwrap()); }`},
}

func TestSourcesInCP949RunAsTheyWereWritten(t *testing.T) {
	t.Parallel()
	for i, program := range hangulPrograms {
		t.Run(program.file, func(t *testing.T) {
			if i >= 2 {
				OnlyLong(t)
			}
			t.Parallel()
			Tool(t, program.tool)
			dir := t.TempDir()
			source := WriteFile(dir, program.file, Must(korean.EUCKR.NewEncoder().String(program.source)))
			WriteFile(dir, "sample.out", "7\n")
			// This builds the program, and fails unless it prints the sample's answer.
			gridwave(t, "", "form", WriteFile(dir, "sample.in", "3 4\n"), "--ref", source)
		})
	}
}
