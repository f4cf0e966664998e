// Keeps the house numbers in double.
#include <fstream>
using namespace std;
ifstream fin("posta.in");
ofstream fout("posta.out");
double a[100005];
long long cmmdc(long long p, long long q) {
    while (q) { long long r = p % q; p = q; q = r; }
    return p;
}
int main() {
    int n;
    fin >> n;
    for (int i = 1; i <= n; i++) fin >> a[i];
    long long x = 0;
    for (int i = 1; i <= n; i++) x = cmmdc(x, (long long)a[i] - 1);
    fout << x;
}
