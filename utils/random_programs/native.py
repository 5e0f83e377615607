"""How to compile and run a lowered program with mlir-runner."""

import argparse
import shutil
from pathlib import Path

# A compiled batch takes a second or two, so one that takes this long has a loop that never ends.
NATIVE_SECONDS = 60


def add_native_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--native", action="store_true", help="also compile each batch and run it")
    parser.add_argument("-O", dest="opt_level", choices="0123", default="0", help="for --native")
    parser.add_argument("--runner", default="mlir-runner", help="the mlir-runner for --native")


def runner_command(parser: argparse.ArgumentParser, options: argparse.Namespace) -> list[str]:
    """Empty unless `--native` is given."""
    if not options.native:
        return []
    runner = shutil.which(options.runner) or shutil.which(f"{options.runner}-22")
    if not runner:
        parser.error(f"--native cannot find {options.runner}; name it with --runner")
    # Debian has no unversioned name for the library of print functions.
    libraries = Path(runner).resolve().parents[1] / "lib"
    prints = min(libraries.glob("libmlir_c_runner_utils.so*"))
    level = f"-O{options.opt_level}"
    return [runner, level, "--entry-point-result=void", f"--shared-libs={prints}"]
