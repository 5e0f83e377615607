"""Runs the console blocks of a page, in which a line of `...` stands for any lines."""

import re
import subprocess
import sys
from pathlib import Path

blocks = re.findall(r"(?s)```console\n(.*?)```", Path(sys.argv[1]).read_text())
steps = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks))
assert steps
for command, shown in steps:
    printed = subprocess.run(
        command, shell=True, check=False, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ).stdout
    if not re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), printed, re.DOTALL):
        sys.exit(f"$ {command}\nprints:\n{printed}\nbut the page has:\n{shown}")
