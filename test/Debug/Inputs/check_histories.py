"""Asks a cairn-opt command to explain each op of its own output."""

import re
import subprocess
import sys


def run(*extra):
    return subprocess.check_output(sys.argv[1:] + list(extra), text=True)


lines = [number for number, text in enumerate(run().splitlines(), 1)
         if re.match(r"\s*(%\S+ = )?llvm\.", text)]
assert len(lines) > 10, lines
for number in lines:
    sources = run(f"--explain={number}").split("It comes from:")[1]
    assert re.search(r"\.mlir:\d+: ", sources), (number, sources)
