function solution(maps) {
  const rows = maps.length;
  const cols = maps[0].length;
  const cells = maps.map((row) => row.map(() => 0));
  cells[0][0] = 1;
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (y >= 0 && x >= 0 && y < rows && x < cols && maps[y][x] === 1 && cells[y][x] === 0) {
        cells[y][x] = cells[r][c] + 1;
        queue.push([y, x]);
      }
    }
  }
  return cells[rows - 1][cols - 1];
}
