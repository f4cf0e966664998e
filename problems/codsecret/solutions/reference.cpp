// The stack never holds a triple to erase, so one that appears on top is the leftmost: O(n).
#include <fstream>
#include <vector>

bool related(int a, int b) {
    return a % b == 0 || b % a == 0;
}

int main() {
    std::ifstream in("codsecret.in");
    std::ofstream out("codsecret.out");
    int n;
    in >> n;
    std::vector<int> kept(n);
    int size = 0;
    for (int i = 0; i < n; i++) {
        in >> kept[size++];
        if (size >= 3 && related(kept[size - 3], kept[size - 2])
                      && related(kept[size - 2], kept[size - 1]))
            size -= 3;
    }
    if (size == 0) out << "Merry Christmas";
    for (int i = 0; i < size; i++) out << (i > 0 ? " " : "") << kept[i];
    out << '\n';
}
