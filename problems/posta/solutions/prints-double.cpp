// Prints the answer as a double, so a million comes out as 1e+06.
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
        step = gcd(step, house - 1);
    }
    double answer = step;
    out << answer << '\n';
}
