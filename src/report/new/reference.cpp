#include <iostream>

int main() {
    int n;
    std::cin >> n;
    long long sum = 0;
    for (int i = 1; i <= n; i++) {
        long long value;
        std::cin >> value;
        if (value % 2 == 0) {
            sum += value;
        }
    }
    std::cout << sum << '\n';
}
