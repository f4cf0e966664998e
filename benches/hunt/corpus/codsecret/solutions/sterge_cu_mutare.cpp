#include <fstream>
using namespace std;
ifstream fin("codsecret.in");
ofstream fout("codsecret.out");
int n, k, st[100005];
bool rude(int a, int b)
{
    return a % b == 0 || b % a == 0;
}
int main()
{
    fin >> n;
    for (int i = 1; i <= n; i++) fin >> st[i];
    k = n;
    for (int i = 2; i < k; i++)
        if (rude(st[i], st[i - 1]) && rude(st[i], st[i + 1]))
        {
            for (int j = i + 2; j <= k; j++) st[j - 3] = st[j];
            k -= 3;
            i = 1;
        }
    if (k == 0) fout << "Merry Christmas";
    for (int i = 1; i <= k; i++) fout << st[i] << ' ';
    return 0;
}
