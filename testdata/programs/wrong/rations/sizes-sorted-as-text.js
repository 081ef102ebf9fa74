function solution(maps) {
  const land = maps.map((row) => [...row]);
  const eat = (r, c) => {
    if (!land[r]?.[c] || land[r][c] === "X") return 0;
    const food = Number(land[r][c]);
    land[r][c] = "X";
    return food + eat(r + 1, c) + eat(r - 1, c) + eat(r, c + 1) + eat(r, c - 1);
  };
  const days = land.flatMap((row, r) => row.map((_, c) => eat(r, c))).filter((food) => food > 0);
  return days.length ? days.sort() : [-1];
}
