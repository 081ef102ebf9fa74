"""A right solution of the problem in README.md."""

from itertools import accumulate


def solution(town):
    return sum(len(set(accumulate(row, max))) for row in town)
