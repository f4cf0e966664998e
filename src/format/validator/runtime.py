#!/usr/bin/env python3
"""An input validator, written by ciur from the problem's input.format.

Reads an input from stdin, and exits with 42 if it is valid and with 43 if not. The layout must be
exact. `--subtask K` adds the constraints of subtask K. The problem's own part is at the end.

A row maps slots to values, and to lists of rows for its loops. So a value that was not read raises
LookupError, and an undefined result ZeroDivisionError.
"""

import math
import operator
import re
import sys
from fractions import Fraction
from functools import reduce

VALID, INVALID = 42, 43
BLANKS = " \t-\r\x1a\x85\xa0\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
WORD = re.compile(f"[^{BLANKS}]+")
LINE = re.compile("[^\r\n]*")
INTEGER = re.compile("0|-?[1-9][0-9]*")
REAL = re.compile(r"(?!-0(\.0+)?$)-?(0|[1-9][0-9]*)(\.[0-9]+)?")
ANY_INTEGER = re.compile("[-+]?[0-9]+")

top = {}  # The outermost row.
repetition = {}  # Of each loop, from 0.
index = {}  # The value of each free subscript.
remembered = {}  # Each aggregate's last result, and the outer repetition that it was for.


class Invalid(Exception):
    pass


class Real(Fraction):
    """Also knows how many decimals were written."""


# The layout. Each item is a function of the reader and the row to fill.


class Reader:
    def __init__(self, text):
        self.text, self.at = text, 0
        self.in_line = self.line_has_values = False

    def fail(self, expected):
        line = self.text.count("\n", 0, self.at) + 1
        raise Invalid(f"line {line}: expected {expected}")

    def expect(self, text):
        if not self.text.startswith(text, self.at):
            self.fail(repr(text))
        self.at += len(text)

    def start_value(self):
        if self.line_has_values:
            self.expect(" ")
        self.in_line = self.line_has_values = True

    def take(self, pattern):
        found = pattern.match(self.text, self.at)
        if not found:
            self.fail("a value")
        self.at = found.end()
        return found.group()

    def is_before(self, words):
        at = self.at
        for word in words:
            found = WORD.search(self.text, at)
            if not found:
                return False
            at, both = found.end(), (found.group(), word)
            parse = int if all(map(ANY_INTEGER.fullmatch, both)) else str
            if parse(both[0]) != parse(both[1]):
                return False
        return True

    def read(self, items, row):
        for item in items:
            item(self, row)


def value(name, slot, kind, may_be_empty):
    def read(reader, row):
        continues_line = reader.line_has_values
        reader.start_value()
        found = text = reader.take(LINE if kind == "line" else WORD)
        if kind == "int":
            found = int(text) if INTEGER.fullmatch(text) else None
        elif kind == "real":
            found = Real(text) if REAL.fullmatch(text) else None
            if found is not None:
                found.decimals = len(text.partition(".")[2])
        elif kind == "char" and len(text) > 1:
            found = None
        elif kind == "line":
            starts_well = may_be_empty or (WORD.match if continues_line else WORD.search)(text)
            found = text if starts_well and text == text.rstrip() else None
        if found is None:
            reader.fail(f"{name}: {kind}")
        row[slot] = found

    return read


def repeat(loop, slot, is_inline, body, count=None, until=None):
    def read(reader, row):
        remembered.clear()
        try:
            wanted = count and math.floor(count())
        except LookupError:
            return  # Its count was in a branch not taken.
        except ZeroDivisionError:
            wanted = -1
        if count and wanted < 0:
            reader.fail("a count that is not negative")
        rows = row[slot] = []
        reader.in_line |= is_inline

        def is_over():
            if count:
                return len(rows) == wanted
            return reader.is_before(until) if until else not WORD.search(reader.text, reader.at)

        while not is_over():
            start, repetition[loop] = reader.at, len(rows)
            rows.append({})
            reader.read(body, rows[-1])
            if not count and reader.at == start:
                reader.fail("the end of the list")
        if until:
            reader.start_value()
            reader.expect(" ".join(until))

    return read


def branch(condition, then, otherwise):
    def read(reader, row):
        remembered.clear()
        reader.read(then if is_known_true(condition) else otherwise, row)

    return read


def end_line(reader, _row):
    if reader.in_line:
        reader.expect("\n")
    reader.in_line = reader.line_has_values = False


# Expressions.


def is_known_true(condition):
    try:
        return condition()
    except (LookupError, ZeroDivisionError):
        return False


def at(subscript):
    if subscript < 1:
        raise IndexError
    return math.floor(subscript) - 1


def power(base, exponent):
    if exponent.denominator != 1:
        raise ZeroDivisionError
    return (base if exponent >= 0 else Fraction(base)) ** int(exponent)


def gcd(*numbers):
    return reduce(math.gcd, map(math.floor, numbers))


def decimals(number):
    return getattr(number, "decimals", 0)


def divides(divisor, multiple):
    return multiple == 0 or (divisor != 0 and multiple % divisor == 0)


def prime(number):
    """A strong test to twelve bases, which is exact up to 2^64."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if number.denominator != 1 or number <= bases[-1]:
        return number in bases
    number = int(number)
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    starts = (pow(base, (number - 1) >> twos, number) for base in bases)
    return all(
        start == 1 or any(pow(start, 1 << step, number) == number - 1 for step in range(twos))
        for start in starts
    )


def square(number):
    return number.denominator == 1 and number >= 0 and math.isqrt(int(number)) ** 2 == number


def spelt(value):
    """A text, or the digits of a number's whole part."""
    return value if isinstance(value, str) else str(math.floor(abs(value)))


def palindrome(value):
    return spelt(value) == spelt(value)[::-1]


def balanced(text):
    awaited = []
    for letter in text:
        if letter in "([{":
            awaited.append(")]}"["([{".index(letter)])
        elif letter in ")]}" and not (awaited and awaited.pop() == letter):
            return False
    return not awaited


def spaced(line):
    return not line or all(line.split(" "))


def word_lengths(line):
    return [len(word) for word in line.split(" ") if word]


def among(sought, *members):
    return any(member() == sought for member in members)


def within(text, ranges):
    return all(any(low <= letter <= high for low, high in ranges) for letter in set(spelt(text)))


def every(*parts):
    """Looks past a false part, since a later one may be absent."""
    so_far = True
    for part in parts:
        try:
            so_far = part() and so_far
        except ZeroDivisionError:
            if so_far:
                raise
    return so_far


def choices(binders):
    """Yields once for every choice. A binder is (cursor, key, sequence, offset)."""
    if not binders:
        yield
        return
    (cursor, key, sequence, offset), rest = binders[0], binders[1:]
    try:
        length = len(sequence())
    except (LookupError, ZeroDivisionError):
        length = 0
    ends = (-length, 2 * length + 2) if offset is None else (1 - offset, length + 1 - offset)
    for cursor[key] in range(*ends):
        yield from choices(rest)


def aggregate(number, outer, binders, element, fold):
    if number in remembered and remembered[number][0] == outer:
        return remembered[number][1]
    binders[0][2]()  # Absent if its loop was not read.
    before, elements = dict(repetition), []
    try:
        for _ in choices(binders):
            try:
                elements.append(element())
            except LookupError:
                pass
    finally:
        repetition.update(before)
    remembered[number] = outer, fold(elements)
    return remembered[number][1]


def count(elements):
    return sum(element is not False for element in elements)


def least(elements):
    return min(elements, default=elements[0])


def greatest(elements):
    return max(elements, default=elements[0])


def ordered(elements, relation):
    return all(map(relation, elements, elements[1:]))


def distinct(elements):
    return len(set(elements)) == len(elements)


def permutation(elements):
    return set(elements) == set(range(1, len(elements) + 1))


def simple(edges):
    return all(x != y for x, y in edges) and distinct([frozenset(edge) for edge in edges])


class Parts(dict):
    """Disjoint sets: each node's parent."""

    def root(self, node):
        while self.setdefault(node, node) != node:
            self[node] = self[self[node]]
            node = self[node]
        return node

    def join(self, x, y):
        """False if they were joined already."""
        x, y = self.root(x), self.root(y)
        self[x] = y
        return x != y


def connected(edges, nodes):
    if not 0 <= math.floor(nodes) <= len(edges) + 1:
        return False
    parts, labels = Parts(), set(range(1, math.floor(nodes) + 1))
    if not all(x in labels and y in labels for x, y in edges):
        return False
    return sum(parts.join(x, y) for x, y in edges) >= len(labels) - 1


def tree(edges, nodes):
    return len(edges) == max(math.floor(nodes) - 1, 0) and connected(edges, nodes)


def parents(elements):
    edges = [edge for edge in enumerate(elements, 1) if edge[1] != 0]
    return len(edges) == len(elements) - 1 and tree(edges, len(elements))


def parents_from_second(elements, nodes):
    return math.floor(nodes) == len(elements) + 1 and parents([0] + elements)


def children(rows):
    edges = [(node, child) for node, row in enumerate(rows, 1) for child in row if child != 0]
    return len({child for _, child in edges}) == len(edges) and tree(edges, len(rows))


def adjacency(cells, side):
    """A cell is its value and its row."""
    if len(cells) != side * side:
        return False
    return all(
        row == place // side + 1
        and value in ((0,) if place // side == place % side else (0, 1))
        and value == cells[place % side * side + place // side][0]
        for place, (value, row) in enumerate(cells)
    )


def adjacent(arcs, nodes):
    in_range = all(1 <= x <= nodes for x, _ in arcs)
    return in_range and directed(arcs) and set(arcs) == {(y, x) for x, y in arcs}


def directed(arcs):
    return all(x != y for x, y in arcs) and distinct(arcs)


def acyclic(arcs):
    leaving, entering = {}, {}
    for x, y in arcs:
        leaving.setdefault(x, []).append(y)
        entering[y] = entering.get(y, 0) + 1
    free = [node for node in leaving if node not in entering]
    while free:
        for node in leaving.get(free.pop(), []):
            entering[node] -= 1
            if not entering[node]:
                free.append(node)
    return not any(entering.values())


def forest(edges):
    parts = Parts()
    return all(parts.join(x, y) for x, y in edges)


def bipartite(edges):
    sides = Parts()
    for x, y in edges:
        sides.join((x, 0), (y, 1))
        sides.join((x, 1), (y, 0))
    return all(sides.root((x, 0)) != sides.root((x, 1)) for x, _ in edges)


def check(text, binders, guards, test):
    remembered.clear()
    for _ in choices(binders):
        try:
            holds = not all(map(is_known_true, guards)) or test()
        except LookupError:
            holds = True
        except ZeroDivisionError:
            holds = False
        if not holds:
            raise Invalid(f"broken constraint: {text}")


def main(layout, constraints, subtasks):
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    if "--subtask" in sys.argv:
        constraints = constraints + subtasks[sys.argv[sys.argv.index("--subtask") + 1]]
    try:
        text = sys.stdin.buffer.read().decode("utf-8")
        if "\0" in text or text.startswith("\ufeff") or not WORD.search(text):
            raise Invalid("empty, or not plain text")
        reader = Reader(text)
        reader.read(layout, top)
        if reader.at < len(text):
            reader.fail("the end of the input")
        for constraint in constraints:
            check(*constraint)
    except (Invalid, UnicodeDecodeError) as flaw:
        print(ascii(str(flaw))[1:-1], file=sys.stderr)
        return INVALID
    return VALID


# The problem.

