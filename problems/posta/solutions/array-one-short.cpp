// Counts from 1 in an array of exactly 100,000.
#include <array>
#include <fstream>

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

std::array<long long, 100000> houses;

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    long long step = 0;
    for (int i = 1; i <= n; i++) {
        in >> houses.at(i);
        step = gcd(step, houses.at(i) - 1);
    }
    out << step << '\n';
}
