// Tests divisibility on a real quotient, with too loose a tolerance.
#include <algorithm>
#include <cmath>
#include <fstream>

int kept[100001];

bool related(int a, int b) {
    double quotient = 1.0 * std::max(a, b) / std::min(a, b);
    return quotient - std::floor(quotient) < 1e-6;
}

int main() {
    std::ifstream in("codsecret.in");
    std::ofstream out("codsecret.out");
    int n;
    in >> n;
    int size = 0;
    for (int i = 1; i <= n; i++) {
        in >> kept[++size];
        if (size < 3) continue;
        int a = kept[size - 2], b = kept[size - 1], c = kept[size];
        if (related(a, b) && related(b, c)) size -= 3;
    }
    if (size == 0) out << "Merry Christmas";
    for (int i = 1; i <= size; i++) out << kept[i] << ' ';
}
