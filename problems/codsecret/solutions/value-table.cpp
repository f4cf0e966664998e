// Right, but marks the values in a table as long as the largest, which needs 20 MB.
#include <algorithm>
#include <fstream>
#include <vector>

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
    int largest = *std::max_element(kept, kept + size + 1);
    std::vector<unsigned short> isKept(largest + 1);
    for (int i = 1; i <= size; i++) isKept[kept[i]] = 1;
    if (size == 0) out << "Merry Christmas";
    for (int i = 1; i <= size; i++)
        if (isKept[kept[i]]) out << kept[i] << ' ';
}
