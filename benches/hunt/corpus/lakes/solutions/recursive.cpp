// Right, but fills by recursion, a million calls deep.
#include <fstream>
using namespace std;
ifstream fin("lakes.in");
ofstream fout("lakes.out");
const int di[] = {0, 0, 1, -1}, dj[] = {1, -1, 0, 0};
char g[1005][1005];
int n, m;
int area(int i, int j) {
    int size = 1;
    g[i][j] = '#';
    for (int d = 0; d < 4; d++)
        if (g[i + di[d]][j + dj[d]] == '.') size += area(i + di[d], j + dj[d]);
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
