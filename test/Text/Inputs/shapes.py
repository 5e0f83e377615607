"""Writes IR of a given shape and size: shapes.py SHAPE SIZE."""

import sys


def nest(depth):
    return (
        "func.func @f(%c: i1) {\n"
        + "scf.if %c {\n" * depth
        + "}\n" * depth
        + "return\n}"
    )


def predecessors(count):
    jumps = "".join(f"^b{i}:\ncf.br ^exit\n" for i in range(count))
    return "func.func @f() {\ncf.br ^exit\n" + jumps + "^exit:\nreturn\n}"


def early_uses(count):
    return "\n".join(
        f"%v{i} = arith.ori %v{(i + 1) % count}, %v0 : i1" for i in range(count)
    )


def functions(count):
    body = "".join(f"%c{i} = arith.constant 1 : index\n" for i in range(20))
    return "\n".join(
        f"func.func @f{i}(%n: index) {{\n{body}"
        f"%r = affine.apply affine_map<(d) -> (d + {i % 50 + 1})>(%n)\nreturn\n}}"
        for i in range(count)
    )


def long_functions(count):
    body = "".join(f"%v{i + 1} = arith.addi %v{i}, %v0 : i32\n" for i in range(count))
    return "\n".join(f"func.func @{name}(%v0: i32) {{\n{body}return\n}}" for name in "fg")


print(globals()[sys.argv[1]](int(sys.argv[2])))
