"""Runs the SHELL lines of a test in bash, in a folder of their own: TEST FOLDER LIBRARY...

They need what lit's own shell lacks, such as closed descriptors and a limit on the stack.
"""

import pathlib
import re
import shutil
import subprocess
import sys

test, folder, utils, c_utils = map(pathlib.Path, sys.argv[1:])
shutil.rmtree(folder, ignore_errors=True)
folder.mkdir(parents=True)
shutil.copy(test, folder / "test.mlir")
words = {
    "%opt": "cairn-opt",
    "%s": "test.mlir",
    "%pool": str(pathlib.Path(__file__).with_name("counting_pool.c")),
    "%runtime": f"{c_utils} -Wl,-rpath,{c_utils.parent}",
    # The runner prints the result of @main before C's buffer is flushed.
    "%jit": f"stdbuf -oL mlir-runner -e main --shared-libs={utils},{c_utils}",
}
commands = re.findall(r"(?m)^// SHELL: (.*)", test.read_text())
assert commands, "there is nothing to run"
for command in commands:
    for word, meaning in words.items():
        command = command.replace(word, meaning)
    script = f"ulimit -s 8192 -c 0; {command}"
    if subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=folder).returncode != 0:
        sys.exit(f"failed: {command}")
