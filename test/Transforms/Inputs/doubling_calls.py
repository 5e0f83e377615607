"""Prints functions of which each calls the one before it twice.

Usage: doubling_calls.py LEVELS
"""

import sys

print("func.func private @work()")
print("func.func @level0() { call @work() : () -> () return }")
for level in range(int(sys.argv[1])):
    call = f"call @level{level}() : () -> ()"
    print(f"func.func @level{level + 1}() {{ {call} {call} return }}")
