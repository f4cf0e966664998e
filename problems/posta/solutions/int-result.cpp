// Computes in long long, but gcd returns int.
#include <fstream>

int gcd(long long a, long long b) {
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
        step = gcd(step, house - 1);
    }
    out << step << '\n';
}
