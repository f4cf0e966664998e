// Tests divisibility through the lcm, whose product overflows 32 bits.
#include <algorithm>
#include <fstream>

int kept[100001];

unsigned gcd(unsigned a, unsigned b) {
    return b == 0 ? a : gcd(b, a % b);
}

bool related(unsigned a, unsigned b) {
    return a * b / gcd(a, b) == std::max(a, b);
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
