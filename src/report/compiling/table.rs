//! The errors that beginners meet most, as GCC words them. The first row that fits is taken.

use super::Row;

pub(super) const ROWS: &[Row] = &[
    Row {
        says: &["conio.h: No such", "windows.h: No such", "graphics.h: No such", "dos.h: No such"],
        source_has: &[],
        words: [
            "{name} exists only on Windows, and judges run Linux. Remove it, with what you use from it, such as getch() and clrscr().",
            "{name} există doar pe Windows, iar evaluatoarele folosesc Linux. Scoate-l, împreună cu ce folosești din el, cum ar fi getch() și clrscr().",
        ],
        example: "#include <conio.h>",
    },
    Row {
        says: &["iostream.h: No such", "fstream.h: No such"],
        source_has: &[],
        words: [
            "That name is from very old C++. Drop the .h, and add using namespace std; below it.",
            "Acest nume este din C++-ul foarte vechi. Șterge .h și adaugă dedesubt using namespace std;",
        ],
        example: "#include <iostream.h>",
    },
    Row {
        says: &["No such file or directory"],
        source_has: &[],
        words: [
            "There is no header called {name}. Check how it is spelt.",
            "Nu există o bibliotecă numită {name}. Verifică dacă ai scris-o corect.",
        ],
        example: "#include <iostrem>",
    },
    Row {
        says: &["invalid preprocessing directive", "#include expects", "missing terminating > "],
        source_has: &[],
        words: [
            "This line should look like #include <iostream>.",
            "Această linie ar trebui să arate ca #include <iostream>.",
        ],
        example: "#inclde <iostream>",
    },
    Row {
        says: &["no match for 'operator<<'"],
        source_has: &["cin<<", "fin<<", "f<<"],
        words: [
            "Reading uses >>, as in cin >> x; and << is for writing.",
            "Citirea se face cu >>, ca în cin >> x; iar << este pentru afișare.",
        ],
        example: "#include <iostream>\nusing namespace std;\nint main() { int x; cin << x; }",
    },
    Row {
        says: &["no match for 'operator>>'"],
        source_has: &["cout>>", "fout>>", "g>>"],
        words: [
            "Writing uses <<, as in cout << x; and >> is for reading.",
            "Afișarea se face cu <<, ca în cout << x; iar >> este pentru citire.",
        ],
        example: "#include <iostream>\nusing namespace std;\nint main() { cout >> 1; }",
    },
    Row {
        says: &["no match for 'operator>>'"],
        source_has: &[">>endl", ">>\""],
        words: [
            "Only variables can be read. Remove the endl or the text after >>.",
            "Se pot citi doar variabile. Șterge endl sau textul de după >>.",
        ],
        example: "#include <iostream>\nusing namespace std;\nint main() { int x; cin >> x >> endl; }",
    },
    Row {
        says: &["no match for 'operator>>'"],
        source_has: &[],
        words: [
            "What is after >> cannot be read. Read an array one element at a time, and read from an ifstream, never an ofstream.",
            "Ce este după >> nu se poate citi. Un vector se citește element cu element, iar citirea se face dintr-un ifstream, nu dintr-un ofstream.",
        ],
        example: "#include <iostream>\nusing namespace std;\nint main() { int v[5]; cin >> v; }",
    },
    Row {
        says: &[
            "no match for 'operator<'",
            "no match for 'operator>'",
            "no match for 'operator=='",
        ],
        source_has: &["cout<", "cin>"],
        words: [
            "Write << and >> with two signs each, and put a comparison that you print between brackets.",
            "Scrie << și >> cu câte două semne și pune între paranteze o comparație pe care o afișezi.",
        ],
        example: "#include <iostream>\nusing namespace std;\nint main() { int x; cin > x; }",
    },
    Row {
        says: &[
            "'cin' was not declared",
            "'cout' was not declared",
            "'endl' was not declared",
            "'cin' does not name",
            "'cout' does not name",
            "'endl' does not name",
        ],
        source_has: &[],
        words: [
            "{name} needs both #include <iostream> and using namespace std; at the top.",
            "Pentru {name} trebuie să scrii la început și #include <iostream>, și using namespace std;",
        ],
        example: "int main() { cout << 1; }",
    },
    Row {
        says: &[
            "'ifstream' was not declared",
            "'ofstream' was not declared",
            "'ifstream' does not name",
            "'ofstream' does not name",
            "ifstream fin' has",
            "ofstream fout' has",
            "ifstream f' has",
            "ofstream g' has",
        ],
        source_has: &[],
        words: [
            "Files need both #include <fstream> and using namespace std; at the top.",
            "Pentru fișiere trebuie să scrii la început și #include <fstream>, și using namespace std;",
        ],
        example: "ifstream fin(\"a.in\");",
    },
    Row {
        says: &[
            "'sqrt' was not declared",
            "'pow' was not declared",
            "'abs' was not declared",
            "'floor' was not declared",
            "'ceil' was not declared",
            "'sqrt' does not name",
            "'pow' does not name",
            "'abs' does not name",
            "'floor' does not name",
            "'ceil' does not name",
        ],
        source_has: &[],
        words: [
            "{name} needs #include <cmath> at the top.",
            "Pentru {name} trebuie să scrii la început #include <cmath>.",
        ],
        example: "int main() { return sqrt(4); }",
    },
    Row {
        says: &[
            "'strlen' was not declared",
            "'strcpy' was not declared",
            "'strcmp' was not declared",
            "'strchr' was not declared",
            "'strtok' was not declared",
            "'strcat' was not declared",
            "'strstr' was not declared",
            "'memset' was not declared",
            "'strlen' does not name",
            "'strcpy' does not name",
            "'strcmp' does not name",
            "'strchr' does not name",
            "'strtok' does not name",
            "'strcat' does not name",
            "'strstr' does not name",
            "'memset' does not name",
        ],
        source_has: &[],
        words: [
            "{name} needs #include <cstring> at the top.",
            "Pentru {name} trebuie să scrii la început #include <cstring>.",
        ],
        example: "int main() { return strlen(\"\"); }",
    },
    Row {
        says: &[
            "'sort' was not declared",
            "'reverse' was not declared",
            "'__gcd' was not declared",
            "'lower_bound' was not declared",
            "'sort' does not name",
            "'reverse' does not name",
            "'__gcd' does not name",
            "'lower_bound' does not name",
        ],
        source_has: &[],
        words: [
            "{name} needs both #include <algorithm> and using namespace std; at the top.",
            "Pentru {name} trebuie să scrii la început și #include <algorithm>, și using namespace std;",
        ],
        example: "int main() { int v[2]; sort(v, v + 2); }",
    },
    Row {
        says: &[
            "'vector' was not declared",
            "'string' was not declared",
            "'map' was not declared",
            "'set' was not declared",
            "'queue' was not declared",
            "'stack' was not declared",
            "'deque' was not declared",
            "'vector' does not name",
            "'string' does not name",
            "'map' does not name",
            "'set' does not name",
            "'queue' does not name",
            "'stack' does not name",
            "'deque' does not name",
        ],
        source_has: &[],
        words: [
            "{name} needs both #include <{name}> and using namespace std; at the top.",
            "Pentru {name} trebuie să scrii la început și #include <{name}>, și using namespace std;",
        ],
        example: "int main() { vector<int> v; }",
    },
    Row {
        says: &[
            "'INT_MAX' was not declared",
            "'INT_MIN' was not declared",
            "'LLONG_MAX' was not declared",
            "'LLONG_MIN' was not declared",
            "'INT_MAX' does not name",
            "'INT_MIN' does not name",
            "'LLONG_MAX' does not name",
            "'LLONG_MIN' does not name",
        ],
        source_has: &[],
        words: [
            "{name} needs #include <climits> at the top.",
            "Pentru {name} trebuie să scrii la început #include <climits>.",
        ],
        example: "int main() { return INT_MAX; }",
    },
    Row {
        says: &[
            "'setprecision' was not declared",
            "'setw' was not declared",
            "'setprecision' does not name",
            "'setw' does not name",
        ],
        source_has: &[],
        words: [
            "{name} needs #include <iomanip> at the top.",
            "Pentru {name} trebuie să scrii la început #include <iomanip>.",
        ],
        example: "int main() { setprecision(2); }",
    },
    Row {
        says: &[
            "'strrev' was not declared",
            "'strupr' was not declared",
            "'strlwr' was not declared",
            "'itoa' was not declared",
            "'stricmp' was not declared",
            "'getch' was not declared",
            "'gets' was not declared",
            "'strrev' does not name",
            "'strupr' does not name",
            "'strlwr' does not name",
            "'itoa' does not name",
            "'stricmp' does not name",
            "'getch' does not name",
            "'gets' does not name",
        ],
        source_has: &[],
        words: [
            "{name} is not in the judges' C++, even if Code::Blocks has it. Write that part yourself; for a line of text, use cin.getline.",
            "{name} nu există în C++-ul evaluatoarelor, chiar dacă merge în Code::Blocks. Scrie singur acea parte; pentru un rând de text, folosește cin.getline.",
        ],
        example: "int main() { char s[2]; strrev(s); }",
    },
    Row {
        says: &["was not declared", "undeclared"],
        source_has: &[],
        words: [
            "{name} is not known here. Check its spelling and its capitals, and declare it above, outside any { } that closes before this line.",
            "{name} nu este cunoscut aici. Verifică dacă l-ai scris corect, cu aceleași litere mari și mici, și declară-l mai sus, nu între niște { } care se închid înaintea acestei linii.",
        ],
        example: "int main() { return x; }",
    },
    Row {
        says: &["does not name a type"],
        source_has: &[],
        words: [
            "{name} is not a type. Check its spelling, and that this line is not left outside main by a } too many.",
            "{name} nu este un tip. Verifică dacă l-ai scris corect și dacă linia nu a rămas în afara lui main, din cauza unei } în plus.",
        ],
        example: "int x;\nx = 1;",
    },
    Row {
        says: &["expected '}' at end of input", "declaration or statement at end of input"],
        source_has: &[],
        words: [
            "A { is never closed. Line up each { with its }, and add the missing one.",
            "O acoladă { nu este închisă. Caută perechea fiecărei { și adaugă acolada } care lipsește.",
        ],
        example: "int main() { if (1) { }",
    },
    Row {
        says: &["function-definition is not allowed"],
        source_has: &[],
        words: [
            "A function starts inside another. A } is probably missing above.",
            "O funcție începe înăuntrul alteia. Probabil lipsește o acoladă } mai sus.",
        ],
        example: "void f() {\nint g() { return 0; }",
    },
    Row {
        says: &[
            "expected declaration before '}'",
            "expected unqualified-id before '{'",
            "expected unqualified-id before 'return'",
            "expected unqualified-id before 'for'",
            "expected unqualified-id before 'if'",
            "expected unqualified-id before 'while'",
        ],
        source_has: &[],
        words: [
            "This is outside any function. Above it there is a } too many, or a ; after a function's heading.",
            "Linia este în afara oricărei funcții. Mai sus este o acoladă } în plus sau un ; după antetul unei funcții.",
        ],
        example: "int main() { } return 0; }",
    },
    Row {
        says: &["without a previous 'if'"],
        source_has: &[],
        words: [
            "This else has no if. Remove any ; after the if's bracket, and put { } around several statements under it.",
            "Acest else nu are un if. Șterge ; de după paranteza lui if, dacă există, și pune între { } instrucțiunile de sub if, dacă sunt mai multe.",
        ],
        example: "int main() { int a; if (1); a = 1; else a = 2; }",
    },
    Row {
        says: &["expected ';' before ')'"],
        source_has: &["for("],
        words: [
            "A for has three parts with ; between them, as in for (i = 1; i <= n; i++).",
            "Un for are trei părți, despărțite prin ;, ca în for (i = 1; i <= n; i++).",
        ],
        example: "int main() { int i; for (i = 1, i < 5; i++); }",
    },
    Row {
        says: &["expected ';' before ')'"],
        source_has: &[],
        words: ["There is a ) too many.", "Este o paranteză ) în plus."],
        example: "int main() { int a; a = (1 + 2)); }",
    },
    Row {
        says: &["expected ';'", "or ';' before", "expected initializer before"],
        source_has: &[],
        words: [
            "A ; is missing, here or at the end of the line above.",
            "Lipsește un ; aici sau la sfârșitul liniei de deasupra.",
        ],
        example: "int main() { int a = 1\nreturn a; }",
    },
    Row {
        says: &["expected ')'", "expected ']'"],
        source_has: &[],
        words: [
            "A bracket is never closed. Count the ( and ), and the [ and ].",
            "O paranteză nu este închisă. Numără parantezele ( și ), apoi [ și ].",
        ],
        example: "int main() { return (1 + 2; }",
    },
    Row {
        says: &["expected '(' before"],
        source_has: &[],
        words: [
            "The condition of an if or a while goes between brackets.",
            "Condiția unui if sau a unui while se scrie între paranteze.",
        ],
        example: "int main() { int a = 0; if a > 0 a = 1; }",
    },
    Row {
        says: &["missing terminating"],
        source_has: &[],
        words: [
            "A quotation mark is never closed.",
            "Niște ghilimele sau un apostrof nu se închid.",
        ],
        example: "int main() { const char *s = \"a; }",
    },
    Row {
        says: &["expected primary-expression", "expected expression"],
        source_has: &[],
        words: [
            "A value is missing. Look for a sign with nothing beside it, or for =< or => in place of <= or >=.",
            "Lipsește o valoare. Caută un semn lângă care nu este nimic, ori =< sau => în loc de <= sau >=.",
        ],
        example: "int main() { int a = 1 + ; }",
    },
    Row {
        says: &["lvalue required"],
        source_has: &[],
        words: [
            "One = gives a value, and needs a variable on its left. To compare, write ==.",
            "Un singur = dă o valoare și are nevoie de o variabilă în stânga. Ca să compari, scrie ==.",
        ],
        example: "int main() { int a = 0; if (a % 2 = 0) a++; }",
    },
    Row {
        says: &["to binary 'operator%'", "invalid operands to binary %"],
        source_has: &[],
        words: [
            "% works only on whole numbers. A variable here is real, or pow or sqrt gives a real.",
            "% merge doar cu numere întregi. Aici o variabilă este reală, ori pow sau sqrt dă un număr real.",
        ],
        example: "int main() { double a = 1; return a % 2; }",
    },
    Row {
        says: &["for array subscript", "subscripted value is neither", "array subscript is not"],
        source_has: &[],
        words: [
            "What is before [ ] must be an array, with as many [ ] as it was declared with, and the index must be a whole number.",
            "Înainte de [ ] trebuie să fie un vector, cu tot atâtea [ ] ca la declarare, iar indicele trebuie să fie întreg.",
        ],
        example: "int main() { int a = 0; return a[1]; }",
    },
    Row {
        says: &[
            "redeclaration of",
            "redefinition of",
            "conflicting declaration",
            "conflicting types",
        ],
        source_has: &[],
        words: [
            "This name is declared twice. Remove one, or give it another name.",
            "Acest nume este declarat de două ori. Șterge o declarare sau alege alt nume.",
        ],
        example: "int main() { int a; int a; }",
    },
    Row {
        says: &["is ambiguous"],
        source_has: &[
            "count", "left", "right", "size", "next", "prev", "data", "rank", "max", "min",
            "distance", "end",
        ],
        words: [
            "The library has a name like this too. Call yours something else.",
            "Biblioteca are și ea un nume la fel. Dă-i alt nume variabilei tale.",
        ],
        example: "#include <ios>\nusing namespace std;\nint left;\nint main() { return left; }",
    },
    Row {
        says: &["redeclared as different kind"],
        source_has: &[],
        words: [
            "The library already uses this name, as it does y1, index and time. Call yours something else.",
            "Biblioteca folosește deja acest nume, ca și pe y1, index și time. Dă-i alt nume variabilei tale.",
        ],
        example: "#include <math.h>\nint y1;",
    },
    Row {
        says: &["cannot be used as a function", "is not a function"],
        source_has: &[],
        words: [
            "A value is followed by ( ). A product needs its *, as in 2 * (a + b), and a variable must not have a function's name.",
            "După o valoare urmează ( ). La înmulțire trebuie scris *, ca în 2 * (a + b), iar o variabilă nu poate avea numele unei funcții.",
        ],
        example: "int main() { int a = 1; return a(a + 1); }",
    },
    Row {
        says: &["no matching function for call to 'max(", "no matching function for call to 'min("],
        source_has: &[],
        words: [
            "max and min take two values of the same type. Beside a long long, write 0LL, or 1LL * x.",
            "max și min primesc două valori de același tip. Lângă un long long, scrie 0LL sau 1LL * x.",
        ],
        example: "#include <utility>\n#include <string>\nint main() { return std::max(1LL, 0); }",
    },
    Row {
        says: &["too few arguments", "too many arguments"],
        source_has: &[],
        words: [
            "The function is called with another number of values than it takes.",
            "Funcția este apelată cu alt număr de valori decât primește.",
        ],
        example: "int f(int a) { return a; }\nint main() { return f(); }",
    },
    Row {
        says: &["between pointer and integer", "from 'const char*' to 'char'"],
        source_has: &[],
        words: [
            "One letter goes between apostrophes, as in 'a'. Between quotation marks, \"a\" is a text.",
            "O singură literă se scrie între apostrofuri, ca 'a'. Între ghilimele, \"a\" este un text.",
        ],
        example: "int main() { char c = 0; return c == \"a\"; }",
    },
    Row {
        says: &[
            "invalid array assignment",
            "incompatible types in assignment",
            "assignment to expression with array",
        ],
        source_has: &[],
        words: [
            "An array cannot be copied with =. Use a loop, or strcpy for a text.",
            "Un vector nu se poate copia cu =. Folosește o buclă sau, pentru un text, strcpy.",
        ],
        example: "int main() { int a[2], b[2]; a = b; }",
    },
    Row {
        says: &[
            "not an integer constant",
            "not an integral constant",
            "variably modified",
            "non-integral type",
            "from 'double' to",
        ],
        source_has: &["["],
        words: [
            "The size of a global array must be a whole number that is fixed in advance, as in int v[1001];",
            "Mărimea unui vector global trebuie să fie un număr întreg știut dinainte, ca în int v[1001];",
        ],
        example: "int n;\nint v[n];",
    },
    Row {
        says: &["not within loop", "not within a loop"],
        source_has: &[],
        words: [
            "This is not inside a loop. Look for a ; right after the for or the while, or for missing { }.",
            "Instrucțiunea nu este într-o buclă. Caută un ; pus imediat după for sau while, ori niște { } care lipsesc.",
        ],
        example: "int main() { for (;;); break; }",
    },
    Row {
        says: &[
            "undefined reference to `main'",
            "undefined reference to `WinMain",
            "must return 'int'",
        ],
        source_has: &[],
        words: [
            "The program needs a function int main(), spelt just so.",
            "Programul trebuie să aibă o funcție int main(), scrisă exact așa.",
        ],
        example: "int mian() { return 0; }",
    },
];
