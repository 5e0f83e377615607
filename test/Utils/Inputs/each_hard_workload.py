"""Prints a small module of each hard shape, with split markers between them."""

import runpy
import sys

shapes = runpy.run_path(f"{sys.argv[1]}/hard_workloads.py")["HARD_SHAPES"]
print("\n// -----\n".join("\n".join(shape(200)) for shape in shapes.values()))
