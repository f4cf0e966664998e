#include <fstream>
using namespace std;
ifstream fin("codsecret.in");
ofstream fout("codsecret.out");
int n, k, v[100005], st[100005], ant[100005], urm[100005];
bool rude(int a, int b)
{
    return a % b == 0 || b % a == 0;
}
int main()
{
    fin >> n;
    for (int i = 1; i <= n; i++)
    {
        fin >> v[i];
        ant[i] = i - 1;
        urm[i] = i + 1;
    }
    urm[0] = 1;
    int p = 1;
    while (p <= n)
    {
        int a = ant[p], b = urm[p];
        if (a >= 1 && b <= n && rude(v[p], v[a]) && rude(v[p], v[b]))
        {
            urm[ant[a]] = urm[b];
            ant[urm[b]] = ant[a];
            p = urm[b];
        }
        else p = b;
    }
    for (int i = urm[0]; i <= n; i = urm[i]) st[++k] = v[i];
    if (k == 0) fout << "Merry Christmas";
    for (int i = 1; i <= k; i++) fout << st[i] << ' ';
    return 0;
}
