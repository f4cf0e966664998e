#include <fstream>
using namespace std;
ifstream fin("posta.in");
ofstream fout("posta.out");
int n;
long long x, g;
long long cmmdc(long long a, long long b)
{
    while (b != 0)
    {
        int r = a % b;
        a = b;
        b = r;
    }
    return a;
}
int main()
{
    fin >> n;
    for (int i = 1; i <= n; i++)
    {
        fin >> x;
        g = cmmdc(g, x - 1);
    }
    fout << g;
    return 0;
}
