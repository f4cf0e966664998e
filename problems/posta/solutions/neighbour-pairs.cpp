// Takes the smallest gcd of two neighbours, not the gcd of all.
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
        long long pair = gcd(previous - 1, house - 1);
        if (step == 0 || pair < step) step = pair;
        previous = house;
    }
    out << step << '\n';
}
