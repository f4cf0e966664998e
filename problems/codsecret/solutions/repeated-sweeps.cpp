// Finishes each sweep before it looks back, so a deletion is not always the leftmost.
#include <fstream>
#include <vector>

bool related(int a, int b) {
    return a % b == 0 || b % a == 0;
}

bool removable(const std::vector<int>& card, int i) {
    return related(card[i - 1], card[i]) && related(card[i], card[i + 1]);
}

int main() {
    std::ifstream in("codsecret.in");
    std::ofstream out("codsecret.out");
    int n;
    in >> n;
    std::vector<int> card(n);
    for (int& number : card) in >> number;
    for (int before = 0; before != n;) {
        before = n, n = 0;
        for (int i = 0; i < before; i++) {
            if (i + 2 < before && removable(card, i + 1)) i += 2;
            else card[n++] = card[i];
        }
    }
    card.resize(n);
    if (card.empty()) out << "Merry Christmas";
    for (int number : card) out << number << ' ';
}
