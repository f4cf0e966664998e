// Right, but takes the gcd of the gaps between all pairs of houses.
#include <fstream>
#include <vector>

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    std::vector<long long> houses(n);
    for (long long& house : houses) in >> house;
    long long step = houses[0] - 1;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) step = gcd(houses[j] - houses[i], step);
    out << step << '\n';
}
