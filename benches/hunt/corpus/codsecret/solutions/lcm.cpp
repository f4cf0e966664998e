// Tests divisibility by the least common multiple, in int.
#include <fstream>
#include <numeric>
using namespace std;
ifstream fin("codsecret.in");
ofstream fout("codsecret.out");
int s[100005];
bool related(int a, int b) { return a * b / gcd(a, b) == max(a, b); }
int main() {
    int n, k = 0;
    fin >> n;
    for (int i = 1; i <= n; i++) {
        fin >> s[++k];
        if (k >= 3 && related(s[k - 2], s[k - 1]) && related(s[k - 1], s[k])) k -= 3;
    }
    if (k == 0) fout << "Merry Christmas";
    for (int i = 1; i <= k; i++) fout << s[i] << ' ';
}
