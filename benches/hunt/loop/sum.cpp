// A program that does next to nothing, so that the cost of running it is what is measured.
#include <iostream>

int main() {
    int a, b;
    std::cin >> a >> b;
    std::cout << a + b << '\n';
}
