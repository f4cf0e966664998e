// Takes the smallest gap between houses for the step.
#include <fstream>

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    long long step = 0, previous = 1;
    for (int i = 1; i <= n; i++) {
        long long house = 0;
        in >> house;
        if (step == 0 || house - previous < step) step = house - previous;
        previous = house;
    }
    out << step << '\n';
}
