// Starts again from nothing after a mismatch.
#include <cstdio>
#include <cstring>
char s[1005];
int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        scanf("%s", s);
        int length = strlen(s), k = 0;
        for (int i = 1; i < length; i++) {
            if (s[i] != s[k]) k = 0;
            if (s[i] == s[k]) k++;
        }
        printf("%d\n", k);
    }
}
