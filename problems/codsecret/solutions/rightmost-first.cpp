// Deletes the rightmost triple first.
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
    std::vector<int> card(n);
    for (int& number : card) in >> number;
    int size = 0;
    for (int i = n - 1; i >= 0; i--) {
        kept[++size] = card[i];
        if (size < 3) continue;
        int a = kept[size - 2], b = kept[size - 1], c = kept[size];
        if (related(a, b) && related(b, c)) size -= 3;
    }
    if (size == 0) out << "Merry Christmas";
    for (int i = size; i >= 1; i--) out << kept[i] << ' ';
}
