"""Runs a cairn-opt command at every rewrite limit.

Each result must be valid, must differ from the one before, and must name the
rewrite that the trace gives that number.
"""

import json
import subprocess
import sys

trace, command = sys.argv[1], sys.argv[2:]
whole = subprocess.check_output(command + [f"--trace-rewrites={trace}"])
with open(trace) as file:
    optional = [record for record in map(json.loads, file) if record["number"]]
assert [record["number"] for record in optional] == list(
    range(1, len(optional) + 1))
assert len(optional) > 5

previous = None
for limit in range(len(optional) + 1):
    result = subprocess.run(command + [f"--rewrite-limit={limit}"],
                            capture_output=True, check=True)
    assert result.stdout != previous, limit
    previous = result.stdout
    if limit:
        record = optional[limit - 1]
        name = f"{record['pass']}: {record['name']}"
        assert name in result.stderr.decode(), (name, result.stderr)
assert previous == whole
