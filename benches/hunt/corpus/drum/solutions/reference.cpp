#include <fstream>
#include <vector>
#include <queue>
using namespace std;
ifstream fin("drum.in");
ofstream fout("drum.out");
const long long INF = 1e18;
int n, m;
vector<pair<int, int>> g[50005];
long long d[50005];
bool viz[50005];
priority_queue<pair<long long, int>> q;
int main()
{
    fin >> n >> m;
    for (int i = 1; i <= m; i++)
    {
        int x, y, c;
        fin >> x >> y >> c;
        g[x].push_back({y, c});
        g[y].push_back({x, c});
    }
    for (int i = 2; i <= n; i++) d[i] = INF;
    q.push({0, 1});
    while (!q.empty())
    {
        int x = q.top().second;
        q.pop();
        if (viz[x]) continue;
        viz[x] = true;
        for (auto e : g[x])
            if (d[x] + e.second < d[e.first])
            {
                d[e.first] = d[x] + e.second;
                q.push({-d[e.first], e.first});
            }
    }
    if (d[n] == INF) fout << -1;
    else fout << d[n];
    return 0;
}
