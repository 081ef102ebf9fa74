#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal input in its exact form."""

import json
import re
import sys
from collections import Counter
from typing import Any

Part = dict[str, Any]  # of the form

FORM: Part = json.loads(r"""THE FORM""")


class Lines:
    """The input, a line at a time."""

    def __init__(self, text: str) -> None:
        assert text.endswith("\n"), "no newline at the end"
        self.left = text[:-1].split("\n")[::-1]

    def take(self) -> str:
        assert self.left, "a line is missing"
        return self.left.pop()

    def words(self, count: int) -> list[str]:
        line = self.take()
        words = line.split(" ") if line else []
        assert len(words) == count, "the wrong count of words"
        return words


def number(word: str) -> int:
    assert re.fullmatch("0|-?[1-9][0-9]*", word), "not a number: " + word
    return int(word)


class Board:
    """One case, checked as it is read."""

    def __init__(self, lines: Lines) -> None:
        self.values: dict[str, int] = {}  # the latest of each field
        self.cells: list[int] = []
        self.points: list[tuple[int, int, Part]] = []
        for line in FORM["lines"]:
            if line["isGrid"]:
                self.read_grid(lines, FORM["grid"])
            else:
                self.read_entries(lines, line)
        rows, cols = self.term(FORM["rows"]), self.term(FORM["cols"])
        for row, col, line in self.points:
            assert 0 <= row < rows and 0 <= col < cols, "a point off the board"
            if line["on"] is not None:
                assert self.cells[row * cols + col] == line["on"], "a misplaced point"

    def term(self, term: Part) -> int:
        return self.values[term["name"]] if term["name"] else int(term["number"])

    def read_grid(self, lines: Lines, grid: Part) -> None:
        rows, cols = self.term(FORM["rows"]), self.term(FORM["cols"])
        for index in range(self.term(FORM["layers"]) * rows):
            words = lines.words(cols) if grid["spaced"] else list(lines.take())
            assert len(words) == cols, "a row of the wrong length"
            value = {w: ord(w) if grid["letters"] else number(w) for w in set(words)}
            row = [value[word] for word in words]
            edge = row if index % rows in (0, rows - 1) else [row[0], row[-1]]
            assert grid["border"] is None or set(edge) == {grid["border"]}, "the border"
            self.cells += row
        assert grid["first"] in (None, self.cells[0]), "the first cell"
        is_first = len(self.cells) == 1 and grid["first"] is not None
        assert is_first or grid["last"] in (None, self.cells[-1]), "the last cell"
        tally, known = Counter(self.cells), 0
        for span in grid["spans"]:
            count = sum(n for v, n in tally.items() if span["low"] <= v <= span["high"])
            assert self.term(span["least"]) <= count, "too few cells of a kind"
            assert count <= self.term(span["most"]), "too many cells of a kind"
            known += count
        assert known == len(self.cells), "an unknown cell"

    def read_entries(self, lines: Lines, line: Part) -> None:
        entries = self.values[line["count"]] if line["count"] else 1
        width = sum(2 if field["kind"] == "point" else 1 for field in line["fields"])
        words = lines.words(entries * width)[::-1] if line["inline"] else []
        firsts = []
        for _ in range(entries):
            if not line["inline"]:
                words = lines.words(width)[::-1]
            values = [self.read_field(words, field, line) for field in line["fields"]]
            points = [value for value in values if len(value) == 2]
            assert not line["apart"] or len(set(points)) == len(points), "equal points"
            firsts.append(values[0])
        if line["distinct"] or line["rising"]:
            assert len(set(firsts)) == len(firsts), "a repeated entry"
        assert not line["rising"] or firsts == sorted(firsts), "entries out of order"

    def read_field(self, words: list[str], field: Part, line: Part) -> tuple[int, ...]:
        """Takes the field's words from the end of the list."""
        if field["kind"] == "letter":
            letter = words.pop()
            assert letter in list(field["letters"]), "an unknown letter"
            return (ord(letter),)
        value = number(words.pop())
        if field["kind"] == "point":
            row, col = value - field["base"], number(words.pop()) - field["base"]
            if field["colFirst"]:
                row, col = col, row
            self.points.append((row, col, line))
            return row, col
        in_range = self.term(field["low"]) <= value <= self.term(field["high"])
        assert in_range, field["name"] + " is out of range"
        self.values[field["name"]] = value
        return (value,)


def read_cases(lines: Lines, cases: Part) -> None:
    if cases["end"]:
        count = 0
        while lines.left[-1:] != [cases["end"]]:
            Board(lines)
            count += 1
        lines.take()
    else:
        count = number(lines.words(1)[0])
        for _ in range(count):
            Board(lines)
    assert 1 <= count <= cases["most"], "too few or too many cases"


def main() -> None:
    lines = Lines(sys.stdin.buffer.read().decode("ascii"))
    if FORM["cases"]:
        read_cases(lines, FORM["cases"])
    else:
        Board(lines)
    assert not lines.left, "text after the end"
    sys.exit(42)


main()
