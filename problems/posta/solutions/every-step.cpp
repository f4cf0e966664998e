// The editorial's first method: tries every step, down from the first distance.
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
    long long step = first;
    while (!visitsAll(houses, step)) step--;
    out << step << '\n';
}
