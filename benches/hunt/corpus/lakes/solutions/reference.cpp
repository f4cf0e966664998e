// Fills each lake from a queue.
#include <fstream>
using namespace std;
ifstream fin("lakes.in");
ofstream fout("lakes.out");
const int di[] = {0, 0, 1, -1}, dj[] = {1, -1, 0, 0};
char g[1005][1005];
int n, m, qi[1000005], qj[1000005];
int area(int i, int j) {
    int size = 1;
    qi[0] = i, qj[0] = j, g[i][j] = '#';
    for (int at = 0; at < size; at++)
        for (int d = 0; d < 4; d++) {
            int x = qi[at] + di[d], y = qj[at] + dj[d];
            if (x >= 1 && x <= n && y >= 1 && y <= m && g[x][y] == '.')
                g[x][y] = '#', qi[size] = x, qj[size++] = y;
        }
    return size;
}
int main() {
    fin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) fin >> g[i][j];
    int lakes = 0, best = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (g[i][j] == '.') lakes++, best = max(best, area(i, j));
    fout << lakes << ' ' << best << '\n';
}
