"""Prints a small town. The first argument is the seed."""

import random
import sys

random.seed(int(sys.argv[1]))
rows, cols = random.randint(2, 5), random.randint(2, 6)
print(rows, cols)
for _ in range(rows):
    print(*(random.randint(1, 20) for _ in range(cols)))
