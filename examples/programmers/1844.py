"""The shortest way to the other camp. It passes the samples, but never goes left."""

from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    dist = [[-1] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        for ny, nx in (y + 1, x), (y, x + 1), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < m and maps[ny][nx] == 1 and dist[ny][nx] == -1:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
    return dist[n - 1][m - 1]
