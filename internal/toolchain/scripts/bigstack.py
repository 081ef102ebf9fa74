"""Runs a Python file on a large stack. Python's own has a few MB on Windows, and 16 on macOS."""

import runpy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

threading.stack_size(255 << 20)  # the most that Windows allows
del sys.argv[0]
# result() raises here what ended the program there, SystemExit too.
ThreadPoolExecutor().submit(runpy.run_path, sys.argv[0], run_name="__main__").result()
