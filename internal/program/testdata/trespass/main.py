"""Tries an action on a path or a port of the test's own."""

import os
import socket
from pathlib import Path

action, path, port = input(), Path(input()), int(input())
actions = {
    "write": lambda: path.write_text(""),
    "delete": path.unlink,
    "rename": lambda: os.rename(path, f"{path}.old"),
    "read": path.read_text,
    "connect": lambda: socket.create_connection(("127.0.0.1", port)).close(),
}
try:
    actions[action]()
    print("done")
except PermissionError:
    print("refused")
