// Forgets that the walk starts at house 1.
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
        if (i > 1) step = gcd(step, house - previous);
        previous = house;
    }
    out << step << '\n';
}
