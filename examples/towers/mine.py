"""Passes the samples of README.md, and is wrong."""


def solution(town):
    return sum(height == max(row[: col + 1]) for row in town for col, height in enumerate(row))
