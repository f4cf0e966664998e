// Written by ciur. Called as `checker input answer output`; prints 1 if the output has the answer's
// tokens, and 0 if not. Numbers may be off by TOLERANCE, absolutely or relatively.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

bool is_real(const std::string& token, double& real) {
    char* end;
    real = std::strtod(token.c_str(), &end);
    bool is_hexadecimal = token.find_first_of("xX") != std::string::npos;
    return end == token.c_str() + token.size() && std::isfinite(real) && !is_hexadecimal;
}

bool matches(std::string got, std::string expected) {
    double a, b;
#ifdef IGNORE_CASE
    for (std::string* word : {&got, &expected})
        for (char& letter : *word) letter = std::tolower((unsigned char)letter);
#endif
    if (got == expected) return true;
    if (TOLERANCE == 0 || !is_real(got, a) || !is_real(expected, b)) return false;
    return std::fabs(a - b) <= TOLERANCE * std::max(std::fabs(b), 1.0) * (1 + 1e-9);
}

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream answer(argv[2]), output(argv[3]);
    std::string expected, got;
    bool is_right = true;
    while (is_right && answer >> expected) is_right = output >> got && matches(got, expected);
    is_right = is_right && !(output >> got);
    std::cout << (is_right ? 1 : 0) << '\n';
    std::cerr << (is_right ? "translate:success" : "translate:wrong") << '\n';
}
