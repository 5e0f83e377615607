"""Cuts valid files at every byte. Each piece must be printed, or get a located error.

Usage: truncate.py FILE...
"""

import re
import subprocess
import sys
from pathlib import Path

MARKER = "<<<cut here>>>"

for name in sys.argv[1:]:
    text = re.sub(rb"(?m)^ *//.*\n", b"", Path(name).read_bytes())
    pieces = [text[:size] for size in range(len(text) + 1)]
    result = subprocess.run(
        ["cairn-opt", "--allow-unregistered-dialect", f"--split-input-file={MARKER}",
         f"--output-split-marker={MARKER}"],
        input=MARKER.encode().join(pieces), capture_output=True)
    assert result.returncode == 1, f"{name}: exit {result.returncode}\n{result.stderr[-2000:]}"

    printed = [bool(part.strip()) for part in result.stdout.split(MARKER.encode())]
    assert len(printed) == len(pieces), name
    assert printed[-1], f"{name} is not valid"
    errors = re.findall(rb"(?m)^(\S*) ?error: ", result.stderr)
    assert len(errors) >= printed.count(False), f"{name}: a piece was refused in silence"
    assert all(re.fullmatch(rb".+:\d+:\d+:", place) for place in errors), f"{name}: no location"
