"""The shortest way through a maze, with a slip that the samples do not show."""

from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for ny, nx in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
        if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == "1" and dist[ny][nx] == 0:
            dist[ny][nx] = max(dist[y][x] + 1, dist[ny][nx - 1] + 1)
            queue.append((ny, nx))
print(dist[n - 1][m - 1])
