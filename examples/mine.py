"""Passes the sample of the problem in page.txt and in problems/towers, and is wrong."""

rows, cols = map(int, input().split())
seen = 0
for _ in range(rows):
    tallest = 0
    for height in map(int, input().split()):
        if height >= tallest:
            seen += 1
            tallest = height
print(seen)
