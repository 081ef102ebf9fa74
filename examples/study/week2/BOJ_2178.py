"""The shortest way through a maze, a ring of cells at a time. It is right."""

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
unseen = {(y, x) for y in range(n) for x in range(m) if maze[y][x] == "1"}
ring = {(0, 0)}
length = 1
while (n - 1, m - 1) not in ring:
    unseen -= ring
    around = {(y + dy, x + dx) for y, x in ring for dy, dx in ((1, 0), (0, 1), (-1, 0), (0, -1))}
    ring = around & unseen
    length += 1
print(length)
