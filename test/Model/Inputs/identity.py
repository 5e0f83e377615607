"""Compares each output from a .td file with the same from its JSON and YAML."""

import json
import subprocess
import sys
from pathlib import Path

scratch, td_folder, *others = map(Path, sys.argv[1:])
scratch.mkdir(exist_ok=True)
references = td_folder.parent / "docs" / "reference"
builtin = [td_folder / f"{page.stem}.td" for page in references.glob("*.md")]
assert len(builtin) >= 12, builtin


def generate(output, source):
    command = ["cairn-tblgen", f"--gen-{output}", "-I", td_folder, source]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


for td in builtin + others:
    as_json, as_yaml = scratch / "dialect.json", scratch / "dialect.yaml"
    as_json.write_bytes(generate("json", td))
    as_yaml.write_bytes(generate("yaml", td))
    assert json.loads(as_json.read_bytes())["dialect"]["name"], td
    for output in ("header", "hooks", "tables", "reference"):
        assert generate(output, td) == generate(output, as_json), (td, output)
    assert generate("tables", td) == generate("tables", as_yaml), td
    assert generate("json", as_yaml) == as_json.read_bytes(), td
