// Gives Euclid's algorithm 30 steps, too few for 18 digits.
#include <fstream>

long long gcd(long long a, long long b) {
    for (int turn = 0; turn < 30 && b != 0; turn++) {
        long long rest = a % b;
        a = b, b = rest;
    }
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
