#include <fstream>
using namespace std;
ifstream fin("scara.in");
ofstream fout("scara.out");
const int MOD = 1000000007;
int n, k, m, b[1005], p = 1;
long long dp[1000005], s;
int main()
{
    fin >> n >> k >> m;
    for (int i = 1; i <= m; i++)
        fin >> b[i];
    dp[0] = 1;
    s = 1;
    for (int i = 1; i <= n; i++)
    {
        if (p <= m && b[p] == i) p++;
        else dp[i] = s;
        s = (s + dp[i]) % MOD;
        if (i >= k) s = (s - dp[i - k] + MOD) % MOD;
    }
    fout << dp[n];
    return 0;
}
