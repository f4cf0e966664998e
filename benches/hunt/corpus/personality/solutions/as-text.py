# Compares the scores as text in the third rule.
def strength(text):
    x, best, d = int(text), (0, 0), 2
    while d * d <= x:
        e = 0
        while x % d == 0:
            x //= d
            e += 1
        if e > 0:
            best = max(best, (e, d))
        d += 1 if d == 2 else 2
    if x > 1:
        best = max(best, (1, x))
    return best, text


input()
print(max(input().split(), key=strength))
