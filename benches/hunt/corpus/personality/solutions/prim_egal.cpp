#include <iostream>
using namespace std;
int n, v[10005], be, bp, bx;
int main()
{
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> v[i];
    for (int i = 1; i <= n; i++)
    {
        int x = v[i], e = 0, p = 0;
        for (int d = 2; d * d <= x; d++)
        {
            int k = 0;
            while (x % d == 0)
            {
                x /= d;
                k++;
            }
            if (k > 0 && k > e)
            {
                e = k;
                p = d;
            }
        }
        if (x > 1 && e <= 1)
        {
            e = 1;
            p = x;
        }
        if (e > be || (e == be && p > bp) || (e == be && p == bp && v[i] > bx))
        {
            be = e;
            bp = p;
            bx = v[i];
        }
    }
    cout << bx;
    return 0;
}
