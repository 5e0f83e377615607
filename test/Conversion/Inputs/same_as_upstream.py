"""Checks that `--emit-llvm` and mlir-translate give the same LLVM module for each file named.

Both texts go through `opt`, which verifies them and prints them in one spelling.
"""

import difflib
import re
import subprocess
import sys


def run(command, text=None):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True).stdout


def normalize(ir):
    text = run(["opt", "-S", "-passes=strip-nondebug"], ir).decode("latin-1")
    # Upstream adds a module flag, and declares intrinsics in another place.
    text = re.sub(r"(?m)^(source_filename|!llvm.module.flags|.*Debug Info).*| *;.*", "", text)
    for pattern in (r"^attributes (#\d+) = (.*)", r"^(!\d+) = (.*)"):
        bodies = dict(re.findall(pattern, text, re.M))
        text = re.sub(pattern, "", text, flags=re.M)
        text = re.sub(r"[#!]\d+\b", lambda name: bodies.get(name[0], name[0]), text)
    lines = [line for line in text.splitlines() if line]
    declarations = sorted(line for line in lines if line.startswith("declare"))
    return declarations + [line for line in lines if not line.startswith("declare")]


if __name__ == "__main__":
    for path in sys.argv[1:]:
        ours = normalize(run(["cairn-opt", "--emit-llvm", path]))
        theirs = normalize(run(["mlir-translate", "--mlir-to-llvmir", path]))
        if ours != theirs:
            sys.exit("\n".join(difflib.unified_diff(theirs, ours, "upstream", "ours", lineterm="")))
