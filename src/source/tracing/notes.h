/* Goes before a traced program. It includes nothing, so that no name of the program's can clash. */

extern int ciur_truth;
int ciur_begin(int line, int loop_first, int loop_last);
int ciur_after(int truth);
int ciur_end(void);
void ciur_open(const char *label);
void ciur_word(const char *text);
void ciur_quoted(const char *text, unsigned long most);
void ciur_digits(const volatile void *at, int kind, int size);
void ciur_number(const char *label, const volatile void *at, int kind, int size);
void ciur_text(const char *label, const char *text, unsigned long most);
void ciur_cells(const char *name, const volatile void *at, unsigned long bytes, unsigned long row_bytes, int kind, int size);

#define CIUR_KIND(value, kind) (kind == 'i' && (__typeof__(value))-1 > 0 ? 'u' : kind)
#define CIUR_NUMBER(label, value, kind) ciur_number(label, &(value), CIUR_KIND(value, kind), sizeof(value))
#define CIUR_CELLS(array, cell, row_bytes, kind) ciur_cells(#array, array, sizeof array, row_bytes, CIUR_KIND(cell, kind), sizeof cell)

#ifdef __cplusplus
/* Of the ways to show a value, the one of the highest rank that compiles is taken. */
template <int N> struct ciur_rank : ciur_rank<N - 1> {};
template <> struct ciur_rank<0> {};
template <class T> struct ciur_kind {};
#define CIUR_IS(T, kind) template <> struct ciur_kind<T> { static int letter() { return kind; } };
CIUR_IS(bool, 'u') CIUR_IS(char, 'c') CIUR_IS(short, 'i') CIUR_IS(int, 'i') CIUR_IS(long, 'i') CIUR_IS(long long, 'i')
CIUR_IS(unsigned short, 'u') CIUR_IS(unsigned, 'u') CIUR_IS(unsigned long, 'u') CIUR_IS(unsigned long long, 'u')
CIUR_IS(float, 'r') CIUR_IS(double, 'r') CIUR_IS(long double, 'r')
enum { ciur_most_items = 16 };

template <class T> void ciur_put(const T &, ciur_rank<0>) { ciur_word("?"); }
template <class Place> void ciur_items(Place at, Place end) {
    ciur_word("[");
    for (int shown = 0; at != end && shown < ciur_most_items; ++at, ++shown) {
        ciur_word(shown ? ", " : "");
        ciur_put(*at, ciur_rank<5>());
    }
    ciur_word(at != end ? ", ...]" : "]");
}
template <class T> struct ciur_adapter : T {
    static void put(const T &value) { ciur_put(value.*&ciur_adapter::c, ciur_rank<5>()); }
};
template <class T> auto ciur_put(const T &value, ciur_rank<1>) -> decltype(typename T::container_type(), void()) { ciur_adapter<T>::put(value); }
template <class T> auto ciur_put(const T &value, ciur_rank<2>) -> decltype(value.begin() != value.end(), void()) { ciur_items(value.begin(), value.end()); }
template <class T> auto ciur_put(const T &value, ciur_rank<3>) -> decltype(value.first, value.second, void()) {
    ciur_word("("), ciur_put(value.first, ciur_rank<5>()), ciur_word(", "), ciur_put(value.second, ciur_rank<5>()), ciur_word(")");
}
template <class T> auto ciur_put(const T &value, ciur_rank<4>) -> decltype(ciur_quoted(value.c_str(), 0)) { ciur_quoted(value.c_str(), value.size()); }
template <class T> auto ciur_put(const T &value, ciur_rank<5>) -> decltype(ciur_kind<T>::letter(), void()) { ciur_digits(&value, ciur_kind<T>::letter(), sizeof value); }

template <class T> void ciur_other(const char *label, const T &value) { ciur_open(label), ciur_put(value, ciur_rank<5>()); }
template <class T> void ciur_others(const char *label, const T *values, unsigned long count) { ciur_open(label), ciur_items(values, values + count); }
template <class T> auto ciur_flush(T &stream, int) -> decltype(stream.flush(), void()) { stream.flush(); }
template <class T> void ciur_flush(const T &, long) {}
#endif
