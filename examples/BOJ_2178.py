"""Passes the samples, and is wrong."""

from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for dy, dx in (1, 0), (0, 1), (-1, 0), (0, -1):
        r, c = y + dy, x + dx
        if not (0 <= r < n and 0 <= c < m):
            continue
        if maze[r][c] == "0" or dist[r][c] > 0:
            continue
        dist[r][c] = max(dist[y][x], dist[r][c-1]) + 1
        queue.append((r, c))
print(dist[n - 1][m - 1])
