// Factorises each score by trial division and keeps the strongest: O(n * sqrt(V)).
#include <algorithm>
#include <iostream>
#include <tuple>

// (largest exponent, largest prime with it, score). Tuples compare in the order of the rules.
using Strength = std::tuple<int, int, int>;

Strength strength(int score) {
    Strength best(0, 0, score);
    int rest = score;
    for (int d = 2; d * d <= rest; d++) {
        int exponent = 0;
        for (; rest % d == 0; rest /= d) exponent++;
        if (exponent > 0) best = std::max(best, Strength(exponent, d, score));
    }
    // What is left has no divisor up to its square root, so it is a prime.
    if (rest > 1) best = std::max(best, Strength(1, rest, score));
    return best;
}

int main() {
    int n;
    std::cin >> n;
    Strength best(0, 0, 0);
    for (int i = 0; i < n; i++) {
        int score;
        std::cin >> score;
        best = std::max(best, strength(score));
    }
    std::cout << std::get<2>(best) << '\n';
}
