//! Small programs and problems for the tests that judge. Each source is compiled once and cached.

use crate::scratch::Scratch;

/// Adds two numbers, or misbehaves in the way that the first one picks.
pub(crate) const MOODY: &str = r#"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#ifdef _WIN32
#include <windows.h>
#define sleep(seconds) Sleep(1000 * seconds)
#else
#include <unistd.h>
#endif
int main() {
    int a, b;
    if (scanf("%d %d", &a, &b) != 2) return 9;
    volatile int zero = 0;
    if (a == 1) return 0;
    if (a == 2) for (;;) zero = zero + 1;
    if (a == 3) sleep(100);
    if (a == 4) for (;;) zero = *(volatile char*)memset(malloc(1 << 20), 1, 1 << 20);
    if (a == 5) for (;;) puts("flood flood flood flood flood flood flood flood flood flood flood flood");
    if (a == 6) b /= zero;
    if (a == 7) return 5;
    if (a == 8) printf("\033[2J");
    if (a == 9) printf("The sum is ");
    if (a == 10) printf(" ");
    printf("%d\r\n", a + b + (a == 11));
}"#;

/// A problem folder `p` whose answer is a sum, with [`MOODY`] beside it as `main.cpp`.
pub(crate) fn sum_problem(manifest: &str, firsts: &[u32]) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p/problem.toml", format!("version = 1\nname = \"sum\"\n{manifest}"))
        .write("main.cpp", MOODY);
    for first in firsts {
        scratch.write(&format!("p/tests/{first}.in"), format!("{first} 100\n"));
        scratch.write(&format!("p/tests/{first}.ok"), format!("{}\n", first + 100));
    }
    scratch
}

/// A solution to posta, with the given type for a house and the given streams.
pub(crate) fn posta(house: &str, input: &str, output: &str) -> String {
    format!(
        "#include <cstdio>
int main() {{
    FILE *in = {input}, *out = {output};
    int n = 0;
    {house} x = 0;
    if (in) fscanf(in, \"%d\", &n);
    while (n--) {{
        long long read;
        fscanf(in, \"%lld\", &read);
        {house} house = read, d = house - 1LL;
        while (d) {{ {house} rest = x % d; x = d; d = rest; }}
    }}
    fprintf(out, \"%lld\\n\", (long long)x);
}}"
    )
}

pub(crate) const POSTA_IN: &str = "fopen(\"posta.in\", \"r\")";
pub(crate) const POSTA_OUT: &str = "fopen(\"posta.out\", \"w\")";

/// The codes of the hints in a command's JSON.
pub(crate) fn hint_codes(report: &serde_json::Value) -> Vec<&str> {
    report["hints"].as_array().unwrap().iter().map(|hint| hint["code"].as_str().unwrap()).collect()
}
