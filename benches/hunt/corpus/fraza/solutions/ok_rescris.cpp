#include <fstream>
#include <cstring>
using namespace std;
ifstream fin("fraza.in");
ofstream fout("fraza.out");
int n;
char s[1005], rez[1005];
bool pal(char *p)
{
    int l = strlen(p);
    bool ok = true;
    for (int i = 0; i < l / 2; i++)
        if (p[i] != p[l - 1 - i]) ok = false;
        else ok = true;
    return ok;
}
int main()
{
    fin >> n;
    fin.get();
    for (int i = 1; i <= n; i++)
    {
        fin.getline(s, 1005);
        rez[0] = 0;
        char *p = strtok(s, " ,.");
        while (p)
        {
            if (pal(p) && strlen(p) > strlen(rez)) strcpy(rez, p);
            p = strtok(NULL, " ,.");
        }
        if (rez[0] == 0) fout << "NU\n";
        else fout << rez << '\n';
    }
    return 0;
}
