"""Runs the commands that pages of the manual show.

Usage: run_manual.py SCRATCH ROOT PAGE...

In a `console` block, each command must print what follows it, where a line of
`...` stands for any lines. It must also succeed, except that the last command
of a block that opens with `console exit=N` must exit with N. In an `sh` block,
the commands of our own tools must succeed.

Each page starts in a folder of its own, which looks like a built checkout.
"""

import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?ms)^```(\w+)(?: exit=(\d+))?\n(.*?)^```$")
# A command goes on after a line that ends in a backslash.
STEP = re.compile(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)")


class Terminal:
    """Runs the commands of one page, and follows its `cd`s."""

    def __init__(self, page: str, folder: Path) -> None:
        self.page = page
        self.folder = folder
        self.num_commands = 0

    def run(self, command: str, status: int = 0) -> str:
        self.num_commands += 1
        result = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=self.folder,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        if result.returncode != status:
            sys.exit(f"{self.page}: {command} exited with {result.returncode}\n{result.stdout}")
        if command.startswith("cd "):
            self.folder /= command.removeprefix("cd ")
        return result.stdout

    def check(self, command: str, expected: str, status: int) -> None:
        printed = self.run(command, status)
        pieces = re.split(r"(?m)^\.\.\.\n", expected)
        if not re.fullmatch("(?s)" + ".*".join(map(re.escape, pieces)), printed):
            sys.exit(f"{self.page}: {command} printed\n{printed}")


def run_page(root: Path, page: str, folder: Path) -> None:
    (folder / "build").mkdir(parents=True)
    for name in ("td", "test"):
        (folder / name).symlink_to(root / name)

    terminal = Terminal(page, folder)
    for kind, last_status, block in BLOCK.findall((root / page).read_text()):
        if kind == "sh":
            for command in re.findall(r"(?m)^cairn-.*", block):
                terminal.run(command)
        elif kind == "console":
            *steps, last_step = STEP.findall(block)
            for command, expected in steps:
                terminal.check(command, expected, 0)
            terminal.check(last_step[0], last_step[1], int(last_status or 0))
    if not terminal.num_commands:
        sys.exit(f"{page} shows no command")


for number, page in enumerate(sys.argv[3:]):
    run_page(Path(sys.argv[2]), page, Path(sys.argv[1]) / str(number))
