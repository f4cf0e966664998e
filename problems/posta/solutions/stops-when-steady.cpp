// Stops once the step has stayed the same for ten houses.
#include <fstream>

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    long long step = 0;
    int steady = 0;
    for (int i = 1; i <= n && steady < 10; i++) {
        long long house = 0;
        in >> house;
        long long next = gcd(step, house - 1);
        steady = next == step ? steady + 1 : 0;
        step = next;
    }
    out << step << '\n';
}
