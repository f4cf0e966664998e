// Takes a remainder before looking at the divisor.
#include <fstream>
using namespace std;
ifstream fin("posta.in");
ofstream fout("posta.out");
long long a[100005];
long long cmmdc(long long p, long long q) {
    long long r = p % q;
    while (r) { p = q; q = r; r = p % q; }
    return q;
}
int main() {
    int n;
    fin >> n;
    for (int i = 1; i <= n; i++) fin >> a[i];
    long long x = 0;
    for (int i = 1; i <= n; i++) x = cmmdc(x, a[i] - 1);
    fout << x;
}
