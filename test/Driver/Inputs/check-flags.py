"""Reads --help, and names the flags that the docs or the tests do not mention."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
after_passes = sys.stdin.read().partition("\nInput:\n")[2]
flags = set(re.findall(r"(?m)^  (--?[\w-]+)", after_passes))
assert "--split-input-file" in flags

for folder, patterns in (("docs", ["*.md"]), ("test", ["*.mlir", "*.test"])):
    paths = [path for pattern in patterns for path in (root / folder).rglob(pattern)]
    text = " ".join(path.read_text(errors="replace") for path in paths)
    if missing := flags - set(re.findall(r"--?[\w-]+", text)):
        sys.exit(f"{folder}/ lacks {', '.join(sorted(missing))}")
