// Keeps house numbers in unsigned int.
#include <fstream>

unsigned gcd(unsigned a, unsigned b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    unsigned step = 0;
    for (int i = 1; i <= n; i++) {
        unsigned house = 0;
        in >> house;
        step = gcd(step, house - 1);
    }
    out << step << '\n';
}
