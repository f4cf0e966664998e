#include <fstream>
using namespace std;
ifstream fin("livada.in");
ofstream fout("livada.out");
int n, m, k, lin, col;
long long s[505][505], maxi = -1e18;
int main()
{
    fin >> n >> m >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
        {
            fin >> s[i][j];
            s[i][j] += s[i - 1][j] + s[i][j - 1] - s[i - 1][j - 1];
        }
    for (int i = k; i <= n; i++)
        for (int j = k; j <= m; j++)
        {
            long long sum = s[i][j] - s[i - k][j] - s[i][j - k] + s[i - k][j - k];
            if (sum > maxi)
            {
                maxi = sum;
                lin = i - k + 1;
                col = j - k + 1;
            }
        }
    fout << maxi << '\n' << lin << ' ' << col << '\n';
    return 0;
}
