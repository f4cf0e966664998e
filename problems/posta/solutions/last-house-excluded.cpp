// Takes 10^18 itself to be out of bounds.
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
        long long house = 0;
        in >> house;
        if (house < 1000000000000000000) step = gcd(step, house - 1);
    }
    out << step << '\n';
}
