// Right, but marks deleted numbers with 0 and walks back over them every time.
#include <fstream>

int card[100001];

bool related(int a, int b) {
    return a % b == 0 || b % a == 0;
}

int before(int i) {
    do i--;
    while (i > 0 && card[i] == 0);
    return i;
}

int main() {
    std::ifstream in("codsecret.in");
    std::ofstream out("codsecret.out");
    int n;
    in >> n;
    int left = n;
    for (int c = 1; c <= n; c++) {
        in >> card[c];
        int b = before(c), a = before(b);
        if (a > 0 && related(card[a], card[b]) && related(card[b], card[c]))
            card[a] = card[b] = card[c] = 0, left -= 3;
    }
    if (left == 0) out << "Merry Christmas";
    for (int i = 1; i <= n; i++)
        if (card[i] != 0) out << card[i] << ' ';
}
