// The step must divide every distance from house 1, so the largest is their gcd: O(n + log V).
#include <fstream>

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    long long step = 0;  // gcd(d, 0) = d, so 0 is a safe start
    for (int i = 0; i < n; i++) {
        long long house;
        in >> house;
        step = gcd(house - 1, step);
    }
    out << step << '\n';
}
