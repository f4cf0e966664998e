// Takes one step of Euclid's algorithm for each house.
#include <fstream>

int main() {
    std::ifstream in("posta.in");
    std::ofstream out("posta.out");
    int n;
    in >> n;
    long long step = 0;
    for (int i = 1; i <= n; i++) {
        long long house = 0;
        in >> house;
        if (step == 0) step = house - 1;
        else if ((house - 1) % step != 0) step = (house - 1) % step;
    }
    out << step << '\n';
}
