"""The lit suite. docs/testing.md lists its substitutions and features."""

import os
import shutil
import subprocess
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

for tool in ("chromium", "dpkg-shlibdeps", "groff", "qemu-i386", "z3"):
    if shutil.which(tool):
        config.available_features.add(tool)

if config.installs:
    config.available_features.add("install")

if config.package_python:
    config.available_features.add("python-package")

# What links to our libraries needs the same runtimes.
sanitizers = " ".join(
    flag for flag in config.cxx_flags.split() if flag.startswith(("-fsanitize=", "-fprofile-"))
)
if "-fsanitize=" in sanitizers:
    config.available_features.add("sanitizer")


def sanitizer_runtime():
    """Python is not built with a sanitizer, so its runtime must be loaded first."""
    short = "asan" if "address" in sanitizers else "tsan" if "thread" in sanitizers else None
    if not short:
        return ""
    is_clang = "clang" in os.path.basename(config.cxx_compiler)
    runtime = f"libclang_rt.{short}-{os.uname().machine}.so" if is_clang else f"lib{short}.so"
    paths = [
        subprocess.check_output([config.cxx_compiler, f"-print-file-name={name}"], text=True)
        for name in (runtime, "libstdc++.so")
    ]
    # Python frees little as it exits.
    return f"ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD={':'.join(map(str.strip, paths))}"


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
    (r"%cxx\b", config.cxx_compiler),
    (
        "%c_api",
        f"{sanitizers} -I %root/include -I %build/include"
        " -L %build/lib -Wl,-rpath,%build/lib -lCairnC",
    ),
    ("%pybind11", " ".join(f"-I {path}" for path in config.pybind11_includes)),
    (
        "%package_python",
        f"env {sanitizer_runtime()} PYTHONPATH=%build/python:%root/test/Bindings/Inputs"
        f" {config.package_python} -B",
    ),
    (
        "%toolchain",
        f"-DCMAKE_C_COMPILER={config.c_compiler} -DCMAKE_CXX_COMPILER={config.cxx_compiler}"
        f" '-DCMAKE_C_FLAGS={sanitizers}' '-DCMAKE_CXX_FLAGS={sanitizers}'"
        f" -DPython_EXECUTABLE={config.package_python}",
    ),
    ("%cmake", config.cmake),
    ("%llvm_cmake_dir", config.llvm_cmake_dir),
    ("%python", sys.executable),
    ("%root", config.cairn_source_dir),
    ("%build", config.cairn_binary_dir),
]
