#include <fstream>
using namespace std;
ifstream fin("scara.in");
ofstream fout("scara.out");
const int MOD = 1000000007;
int n, k, m, x;
long long dp[1000005], s;
bool rupt[1000005];
int main()
{
    fin >> n >> k >> m;
    for (int i = 1; i <= m; i++)
    {
        fin >> x;
        rupt[x] = true;
    }
    dp[0] = 1;
    s = 1;
    for (int i = 1; i <= n; i++)
    {
        if (!rupt[i]) dp[i] = s;
        s = (s + dp[i]) % MOD;
        if (i >= k) s = (s - dp[i - k]) % MOD;
    }
    fout << dp[n];
    return 0;
}
