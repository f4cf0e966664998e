// Takes the least gap for the step.
#include <fstream>
using namespace std;
ifstream fin("posta.in");
ofstream fout("posta.out");
int main() {
    int n;
    long long last = 1, house, x = 1e18;
    fin >> n;
    while (n--) {
        fin >> house;
        if (house > last) x = min(x, house - last);
        last = house;
    }
    fout << x;
}
