"""Calls a function with the arguments on standard input, and prints its result. See toolchain/call.go."""

import functools
import importlib
import json
import os
import sys
import types

MOST_SHOWN = 1000  # characters of an input on which prints are kept

# LeetCode imports each of these, and all that is in it, in this order.
LEETCODE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing sortedcontainers"
)
LEETCODE_RECURSION = 550_000


@functools.lru_cache(maxsize=None)  # noqa: UP033 - functools.cache needs Python 3.9
def leetcode_names() -> "dict[str, object]":
    modules = []
    for name in LEETCODE_MODULES.split():
        try:
            modules.append(importlib.import_module(name))
        except ImportError:
            continue
    names: dict[str, object] = {}
    for module in modules:
        public = [name for name in vars(module) if not name.startswith("_")]
        names.update((name, getattr(module, name)) for name in getattr(module, "__all__", public))
    names.update((module.__name__, module) for module in modules)
    return names


@functools.lru_cache(maxsize=None)  # noqa: UP033
def compiled(path: str) -> types.CodeType:
    with open(path, encoding="utf-8") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def plain(result: object) -> object:
    """Returns a result as JSON has it: any collection is a list, and 2.0 is 2."""
    if hasattr(result, "tolist"):  # NumPy
        result = result.tolist()
    if isinstance(result, float) and result.is_integer():
        return int(result)
    if result is None or isinstance(result, (str, int, float)):
        return result
    if hasattr(result, "__iter__") and not isinstance(result, dict):
        return [plain(item) for item in result]
    return repr(result)


def result_of(path: str, names: "list[str]", is_leetcodes: bool, arguments: "list[object]") -> object:
    module = sys.modules["solution"] = types.ModuleType("solution")
    if is_leetcodes:
        vars(module).update(leetcode_names())
        sys.setrecursionlimit(LEETCODE_RECURSION)
    if sys.stdout is not sys.stderr:
        vars(module)["print"] = lambda *_, **__: None  # spelling a large board takes long
    exec(compiled(path), vars(module))  # noqa: S102 - it is the program
    owner: object = module
    for name in names[:-1]:
        owner = getattr(owner, name)()
    function = getattr(owner, names[-1])
    result = function(*arguments)
    declared = getattr(function, "__annotations__", {})
    returns_nothing = declared["return"] is None if "return" in declared else result is None
    return arguments[0] if is_leetcodes and returns_nothing else result


def call(path: str, names: "list[str]", is_leetcodes: bool) -> None:
    """The names lead from the file to the function: a class, if there is one, and then its own."""
    text = sys.stdin.read()
    arguments = [json.loads(line) for line in text.split("\n") if line.strip()]
    output = sys.stdout
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        sys.stdout = sys.stderr if len(text) <= MOST_SHOWN else nowhere
        try:
            result = plain(result_of(path, names, is_leetcodes, arguments))
        except Exception as error:  # noqa: BLE001 - whatever ends the program
            frames = error.__traceback__
            while frames and frames.tb_frame.f_code.co_filename == __file__:
                frames = frames.tb_next
            sys.__excepthook__(type(error), error.with_traceback(frames), frames)
            sys.exit(1)
        finally:
            sys.stdout = output
    print(json.dumps(result, separators=(",", ":"), ensure_ascii=False))
