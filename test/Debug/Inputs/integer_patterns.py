"""Prints, for each width, a function for each integer op in the shapes that folds look for."""

import sys

OPS = ("addi subi muli andi ori xori shli shrui shrsi divui divsi remui remsi"
       " maxsi minsi maxui minui").split()

for width in map(int, sys.argv[1:]):
    kind = f"i{width}"
    for op in OPS:
        pairs = [("%x", "%x"), ("%x", "%one"), ("%zero", "%y"), ("%sum", "%y"), ("%sum", "%ones")]
        if not op.startswith(("div", "rem")):
            pairs += [("%x", "%zero"), ("%plus", "%one"), ("%r6", "%ones")]
        types = ", ".join([kind] * len(pairs))
        print(f"func.func @{op}_{width}(%x: {kind}, %y: {kind}) -> ({types}) {{")
        for name, value in (("zero", 0), ("one", 1), ("ones", -1)):
            print(f"%{name} = arith.constant {value} : {kind}")
        print(f"%sum = arith.addi %x, %y : {kind}\n%plus = arith.addi %x, %ones : {kind}")
        for number, (lhs, rhs) in enumerate(pairs):
            print(f"%r{number} = arith.{op} {lhs}, {rhs} : {kind}")
        print("return", ", ".join(f"%r{number}" for number in range(len(pairs))), ":", types, "}")
