// Right, but prints by recursion, which overflows the 3 MB stack.
#include <cstdio>
#include <fstream>

int kept[100001];

bool related(int a, int b) {
    return a % b == 0 || b % a == 0;
}

void print(std::ofstream& out, int size) {
    if (size == 0) return;
    char text[100];
    std::snprintf(text, sizeof text, "%d ", kept[size]);
    print(out, size - 1);
    out << text;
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
    if (size == 0) out << "Merry Christmas";
    print(out, size);
}
