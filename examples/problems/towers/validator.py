"""Exits with 0 if standard input is a legal town, and else says why not."""

import sys


def numbers(count: int, high: int) -> list[int]:
    """Reads a line of so many numbers from 1 to high."""
    line = sys.stdin.readline()
    values = [int(word) for word in line.split()]
    for value in values:
        if not 1 <= value <= high:
            # These are testlib's words. gridwave reads the range in them, and need not search for it.
            sys.exit(f"Integer {value} violates the range [1, {high}]")
    if len(values) != count or line != " ".join(map(str, values)) + "\n":
        sys.exit(f"expected a line of {count} numbers")
    return values


rows, cols = numbers(2, 40)
for _ in range(rows):
    numbers(cols, 1000)
if sys.stdin.read():
    sys.exit("text after the end")
