// The first method at its slowest: every step up to the last house, on every house.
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
    long long step = 1;
    for (long long x = 1; x < houses.back(); x++)
        if (visitsAll(houses, x)) step = x;
    out << step << '\n';
}
