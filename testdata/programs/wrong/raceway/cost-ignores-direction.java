import java.util.*;

class Solution {
    public int solution(int[][] board) {
        int n = board.length;
        int[][] ways = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        int[][] cost = new int[n][n];
        for (int[] row : cost) Arrays.fill(row, Integer.MAX_VALUE);
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, -1, 0});
        cost[0][0] = 0;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int way = 0; way < 4; way++) {
                int r = at[0] + ways[way][0], c = at[1] + ways[way][1];
                if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] == 1) continue;
                int paid = at[3] + (at[2] == -1 || at[2] == way ? 100 : 600);
                if (paid <= cost[r][c]) {
                    cost[r][c] = paid;
                    queue.add(new int[] {r, c, way, paid});
                }
            }
        }
        return cost[n - 1][n - 1];
    }
}
