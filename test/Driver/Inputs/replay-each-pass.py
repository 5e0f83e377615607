"""Has mlir-opt run a reproducer of each pass, with each option at its default."""

import re
import subprocess
import sys

source, reproducer = sys.argv[1:]


def run(*words):
    return subprocess.run(words, check=True, text=True, stdout=subprocess.PIPE).stdout


names = re.findall(r"^  --(\S+)", run("cairn-opt", "--list-passes"), re.MULTILINE)
assert "promote-buffers-to-stack" in names
for name in names:
    if name == "pipe":
        continue
    dump = subprocess.run(
        ["cairn-opt", source, f"--{name}", "--dump-pass-pipeline"], text=True, capture_output=True
    )
    pipeline = dump.stderr.split("passes:")[1].split("\n\n")[0].strip()
    run("cairn-opt", source, "-p", pipeline, f"--mlir-generate-reproducer={reproducer}")
    run("mlir-opt", reproducer, "--run-reproducer")
