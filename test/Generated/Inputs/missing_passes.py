"""Prints the passes of the --help on standard input that no random pipeline has or excuses."""

import random
import re
import sys

sys.path.insert(0, sys.argv[1])
from random_programs import pipelines  # noqa: E402

passes = set(re.findall(r"^  (--[\w-]+)", sys.stdin.read().split("\nInput:")[0], re.MULTILINE))
used = {
    flag.split("=")[0] for seed in range(3000) for flag in pipelines.pipeline(random.Random(seed))
}
print(f"{len(passes)} passes; missing: {sorted(passes - used - set(pipelines.LEFT_OUT))}")
