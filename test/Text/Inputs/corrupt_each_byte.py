"""Runs a fuzz target on copies of a file, each with one byte changed: FILE FOLDER TARGET."""

import pathlib
import random
import subprocess
import sys

data = pathlib.Path(sys.argv[1]).read_bytes()
folder = pathlib.Path(sys.argv[2])
folder.mkdir(exist_ok=True)
generator = random.Random(1)
names = []
for position in range(4, len(data)):
    names.append(str(position))
    byte = generator.choice([0, 1, 255, data[position] ^ 2, generator.randrange(256)])
    (folder / names[-1]).write_bytes(data[:position] + bytes([byte]) + data[position + 1:])
sys.exit(subprocess.run([sys.argv[3], *names], cwd=folder).returncode)
