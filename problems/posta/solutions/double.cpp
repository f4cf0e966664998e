// Reads house numbers as double, which is exact only up to 2^53.
#include <fstream>

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    long long step = 0;
    for (int i = 1; i <= n; i++) {
        double house = 0;
        in >> house;
        step = gcd(step, (long long)house - 1);
    }
    out << step << '\n';
}
