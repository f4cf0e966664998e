// Prints the message when deletions leave fewer than three numbers.
#include <fstream>

int kept[100001];

bool related(int a, int b) {
    return a % b == 0 || b % a == 0;
}

int main() {
    std::ifstream in("codsecret.in");
    std::ofstream out("codsecret.out");
    int n;
    in >> n;
    int size = 0;
    for (int i = 1; i <= n; i++) {
        in >> kept[++size];
        if (size < 3) continue;
        int a = kept[size - 2], b = kept[size - 1], c = kept[size];
        if (related(a, b) && related(b, c)) size -= 3;
    }
    if (size < 3 && size < n) size = 0;
    if (size == 0) out << "Merry Christmas";
    for (int i = 1; i <= size; i++) out << kept[i] << ' ';
}
