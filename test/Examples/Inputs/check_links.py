"""Prints each link of the manual that leads to no file or no heading, and then fails.

Usage: check_links.py ROOT
"""

import re
import sys
from pathlib import Path

CODE_BLOCK = re.compile(r"(?ms)^ *```.*?^ *```$")


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"(?m)^#+ (.*)", CODE_BLOCK.sub("", page.read_text()))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


root = Path(sys.argv[1])
broken = []
for page in sorted([*root.glob("*.md"), *root.glob("docs/**/*.md")]):
    prose = re.sub(r"`[^`\n]*`", "", CODE_BLOCK.sub("", page.read_text()))
    for link in re.findall(r"\]\((?!https?:)([^)]+)", prose):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(f"{page.relative_to(root)} links to {link}")
if broken:
    sys.exit("\n".join(broken))
