"""Compiles a Python file, and prints what it imports from installed packages."""

import ast
import importlib.util
import sys
import traceback


def imported_names(tree: ast.AST) -> "set[str]":
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name.split(".")[0] for name in names}


def is_installed_package(name: str) -> bool:
    try:
        spec = importlib.util.find_spec(name)
    except ValueError:  # a module of the interpreter itself
        return False
    origin = (spec and spec.origin) or ""
    return "site-packages" in origin or "dist-packages" in origin


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        compile(text, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    print(", ".join(sorted(filter(is_installed_package, imported_names(ast.parse(text))))))


main(sys.argv[1])
