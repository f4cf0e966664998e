"""Runs a program, and writes a note of each step that it takes, as `notes.c` does."""

from __future__ import annotations

import ast
import builtins
import collections
import io
import os
import reprlib
import sys
from collections.abc import Callable
from types import FrameType
from typing import IO, Any

FILE_NAME = "program.py"
SHOWN_TYPES = (int, float, str, list, tuple, dict, set, collections.deque)

short = reprlib.Repr()
short.maxlist = short.maxtuple = short.maxdict = short.maxset = short.maxdeque = 16
short.maxstring = 200

with open("ciur-order", encoding="utf-8") as order:
    words = order.read().rstrip("\n").split(" ", 2)
# A step here costs some thirty of a compiled program's.
skipped, steps_left, output_name = int(words[0]) // 30, int(words[1]), words[2]
notes = os.open("ciur-notes", os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0))
outputs: list[IO[Any]] = [sys.stdout]
loops: dict[int, int] = {}
plain_open = builtins.open


def note(text: str) -> None:
    os.write(notes, b"\n" + text.replace("\n", " ").encode(errors="replace"))


class NotedInput(io.TextIOWrapper):
    def read(self, size: int | None = -1) -> str:
        return noted(super().read(size))

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return noted(super().readline(size))


def noted(text: str) -> str:
    if not skipped:
        note(f"read {text.strip()[:200]}")
    return text


def noted_open(*arguments: Any, **options: Any) -> Any:
    file = plain_open(*arguments, **options)
    if file.writable():
        outputs.append(file)
    elif isinstance(file, io.TextIOWrapper):
        return NotedInput(file.detach(), encoding=file.encoding)
    return file


def values(frame: FrameType) -> dict[str, str]:
    variables = {**frame.f_globals, **frame.f_locals}.items()
    return {name: short.repr(it) for name, it in variables if isinstance(it, SHOWN_TYPES) and name[0] not in "_."}


def end(frame: FrameType, before: dict[str, str]) -> None:
    for name, value in values(frame).items():
        if before.get(name) != value:
            note(f"set {name} {value}")
    for file in outputs:
        if not file.closed:
            file.flush()
    is_missing = output_name and not os.path.exists(output_name)
    note(f"end {0 if is_missing else os.stat(output_name or 1).st_size} -1")


def begin(frame: FrameType) -> dict[str, str] | None:
    global skipped, steps_left
    if skipped:
        skipped -= 1
        return None
    if not steps_left:
        note("cut")
        os._exit(0)
    steps_left -= 1
    line = frame.f_lineno
    note(f"begin {line} {line if line in loops else 0} {loops.get(line, 0)}")
    before = values(frame)
    for name, value in before.items():
        note(f"was {name} {value}")
    return before


def enter(frame: FrameType, _event: str, _argument: Any) -> Callable[..., Any] | None:
    if frame.f_code.co_filename != FILE_NAME:
        return None
    is_inside_line = frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<module>"
    if is_inside_line:
        return None
    if frame.f_code.co_argcount and begin(frame) is not None:
        end(frame, {name: it for name, it in values(frame).items() if name not in frame.f_locals})
    before: dict[str, str] | None = None

    def step(frame: FrameType, event: str, _argument: Any) -> Callable[..., Any]:
        nonlocal before
        if before is not None and event != "exception":
            end(frame, before)
        before = begin(frame) if event == "line" else None
        return step

    return step


def follow(source: bytes) -> None:
    tree = ast.parse(source, FILE_NAME)
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While)):
            loops[node.lineno] = node.end_lineno or node.lineno
    sys.stdin = NotedInput(plain_open(0, "rb"), encoding="utf-8")
    builtins.open = noted_open
    sys.settrace(enter)
    exec(compile(tree, FILE_NAME, "exec"), {"__name__": "__main__"})  # noqa: S102
