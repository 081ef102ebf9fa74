"""Counts the towers that are taller than all before them in their row."""

rows, _ = map(int, input().split())
seen = 0
for _ in range(rows):
    heights = list(map(int, input().split()))
    seen += sum(height > max(heights[:col], default=0) for col, height in enumerate(heights))
print(seen)
