"""A right solution of the problem in page.txt."""

rows, cols = map(int, input().split())
seen = 0
for _ in range(rows):
    heights = list(map(int, input().split()))
    seen += len({max(heights[: col + 1]) for col in range(cols)})
print(seen)
