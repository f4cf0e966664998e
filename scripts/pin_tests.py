#!/usr/bin/env python3
"""Chooses the built-in problems' scored tests by the wrong solutions that they catch.

    scripts/pin_tests.py target/release/ciur [PROBLEM...]

Runs every `[[solution]]` of a problem on many generated cases, rewrites `cases` in its
problem.toml, and exits with 1 if a solution then misses its declared verdict or score. Run it
after changing the generator, a format or the solutions. Needs Linux, g++ and Python 3.11.
"""

import argparse
import hashlib
import itertools
import math
import random
import re
import signal
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = ROOT / "target" / "pin-tests"

MOST_TESTS = 40
# Large tests cost time at every `judge`.
MOST_LARGE_TESTS = 10
# An input is large from this many values on.
LARGE = 5000
# Candidates for a problem, shared among its subtasks. The largest are also limited in bytes.
CANDIDATES = {"least": 90, "tiny": 480, "middling": 330, "max": 240}
MOST_CANDIDATE_BYTES = 60 << 20
# A time counts only when it is this many times over or under the limit, so that other
# machines agree.
MARGIN = 3
# A solution is not tried on the rest of a subtask's candidates after this many timeouts.
ENOUGH_TIMEOUTS = 2
FOLDS = 3

# A child's peak memory includes its parent's, so solutions are started by this small program.
# Arguments: program, milliseconds, stack bytes. Reports: status, seconds, peak KiB.
LAUNCHER = r"""
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
int main(int, char** arguments) {
    if (fork() == 0) {
        long time = atol(arguments[2]);
        rlim_t bytes = atol(arguments[3]);
        itimerval timer = {{0, 0}, {time / 1000, time % 1000 * 1000}};
        rlimit stack = {bytes, bytes}, core = {0, 0};
        setitimer(ITIMER_PROF, &timer, nullptr);
        setrlimit(RLIMIT_STACK, &stack);
        setrlimit(RLIMIT_CORE, &core);
        close(2);
        execl(arguments[1], arguments[1], nullptr);
        _exit(127);
    }
    int status;
    rusage used;
    wait3(&status, 0, &used);
    timeradd(&used.ru_utime, &used.ru_stime, &used.ru_utime);
    fprintf(stderr, "%d %ld.%06ld %ld", status, used.ru_utime.tv_sec, used.ru_utime.tv_usec,
            used.ru_maxrss);
}
"""


@dataclass(frozen=True, eq=False)
class Solution:
    name: str
    program: Path
    verdict: str
    score: float | None


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    subtask: int
    input: Path
    length: int
    is_large: bool
    answer: bytes

    @property
    def shapes(self) -> list[str]:
        """Its size, values and order."""
        return self.name.split("-")[:3]


@dataclass(frozen=True)
class Run:
    verdict: str
    seconds: float


Catches = dict[Case, list[Solution]]


def build(source: str) -> Path:
    program = BUILDS / hashlib.sha256(source.encode()).hexdigest()[:16]
    if not program.exists():
        BUILDS.mkdir(parents=True, exist_ok=True)
        command = ["g++", "-O2", "-static", "-s", "-x", "c++", "-", "-o", str(program)]
        subprocess.run(command, input=source.encode(), check=True)
    return program


def shape_names(shape: str) -> list[str]:
    """Reads the names from the generator's source, so that a new shape is tried too."""
    source = (ROOT / "src/format/generate/recipe.rs").read_text()
    variants = source.split(f"\n    {shape} {{\n")[1].split("\n    }")[0]
    return re.findall(r'= "(\w+)"', variants)


class Problem:
    """A built-in problem with its compiled solutions. No subtasks is treated as one."""

    def __init__(self, name: str, ciur: Path, scratch: Path) -> None:
        self.name, self.ciur, self.scratch = name, ciur, scratch
        self.folder = ROOT / "problems" / name
        self.manifest = tomllib.loads((self.folder / "problem.toml").read_text())
        self.limit: float = self.manifest["seconds"]
        self.points = [subtask["points"] for subtask in self.manifest.get("subtask", [])] or [100]
        self.launcher = build(LAUNCHER)
        self.solutions = [
            Solution(
                Path(entry["file"]).stem,
                build((self.folder / entry["file"]).read_text()),
                entry["verdict"],
                entry.get("score"),
            )
            for entry in self.manifest["solution"]
        ]
        self.runs: dict[tuple[Solution, Case], Run] = {}

    def ask(self, command: str, *arguments: str) -> bytes:
        return subprocess.check_output([str(self.ciur), command, str(self.folder), *arguments])

    def case(self, name: str, subtask: int, text: bytes) -> Case:
        path = self.scratch / f"{subtask}-{name}"
        path.write_bytes(text)
        answer = subprocess.check_output([self.ciur, "solve", self.name, path])
        return Case(name, subtask, path, len(text), len(text.split()) >= LARGE, answer)

    def examples(self) -> list[Case]:
        paths = sorted(self.folder.glob("examples/*.in"))
        return [self.case(path.stem, 0, path.read_bytes()) for path in paths]

    def candidates(self, subtask: int) -> Iterator[Case]:
        shapes = list(itertools.product(shape_names("Values"), shape_names("Order")))
        random.Random(subtask).shuffle(shapes)
        shapes.sort(key=lambda shape: shape != ("top", "equal"))
        bounds = ["--subtask", str(subtask + 1)] if "subtask" in self.manifest else []
        seen: set[bytes] = set()
        for size, count in CANDIDATES.items():
            room = MOST_CANDIDATE_BYTES
            seeds = range(1, count // len(self.points) + 1)
            for seed, (values, order) in zip(seeds, itertools.cycle(shapes)):
                name = f"{size}-{values}-{order}-{seed}"
                text = self.ask("gen", "--case", name, *bounds)
                if text in seen or size != "max" and len(text.split()) >= LARGE:
                    continue
                seen.add(text)
                yield self.case(name, subtask, text)
                room -= len(text)
                if room < 0:
                    break

    def run(self, solution: Solution, case: Case) -> Run:
        if (solution, case) not in self.runs:
            self.runs[solution, case] = self.launch(solution, case)
        return self.runs[solution, case]

    def launch(self, solution: Solution, case: Case) -> Run:
        output = self.scratch / self.manifest.get("output", "stdout")
        output.unlink(missing_ok=True)
        if "input" in self.manifest:
            link = self.scratch / self.manifest["input"]
            link.unlink(missing_ok=True)
            link.symlink_to(case.input)
        memory = self.manifest["memory_mb"]
        stack = self.manifest.get("stack_mb", memory) << 20
        # Only the slow solutions need to be followed far past the limit.
        cut = self.limit * (MARGIN if solution.verdict == "time-limit" else 1)
        command = [self.launcher, solution.program, str(round(cut * 1000)), str(stack)]
        with case.input.open("rb") as stdin:
            done = subprocess.run(
                command, stdin=stdin, capture_output=True, cwd=self.scratch, check=True
            )
        status, seconds, peak_kib = map(float, done.stderr.split())
        if status == signal.SIGPROF:
            # On a busy machine the timer can fire before the measured time reaches the cut.
            seconds = math.inf
        printed = output.read_bytes() if output.exists() else done.stdout
        if seconds > self.limit:
            verdict = "time-limit"
        elif peak_kib > memory * 1024:
            verdict = "memory-limit"
        elif status != 0:
            verdict = "runtime-error"
        elif not printed.strip():
            verdict = "no-output"
        else:
            verdict = "accepted" if printed.strip() == case.answer.strip() else "wrong-answer"
        return Run(verdict, seconds)

    def must_pass(self, solution: Solution, subtask: int) -> bool:
        """A declared score is earned on the first subtasks."""
        return sum(self.points[: subtask + 1]) <= (solution.score or 0)

    def catches(self, subtask: int) -> Catches:
        """The subtask's usable candidates, each with the solutions that clearly fail on it."""
        passing = [each for each in self.solutions if self.must_pass(each, subtask)]
        caught: Catches = {
            case: []
            for case in self.candidates(subtask)
            if all(self.run(each, case).seconds < self.limit / MARGIN for each in passing)
        }
        for solution in self.solutions:
            if solution in passing or solution.verdict == "accepted":
                continue
            timeouts = 0
            # A partial method must be stopped by the subtask's bounds themselves.
            at_bounds = [case for case in caught if case.shapes[1] in ("bounds", "top")]
            for case in at_bounds if solution.score else caught:
                run = self.run(solution, case)
                if run.verdict == "time-limit" and run.seconds < self.limit * MARGIN:
                    continue
                if run.verdict != "accepted":
                    caught[case].append(solution)
                timeouts += run.verdict == "time-limit"
                if timeouts == ENOUGH_TIMEOUTS:
                    break
        return caught

    def first_failure(self, solution: Solution, cases: list[Case]) -> str | None:
        verdicts = (self.run(solution, case).verdict for case in cases)
        return next((verdict for verdict in verdicts if verdict != "accepted"), None)

    def pin(self, tests: list[Case]) -> None:
        """Puts `cases` last in each subtask's table, or else in the top one."""
        path = self.folder / "problem.toml"
        text = re.sub(r"^cases = \[[^]]*\]\n", "", path.read_text(), flags=re.MULTILINE)
        tables = re.split(r"^(?=\[)", text, flags=re.MULTILINE)
        owners = [at for at, table in enumerate(tables) if table.startswith("[[subtask]]")] or [0]
        for subtask, at in enumerate(owners):
            lines = "".join(f'    "{test.name}",\n' for test in tests if test.subtask == subtask)
            tables[at] = f"{tables[at].rstrip()}\ncases = [\n{lines}]\n\n"
        path.write_text("".join(tables).rstrip() + "\n", newline="\n")


def choose(catches: Catches, known: set[Solution], subtasks: int) -> list[Case]:
    """Greedily picks the tests that catch `known`, in order of subtask and then of length."""
    catchers = Counter((each, case.subtask) for case in catches for each in catches[case])
    times_caught: Counter[tuple[Solution, int]] = Counter()
    shapes_used: Counter[tuple[str, int]] = Counter()
    chosen: list[Case] = []

    def worth(case: Case) -> float:
        # A repeated catch is worth less each time and a rare one more. New shapes are for the
        # mistakes that no solution here makes.
        keys = [(each, case.subtask) for each in catches[case] if each in known]
        catching = sum(0.35 ** times_caught[key] / math.sqrt(catchers[key]) for key in keys)
        variety = sum(0.3 ** shapes_used[shape, case.subtask] for shape in case.shapes[1:])
        return catching + 0.02 * variety

    def take(pool: list[Case]) -> None:
        best = max((case for case in pool if case not in chosen), key=worth)
        chosen.append(best)
        times_caught.update((each, best.subtask) for each in catches[best])
        shapes_used.update((shape, best.subtask) for shape in best.shapes)

    # This one reaches the subtask's upper bounds.
    for subtask in range(subtasks):
        own = (case for case in catches if case.subtask == subtask)
        take([case for case in own if case.shapes[:2] == ["max", "top"]])
    for subtask, size in itertools.product(range(subtasks), CANDIDATES):
        take([case for case in catches if (case.subtask, case.shapes[0]) == (subtask, size)])
    while sum(case.is_large for case in chosen) < MOST_LARGE_TESTS:
        take([case for case in catches if case.is_large])
    while len(chosen) < MOST_TESTS:
        take([case for case in catches if not case.is_large])
    return sorted(chosen, key=lambda case: (case.subtask, case.length))


def report_held_out(problem: Problem, catches: Catches) -> None:
    """Holds out each third of the mistakes in turn, to estimate how unseen ones fare."""
    wrong = [each for each in problem.solutions if each.verdict != "accepted" and not each.score]
    escaped = []
    for fold in range(FOLDS):
        held_out = wrong[fold::FOLDS]
        tests = choose(catches, set(problem.solutions) - set(held_out), len(problem.points))
        escaped += [each.name for each in held_out if not problem.first_failure(each, tests)]
    print(f"  held out: {len(wrong) - len(escaped)} of {len(wrong)} lose points; not {escaped}")


def check(problem: Problem, catches: Catches, tests: list[Case]) -> bool:
    """Prints how each solution does on `tests`, and returns whether all do as declared."""
    examples, all_agree = problem.examples(), True
    for solution in problem.solutions:
        failures = [
            problem.first_failure(solution, [test for test in tests if test.subtask == subtask])
            for subtask in range(len(problem.points))
        ]
        verdict = problem.first_failure(solution, examples) or next(filter(None, failures), None)
        score = sum(points for points, failed in zip(problem.points, failures) if not failed)
        clear = [test for test in tests if solution in catches[test]]
        agrees = (verdict or "accepted") == solution.verdict and bool(clear) == bool(verdict)
        if solution.score is not None:
            lost = {at for at in range(len(failures)) if not problem.must_pass(solution, at)}
            agrees &= score == solution.score and lost == {test.subtask for test in clear}
        all_agree &= agrees
        catchers = sum(solution in failing for failing in catches.values())
        print(
            f"  {solution.name:24}{verdict or 'accepted':15}"
            f"caught by {len(clear):2} tests, {catchers:3} candidates"
            + ("" if agrees else "  NOT AS DECLARED")
        )
    return all_agree


def main() -> int:
    names = sorted(folder.name for folder in (ROOT / "problems").iterdir())
    parser = argparse.ArgumentParser(description="Pins the built-in problems' scored tests.")
    parser.add_argument("ciur", type=Path, help="an optimised ciur binary")
    parser.add_argument("problems", nargs="*", default=names, help="by default, all")
    arguments = parser.parse_args()
    if unknown := set(arguments.problems) - set(names):
        parser.error(f"no such problem: {', '.join(sorted(unknown))}")
    all_agree = True
    for name in arguments.problems:
        with tempfile.TemporaryDirectory() as scratch:
            problem = Problem(name, arguments.ciur.resolve(), Path(scratch))
            catches: Catches = {}
            for subtask in range(len(problem.points)):
                catches |= problem.catches(subtask)
            print(f"{name}: {len(catches)} candidates")
            report_held_out(problem, catches)
            tests = choose(catches, set(problem.solutions), len(problem.points))
            problem.pin(tests)
            all_agree &= check(problem, catches, tests)
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
