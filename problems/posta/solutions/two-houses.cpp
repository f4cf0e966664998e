// Treats two houses as a special case and prints their gap.
#include <fstream>

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    long long step = 0, previous = 1;
    for (int i = 1; i <= n; i++) {
        long long house = 0;
        in >> house;
        step = n == 2 ? house - previous : gcd(step, house - 1);
        previous = house;
    }
    out << step << '\n';
}
