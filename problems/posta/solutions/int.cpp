// Keeps house numbers in int.
#include <fstream>

int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    int step = 0;
    for (int i = 1; i <= n; i++) {
        int house = 0;
        in >> house;
        step = gcd(step, house - 1);
    }
    out << step << '\n';
}
