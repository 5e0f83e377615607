"""Runs the commands that pages of the manual show.

Usage: run_manual.py SCRATCH ROOT PAGE...

In a `console` block, each command must print what follows it, where a line of
`...` stands for any lines. In an `sh` block, those of our own tools must
succeed. Links must lead somewhere.
"""

import re
import subprocess
import sys
from pathlib import Path

scratch, root = Path(sys.argv[1]), Path(sys.argv[2])
scratch.mkdir()
for folder in ("td", "test"):
    (scratch / folder).symlink_to(root / folder)


def run(command):
    return subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=scratch, check=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


for page in sys.argv[3:]:
    count = 0
    for kind, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", (root / page).read_text()):
        if kind == "sh":
            for command in re.findall(r"(?m)^cairn-.*", block):
                run(command)
                count += 1
        elif kind == "console":
            for step in re.split(r"(?m)^\$ ", block)[1:]:
                command, expected = step.split("\n", 1)
                printed = run(command)
                pattern = "(?s)" + ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", expected)))
                assert re.fullmatch(pattern, printed), f"{page}: {command} printed\n{printed}"
                count += 1
    assert count, f"{page} shows no command"

for page in [root / "README.md", *root.glob("docs/*.md")]:
    prose = re.sub(r"(?ms)^ *```.*?^ *```$|`[^`\n]*`", "", page.read_text())
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
        assert (page.parent / target).exists(), f"{page.name} links to {target}"
