"""Runs a Python file, and writes its stack now and then. See toolchain.Inspection."""

import dis
import os
import runpy
import sys
import threading
import time
import traceback
from itertools import islice
from types import FrameType

SAMPLES = 24
FRAMES = 100


def line_before(frame: FrameType) -> int:
    """The jump back to a loop's head may have no line, and threads take turns just there."""
    lines = [line for offset, line in dis.findlinestarts(frame.f_code) if line and offset <= frame.f_lasti]
    return lines[-1]


def sample(program: str, interval: float) -> None:
    for _ in range(SAMPLES):
        time.sleep(interval)
        text = "\ngridwave-stack\n"
        for innermost in sys._current_frames().values():
            for frame, line in islice(traceback.walk_stack(innermost), FRAMES):
                if frame.f_code.co_filename == program:
                    text += f"{os.path.basename(program)}:{line or line_before(frame)}\n"
        os.write(2, text.encode())
    os._exit(0)


def main() -> None:
    interval = int(os.environ["GRIDWAVE_SAMPLE_MS"]) / 1000
    # With the usual 5 ms, the sampler would mostly get its turn at the next input() or print().
    sys.setswitchinterval(0.00001)
    threading.Thread(target=sample, args=(sys.argv[-1], interval), daemon=True).start()
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")


main()
