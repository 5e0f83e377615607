"""What the benchmarks share: workloads, mlir-opt's pipelines, timing and tables."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

UTILS = Path(__file__).resolve().parent
TO_CF = "--expand-strided-metadata --lower-affine --convert-scf-to-cf"
BUFFERIZE = ("--convert-elementwise-to-linalg --one-shot-bufferize=bufferize-function-boundaries"
             " --buffer-deallocation-pipeline")
FROM_BUFFERS = ("--convert-bufferization-to-memref --convert-linalg-to-loops"
                f" --convert-vector-to-scf {TO_CF} --convert-vector-to-llvm --convert-math-to-llvm"
                " --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts")


def generate(shape: str, size: int, folder: Path) -> Path:
    """In another process, so that this one stays small. An op is worth ten weights."""
    path = folder / f"{shape}.mlir"
    count = size * 10 if shape == "weights" else size
    with path.open("w") as file:
        subprocess.run([sys.executable, UTILS / "workloads.py", shape, str(count)],
                       stdout=file, check=True)
    return path


def beside(upstream: str, program: str) -> str:
    """Another program of the LLVM that `upstream` belongs to."""
    return str(Path(shutil.which(upstream) or "").resolve().with_name(program))


def runtime_libraries(upstream: str) -> list[str]:
    """Debian has no unversioned names for the libraries of print functions."""
    folder = Path(beside(upstream, "mlir-runner")).parents[1] / "lib"
    found = [min(folder.glob(f"libmlir_{name}_utils.so*"), default=None)
             for name in ("runner", "c_runner")]
    if None in found:
        sys.exit("mlir-runner and its libraries are missing: apt-get install mlir-22-tools")
    return list(map(str, found))


def time_program(argv: list[str], output: Path) -> float:
    """Shows the program's messages only if it fails."""
    messages = output.with_suffix(".log")
    with output.open("w") as out, messages.open("w") as log:
        redirect = [(os.POSIX_SPAWN_DUP2, out.fileno(), 1), (os.POSIX_SPAWN_DUP2, log.fileno(), 2)]
        _, status, usage = os.wait4(
            os.posix_spawnp(argv[0], argv, os.environ, file_actions=redirect), 0)
    if status != 0:
        sys.exit(f"{messages.read_text()}failed: {' '.join(argv)}")
    return float(usage.ru_utime + usage.ru_stime)


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")
