#include <fstream>
using namespace std;
ifstream fin("scara.in");
ofstream fout("scara.out");
const int MOD = 1000000007;
int n, k, m, x;
int dp[1000005], sp[1000005];
bool rupt[1000005], viz[1000005];
int suma(int i)
{
    if (i < 0) return 0;
    if (i == 0) return 1;
    if (viz[i]) return sp[i];
    viz[i] = true;
    int a = suma(i - 1);
    int b = suma(i - k - 1);
    if (!rupt[i]) dp[i] = (a - b + MOD) % MOD;
    sp[i] = (a + dp[i]) % MOD;
    return sp[i];
}
int main()
{
    fin >> n >> k >> m;
    for (int i = 1; i <= m; i++)
    {
        fin >> x;
        rupt[x] = true;
    }
    suma(n);
    fout << dp[n];
    return 0;
}
