"""Runs a command on a terminal, and presses Ctrl-C once it shows progress."""

import os
import pty
import signal
import subprocess
import sys

# The tool leaves a signal ignored if it starts that way, as it does in a background job.
signal.signal(signal.SIGINT, signal.default_int_handler)
terminal, its_end = pty.openpty()
with subprocess.Popen(sys.argv[1:], stderr=its_end) as process:
    os.close(its_end)
    shown = b""
    while b"trial 2," not in shown:
        shown += os.read(terminal, 4096)
    process.send_signal(signal.SIGINT)
    while b"Reduced" not in shown:
        shown += os.read(terminal, 4096)
print(shown.decode().replace("\r\x1b[K", "\n"))
sys.exit(process.returncode)
