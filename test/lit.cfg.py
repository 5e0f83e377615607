"""The lit suite. docs/testing.md lists its substitutions and features."""

import os
import shutil
import sys
from pathlib import Path

import lit.formats

config.name = "Cairn"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test", ".td"]
config.excludes = ["Inputs", "Tools"]
config.test_source_root = os.path.join(config.cairn_source_dir, "test")
config.test_exec_root = os.path.join(config.cairn_binary_dir, "test")

# After any from --path, our tools come first, then LLVM 22's, whatever else is installed.
config.environment["PATH"] = os.pathsep.join(
    [
        *lit_config.path,
        os.path.join(config.cairn_binary_dir, "bin"),
        config.llvm_tools_dir,
        config.environment["PATH"],
    ]
)

for tool in ("mlir-opt", "mlir-translate", "lli", "llc"):
    if shutil.which(tool, path=config.llvm_tools_dir):
        config.available_features.add(tool)


def find_library(name):
    """Debian has no unversioned name for upstream's runtime libraries."""
    paths = sorted(Path(config.llvm_library_dir).glob(f"lib{name}.so*"))
    return str(paths[0]) if paths else ""


runner_utils = find_library("mlir_runner_utils")
c_runner_utils = find_library("mlir_c_runner_utils")
if runner_utils and shutil.which("mlir-runner", path=config.llvm_tools_dir):
    config.available_features.add("mlir-runner")

for tool in ("chromium", "dpkg-shlibdeps", "groff"):
    if shutil.which(tool):
        config.available_features.add(tool)

if config.installs:
    config.available_features.add("install")

# lit applies these in order, ahead of its own, such as %s and %p.
config.substitutions += [
    (
        r"%mlir_run\b",
        "mlir-runner -e main -entry-point-result=void"
        f" -shared-libs={runner_utils},{c_runner_utils}",
    ),
    ("%mlir_runner_utils", runner_utils),
    ("%mlir_c_runner_utils", c_runner_utils),
    (r"%cc\b", config.c_compiler),
    ("%cmake", config.cmake),
    ("%llvm_cmake_dir", config.llvm_cmake_dir),
    ("%python", sys.executable),
    ("%root", config.cairn_source_dir),
    ("%build", config.cairn_binary_dir),
]
