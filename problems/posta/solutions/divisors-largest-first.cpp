// The second method at its quickest: stops at the first large divisor that works.
#include <fstream>
#include <vector>

bool visitsAll(const std::vector<long long>& houses, long long step) {
    for (long long house : houses)
        if ((house - 1) % step != 0) return false;
    return true;
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    std::vector<long long> houses(n);
    for (long long& house : houses) in >> house;
    long long first = houses[houses[0] == 1 ? 1 : 0] - 1;
    long long step = 1;
    for (long long d = 1; d * d <= first; d++) {
        if (first % d != 0) continue;
        if (visitsAll(houses, first / d)) {
            step = first / d;
            break;
        }
        if (visitsAll(houses, d)) step = d;
    }
    out << step << '\n';
}
