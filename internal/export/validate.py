#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal input in its exact form."""

import json
import operator
import re
import sys
from collections import Counter
from collections.abc import Callable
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

    def characters(self, count: int) -> list[str]:
        line = self.take()
        assert len(line) == count, "a row of the wrong length"
        return list(line)


def number(word: str) -> int:
    assert re.fullmatch("0|-?[1-9][0-9]*", word), "not a number: " + word
    return int(word)


OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "^": operator.pow,
    "min": min,
    "max": max,
}


class Board:
    """One case, checked as it is read."""

    def __init__(self, lines: Lines) -> None:
        self.numbers: dict[str, int] = {}  # the latest of each field
        self.latest: dict[str, Any] = {}  # likewise: a word, or a row and a column
        self.cells: list[int] = []
        self.points: list[tuple[int, int, Part]] = []
        for index, line in enumerate(FORM["lines"]):
            if line["other"]:
                self.read_grid(lines, line, line["other"])
            elif line["isGrid"]:
                self.cells = self.read_grid(lines, line, FORM["grid"])
            elif line["fields"]:
                self.read_entries(lines, line)
            elif lines.left or not are_blank(FORM["lines"][index:]):
                lines.words(0)
                assert lines.left or not are_blank(FORM["lines"][index:]), "a last gap"
        rows, cols = self.term(FORM["rows"]), self.term(FORM["cols"])
        for row, col, line in self.points:
            assert 0 <= row < rows and 0 <= col < cols, "a point off the board"
            if line["on"]:
                cell = self.cells[row * cols + col]
                is_on = any(r["low"] <= cell <= r["high"] for r in line["on"])
                assert is_on, "a misplaced point"

    def term(self, term: Part) -> int:
        if "formula" in term:
            formula = term["formula"]
            left, right = self.term(formula["left"]), self.term(formula["right"])
            return OPERATORS[formula["operator"]](left, right)
        return self.numbers[term["name"]] if term["name"] else int(term["number"])

    def read_grid(self, lines: Lines, line: Part, grid: Part) -> list[int]:
        rows, cols = self.term(line["down"]), self.term(line["across"])
        cells: list[int] = []
        for index in range(self.term(line["layers"]) * rows):
            has_gaps = grid["gaps"] and not FORM["layouts"]
            if has_gaps and index > 0 and index % rows == 0:
                lines.words(0)
            words = lines.words(cols) if grid["spaced"] else lines.characters(cols)
            value = {w: ord(w) if grid["letters"] else number(w) for w in set(words)}
            row = [value[word] for word in words]
            edge = row if index % rows in (0, rows - 1) else [row[0], row[-1]]
            assert grid["border"] is None or set(edge) == {grid["border"]}, "the border"
            cells += row
        assert grid["first"] in (None, cells[0]), "the first cell"
        is_first = len(cells) == 1 and grid["first"] is not None
        assert is_first or grid["last"] in (None, cells[-1]), "the last cell"
        tally, known = Counter(cells), 0
        for span in grid["spans"]:
            high = self.term(span["top"]) if span["top"] else span["high"]
            count = sum(n for v, n in tally.items() if span["low"] <= v <= high)
            assert self.term(span["least"]) <= count, "too few cells of a kind"
            assert count <= self.term(span["most"]), "too many cells of a kind"
            known += count
        assert known == len(cells), "an unknown cell"
        return cells

    def read_entries(self, lines: Lines, line: Part) -> None:
        across = self.term(line["across"])
        width = sum(2 if field["kind"] == "point" else 1 for field in line["fields"])
        take = lines.characters if line["packed"] else lines.words
        keys: set[str] = set()
        before: dict[str, int] = {}  # the numbers of the entry before
        for _ in range(self.term(line["down"])):
            words = take(across * width)[::-1]
            while words:
                for field in line["fields"]:
                    self.read_field(words, field, line)
                    self.check_relations(field, keys, before)

    def check_relations(
        self, field: Part, keys: set[str], before: dict[str, int]
    ) -> None:
        name = field["name"]
        for other in field["apart"] or []:
            assert self.latest[other] != self.latest[name], "equal values"
        if field["key"]:
            key = repr([(part, self.latest[part]) for part in field["key"]])
            assert key not in keys, "a repeated entry"
            keys.add(key)
        if field["rising"]:
            value = self.numbers[name]
            assert name not in before or before[name] < value, "entries out of order"
            before[name] = value

    def read_field(self, words: list[str], field: Part, line: Part) -> None:
        """Takes the field's words from the end of the list."""
        kind, word = field["kind"], words.pop()
        self.latest[field["name"]] = word
        if kind == "letter":
            assert word in list(field["letters"]), "an unknown letter"
        elif kind == "choice":
            assert word in field["choices"], "an unknown choice"
        elif kind == "word":
            is_made = set(word) <= set(field["letters"]) and self.has(field, len(word))
            assert is_made or word in (field["choices"] or []), "a wrong word"
        elif kind == "point":
            self.read_point([word, words.pop()], field, line)
        else:
            value = number(word)
            assert self.has(field, value), field["name"] + " is out of range"
            assert field["parity"] in ("", "odd" if value % 2 else "even"), "the parity"
            self.numbers[field["name"]] = value

    def has(self, field: Part, value: int) -> bool:
        return self.term(field["low"]) <= value <= self.term(field["high"])

    def read_point(self, words: list[str], field: Part, line: Part) -> None:
        row, col = (number(word) - field["base"] for word in words)
        if field["colFirst"]:
            row, col = col, row
        if field["after"]:
            top, left = self.latest[field["after"]]
            assert top <= row and left <= col, "points out of order"
        self.latest[field["name"]] = row, col
        self.points.append((row, col, line))


TYPES = {"number": int, "boolean": bool, "string": str}


class Argument:
    """One argument of a function, spelt again as lines of text."""

    def __init__(self, text: str, layout: Part) -> None:
        value = json.loads(text)
        assert json.dumps(value, separators=(",", ":")) == text, "not the exact form"
        self.layout = layout
        self.line: Part = FORM["lines"][layout["line"]]
        self.lengths: list[tuple[Part, int]] = []  # of each list: wanted, and found
        self.rows = self.rows_of(value, layout["lengths"] or [])

    def rows_of(self, value: Any, lengths: list[Part]) -> list[str]:
        if not lengths:
            return [self.words_of(value)]
        is_string = self.layout["packed"] and len(lengths) == 1
        assert type(value) is (str if is_string else list), "the wrong nesting"
        self.lengths.append((lengths[0], len(value)))
        if is_string:
            return [str(value)]
        rows = [row for item in value for row in self.rows_of(item, lengths[1:])]
        is_one_row = len(lengths) == 1 and not is_one(self.line["across"])
        return [" ".join(rows)] if is_one_row else rows

    def words_of(self, value: Any) -> str:
        types = [TYPES[name] for name in self.layout["types"]]
        if self.line["quoted"]:
            assert type(value) is str, "not a string"
            value = value.split(" ")
        elif len(types) == 1:
            value = [value]
        assert type(value) is list, "the wrong nesting"
        assert [type(item) for item in value] == types, "a value of the wrong type"
        words = [item if type(item) is str else json.dumps(item) for item in value]
        assert all(re.fullmatch(r"\S+", word) for word in words), "not a word"
        return " ".join(words)


def is_one(term: Part) -> bool:
    return "formula" not in term and not term["name"] and term["number"] == 1


def read_call(lines: Lines) -> None:
    arguments = [Argument(lines.take(), layout) for layout in FORM["layouts"]]
    lengths = [pair for argument in arguments for pair in argument.lengths]
    shown = {term["name"]: length for term, length in lengths}
    rows_by_line = {argument.layout["line"]: argument.rows for argument in arguments}
    rows: list[str] = []
    for index, line in enumerate(FORM["lines"]):
        if index in rows_by_line:
            rows += rows_by_line[index]
        else:  # it has only lengths
            rows.append(" ".join(str(shown.get(f["name"], 0)) for f in line["fields"]))
    assert not any("\n" in row for row in rows), "a line break in a string"
    board = Board(Lines("\n".join(rows) + "\n"))
    assert all(board.term(term) == n for term, n in lengths), "a wrong length"


def are_blank(lines: list[Part]) -> bool:
    return not any(line["isGrid"] or line["fields"] for line in lines)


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
    if FORM["layouts"]:
        read_call(lines)
    elif FORM["cases"]:
        read_cases(lines, FORM["cases"])
    else:
        Board(lines)
    assert not lines.left, "text after the end"
    sys.exit(42)


main()
