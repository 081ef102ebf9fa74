"""Runs a Python file once for each request, as if each time in a new process.

Arguments: the file, and the pipes for requests and replies. See proc.Warm.
"""

import atexit
import builtins
import gc
import os
import sys
import threading
import types

STREAMS = ("stdin", "stdout", "stderr")
OWN_FRAMES = 3  # below the program: this module, serve and execute
BINARY = getattr(os, "O_BINARY", 0)  # or Windows would take an exit code of 10 for a line end


def hide_own_frames() -> None:
    """Makes the recursion limit count from the program's first frame."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    most = 2**31 - 1

    def set_own_limit(limit: int) -> None:
        set_limit(limit if limit > most - OWN_FRAMES else limit + OWN_FRAMES)

    set_own_limit(get_limit())
    vars(sys).update(getrecursionlimit=lambda: get_limit() - OWN_FRAMES, setrecursionlimit=set_own_limit)


class Interpreter:
    """What a program can change for the next one, as it was at the start."""

    def __init__(self) -> None:
        self.descriptors = [os.dup(descriptor) for descriptor in range(3)]
        self.modules = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
        self.recursion_limit = sys.getrecursionlimit()
        self.stack_size = threading.stack_size()
        self.threads = set(threading.enumerate())

    def restore(self) -> None:
        for names, saved in self.modules:
            for added in names.keys() - saved.keys():
                del names[added]
            names.update(saved)
        sys.setrecursionlimit(self.recursion_limit)
        threading.stack_size(self.stack_size)
        gc.enable()
        sys.modules.pop("fileinput", None)  # it remembers standard input

    def open_streams(self) -> None:
        for descriptor, name in enumerate(STREAMS):
            os.dup2(self.descriptors[descriptor], descriptor)  # open(0) closes it
            old = getattr(sys, name)
            mode = "w" if descriptor else "r"
            stream = open(descriptor, mode, encoding=old.encoding, errors=old.errors, closefd=False)  # noqa: SIM115
            setattr(sys, name, stream)
            setattr(sys, "__" + name + "__", stream)

    def join_threads(self) -> bool:
        """Waits as Python does at its end, and says whether no daemon is left."""
        while True:
            started = set(threading.enumerate()) - self.threads
            awaited = [thread for thread in started if not thread.daemon]
            if not awaited:
                return not started
            awaited[0].join()


def execute(program: types.CodeType, main: types.ModuleType) -> int:
    """Returns the exit code."""
    try:
        types.FunctionType(program, vars(main))()  # exec would take a level of recursion, at times
    except SystemExit as end:
        if isinstance(end.code, int):
            return end.code & 255
        if end.code is None:
            return 0
        print(end.code, file=sys.__stderr__)
        return 1
    except BaseException as error:  # noqa: BLE001 - whatever ends the program
        sys.__excepthook__(type(error), error, error.__traceback__)
        return 1
    return 0


def flush_streams() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        try:
            if stream:
                stream.flush()
        except ValueError:  # closed or detached
            pass


def serve(path: str, requests_path: str, replies_path: str) -> None:
    with open(path, encoding="utf-8") as file:
        program = compile(file.read(), path, "exec", dont_inherit=True)
    hide_own_frames()
    interpreter = Interpreter()
    requests = os.open(requests_path, os.O_RDONLY | BINARY)
    replies = os.open(replies_path, os.O_WRONLY | BINARY)
    if hasattr(gc, "freeze"):
        gc.freeze()  # so that collecting looks only at the program's objects
    os.write(replies, bytes([0]))
    while os.read(requests, 1):
        main = types.ModuleType("__main__")
        vars(main).update(__file__=path, __builtins__=builtins)
        sys.modules["__main__"] = main
        sys.argv = [path]
        interpreter.open_streams()

        code = execute(program, main)
        alone = interpreter.join_threads()
        atexit._run_exitfuncs()
        flush_streams()
        if not alone:
            os._exit(code)

        # Files that the program left open are flushed as they are collected.
        interpreter.restore()
        for name in list(vars(main)):
            del vars(main)[name]
        gc.collect()
        os.write(replies, bytes([code]))


serve(sys.argv[1], sys.argv[2], sys.argv[3])
