// Steps back one place after a deletion, where two are needed.
#include <algorithm>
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
    for (int i = 1; i + 1 < (int)card.size();) {
        if (removable(card, i)) {
            card.erase(card.begin() + i - 1, card.begin() + i + 2);
            i = std::max(1, i - 1);
        } else {
            i++;
        }
    }
    if (card.empty()) out << "Merry Christmas";
    for (int number : card) out << number << ' ';
}
