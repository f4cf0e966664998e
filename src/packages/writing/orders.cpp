// Written by ciur. Called as `checker input answer output`; prints 1 if the output has the answer's
// values, and 0 if not. ANY_ORDER, LINES_ANY_ORDER or FIRST_LINE says which of them count, and how.
#include <algorithm>
#include <cctype>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

std::vector<std::string> parts(const char* path) {
    std::ifstream file(path);
    std::vector<std::string> all;
    for (std::string line; std::getline(file, line);) {
#ifdef IGNORE_CASE
        for (char& letter : line) letter = std::tolower((unsigned char)letter);
#endif
        std::istringstream words(line);
        std::string joined;
        for (std::string word; words >> word;) {
#ifdef ANY_ORDER
            all.push_back(word);
#else
            joined += word + ' ';
#endif
        }
        if (!joined.empty()) all.push_back(joined);
    }
#ifdef FIRST_LINE
    all.resize(1);
#endif
    std::sort(all.begin(), all.end());
    return all;
}

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    bool is_right = parts(argv[2]) == parts(argv[3]);
    std::cout << (is_right ? 1 : 0) << '\n';
    std::cerr << (is_right ? "translate:success" : "translate:wrong") << '\n';
}
