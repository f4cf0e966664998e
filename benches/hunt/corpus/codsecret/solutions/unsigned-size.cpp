// Subtracts from size(), which is unsigned.
#include <fstream>
#include <vector>
using namespace std;
ifstream fin("codsecret.in");
ofstream fout("codsecret.out");
bool related(int a, int b) { return a % b == 0 || b % a == 0; }
int main() {
    int n, x;
    fin >> n;
    vector<int> v;
    while (n--) {
        fin >> x;
        v.push_back(x);
        size_t k = v.size();
        if (k - 3 >= 0 && v[k - 3] && related(v[k - 3], v[k - 2]) && related(v[k - 2], x)) v.resize(k - 3);
    }
    if (v.empty()) fout << "Merry Christmas";
    for (int x : v) fout << x << ' ';
}
