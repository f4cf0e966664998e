// The editorial's second method: tries every divisor of the first distance on every house.
#include <algorithm>
#include <fstream>
#include <vector>

bool visitsAll(const std::vector<long long>& houses, long long step) {
    int missed = 0;
    for (long long house : houses) missed += (house - 1) % step != 0;
    return missed == 0;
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
        if (visitsAll(houses, d)) step = std::max(step, d);
        if (visitsAll(houses, first / d)) step = std::max(step, first / d);
    }
    out << step << '\n';
}
