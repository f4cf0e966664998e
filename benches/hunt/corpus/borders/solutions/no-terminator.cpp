// Leaves no room for the character that ends a string.
#include <cstdio>
#include <cstring>
char s[1000];
int border[1005];
int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        scanf("%s", s);
        int length = strlen(s), k = 0;
        for (int i = 1; i < length; i++) {
            while (k > 0 && s[i] != s[k]) k = border[k - 1];
            if (s[i] == s[k]) k++;
            border[i] = k;
        }
        printf("%d\n", k);
    }
}
