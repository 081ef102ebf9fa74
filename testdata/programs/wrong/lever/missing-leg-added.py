from collections import deque


def find(maps, letter):
    return next((r, row.index(letter)) for r, row in enumerate(maps) if letter in row)


def walk(maps, start, goal):
    seconds = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x] != "X" and (y, x) not in seconds:
                seconds[y, x] = seconds[r, c] + 1
                queue.append((y, x))
    return seconds.get(goal, -1)


def solution(maps):
    first = walk(maps, find(maps, "S"), find(maps, "L"))
    if first == -1:
        return -1
    return first + walk(maps, find(maps, "L"), find(maps, "E"))
