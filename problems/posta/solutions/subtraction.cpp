// Right, but computes the gcd by repeated subtraction.
#include <fstream>

long long gcd(long long a, long long b) {
    if (a == 0 || b == 0) return a + b;
    while (a != b) a > b ? a -= b : b -= a;
    return a;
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
