#include <fstream>
using namespace std;
ifstream fin("oglinda.in");
ofstream fout("oglinda.out");
int c, n, x, cnt, rez;
long long maxi = -1;
int main()
{
    fin >> c >> n;
    for (int i = 1; i <= n; i++)
    {
        fin >> x;
        long long ogl = 0;
        int cx = x, nrc = 0, fr[10] = {0};
        do
        {
            ogl = ogl * 10 + cx % 10;
            fr[cx % 10]++;
            cx /= 10;
        } while (cx > 0);
        for (int j = 0; j <= 9; j++)
            if (fr[j] % 2 == 1) nrc++;
        if (nrc <= 1) cnt++;
        if (ogl > maxi || (ogl == maxi && x < rez))
        {
            maxi = ogl;
            rez = x;
        }
    }
    if (c == 1) fout << cnt;
    else fout << rez;
    return 0;
}
