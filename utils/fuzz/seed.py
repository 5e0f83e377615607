#!/usr/bin/env python3
"""Writes seeds for the fuzz targets, from the project's own tests.

The folders ir, bytecode, pipeline and dialect are made inside the given one.
"""

import argparse
import hashlib
import itertools
import json
import re
import subprocess
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
MAX_SEED_BYTES = 4096
BYTECODE_VERSIONS = 7


def without_comments(text: str) -> str:
    return re.sub(r"(?m)^\s*//.*\n", "", text)


def tests(*suffixes: str) -> Iterator[str]:
    for path in sorted((ROOT / "test").rglob("*")):
        if path.suffix in suffixes:
            yield path.read_text(errors="replace")


def ir_seeds() -> Iterator[str]:
    """Each chunk of a test if it is small, and otherwise each function."""
    for text in tests(".mlir"):
        for chunk in map(without_comments, text.split("// -----")):
            pieces = [chunk]
            if len(chunk) > MAX_SEED_BYTES:
                pieces = re.split(r"(?m)^(?=\w+\.func |module )", chunk)
            yield from (p for p in pieces if len(p) <= MAX_SEED_BYTES)


def bytecode_seeds(tool: str) -> Iterator[bytes]:
    """Some of the IR seeds that are valid, in each version of the format in turn."""
    for number, text in enumerate(itertools.islice(ir_seeds(), 0, None, 7)):
        version = f"--emit-bytecode-version={number % BYTECODE_VERSIONS}"
        written = subprocess.run([tool, "--allow-unregistered-dialect", "--emit-bytecode", version],
                                 input=text.encode(), capture_output=True, check=False)
        if written.returncode == 0:
            yield written.stdout


def pipeline_seeds() -> Iterator[str]:
    for text in tests(".mlir", ".test"):
        yield from re.findall(r"pass-pipeline='([^'\n]*)'", text)
        for name, options in re.findall(r" --([a-z-]+)='([^'\n]*)'", text):
            yield f"builtin.module({name}{{{options}}})"


def dialect_seeds(tblgen: str) -> Iterator[str]:
    """Each test that loads a dialect, after its definition."""
    for path in sorted((ROOT / "test").rglob("*.mlir")):
        text = path.read_text(errors="replace")
        if not (source := re.search(r"--gen-json .*%S/(\S+\.td)", text)):
            continue
        in_json, in_yaml = (subprocess.check_output(
            [tblgen, f"--gen-{form}", "-I", ROOT / "td", path.parent / source[1]], text=True)
            for form in ("json", "yaml"))
        in_one_line = json.dumps(json.loads(in_json), separators=(",", ":"))
        for chunk in text.split("// -----")[:3]:
            for definition in (in_one_line, in_yaml):
                yield f"{definition}\n// -----\n{without_comments(chunk)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tblgen", default="cairn-tblgen")
    parser.add_argument("--tool", default="cairn-opt")
    arguments = parser.parse_args()
    for kind, seeds in (("ir", map(str.encode, ir_seeds())),
                        ("bytecode", bytecode_seeds(arguments.tool)),
                        ("pipeline", map(str.encode, pipeline_seeds())),
                        ("dialect", map(str.encode, dialect_seeds(arguments.tblgen)))):
        folder = arguments.folder / kind
        folder.mkdir(parents=True, exist_ok=True)
        for seed in seeds:
            (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    main()
