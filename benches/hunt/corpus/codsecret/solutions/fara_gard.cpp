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
    for (int i = 1; i <= n; i++)
    {
        fin >> st[++k];
        if (i >= 3 && rude(st[k - 1], st[k]) && rude(st[k - 1], st[k - 2])) k -= 3;
    }
    if (k == 0) fout << "Merry Christmas";
    for (int i = 1; i <= k; i++) fout << st[i] << ' ';
    return 0;
}
