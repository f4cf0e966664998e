// Counts the stack in an unsigned short.
#include <fstream>
using namespace std;
ifstream fin("codsecret.in");
ofstream fout("codsecret.out");
int s[100005];
bool related(int a, int b) { return a % b == 0 || b % a == 0; }
int main() {
    int n;
    unsigned short k = 0;
    fin >> n;
    for (int i = 1; i <= n; i++) {
        fin >> s[++k];
        if (k >= 3 && related(s[k - 2], s[k - 1]) && related(s[k - 1], s[k])) k -= 3;
    }
    if (k == 0) fout << "Merry Christmas";
    for (int i = 1; i <= k; i++) fout << s[i] << ' ';
}
