"""The most regions that stay dry. It passes the samples, but forgets that it may not rain at all."""

n = int(input())
heights = [list(map(int, input().split())) for _ in range(n)]
most = 0
for level in range(1, max(map(max, heights)) + 1):
    dry = {(y, x) for y in range(n) for x in range(n) if heights[y][x] > level}
    regions = 0
    while dry:
        regions += 1
        stack = [dry.pop()]
        while stack:
            y, x = stack.pop()
            around = {(y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)} & dry
            dry -= around
            stack.extend(around)
    most = max(most, regions)
print(most)
