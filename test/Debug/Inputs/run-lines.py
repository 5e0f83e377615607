"""Runs the commands of a reduced test as lit would, and exits as they do."""

import re
import subprocess
import sys
from pathlib import Path

path = sys.argv[1]
header = Path(path).read_text().partition("END.")[0]
commands = re.findall(r"RUN: (.*)", header)
assert commands
substitutions = {"%%": "%", "%s": path, "%t": path + ".tmp"}
script = re.sub("%[%st]", lambda match: substitutions[match[0]], " && ".join(commands))
sys.exit(subprocess.run(script, shell=True, check=False).returncode)
