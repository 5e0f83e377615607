"""Prints a program that narrows floats in every rounding mode, and prints the bits.

Arguments are pairs of types, as in `f64:f32`. The inputs are the narrow type's edge values, the
midpoints after them, and the wide type's neighbours of both.
"""

import sys
from fractions import Fraction

MODES = "to_nearest_even downward upward toward_zero to_nearest_away".split()
# The bits of the exponent and of the fraction.
FORMATS = {
    "f4E2M1FN": (2, 1), "bf16": (8, 7), "f16": (5, 10), "f32": (8, 23), "f64": (11, 52),
    "f80": (15, 63), "f128": (15, 112),
}


def width(type):
    return 80 if type == "f80" else 1 + sum(FORMATS[type])


def value(type, code):
    exponent_bits, fraction_bits = FORMATS[type]
    exponent, fraction = divmod(code, 1 << fraction_bits)
    scale = max(exponent, 1) - (1 << exponent_bits - 1) + 1 - fraction_bits
    return (fraction + (bool(exponent) << fraction_bits)) * Fraction(2) ** scale


def first_code_from(type, number):
    low, high = 0, 1 << sum(FORMATS[type])
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if value(type, middle) < number else (low, middle)
    return low


def inputs(wide, narrow):
    exponent_bits, fraction_bits = FORMATS[narrow]
    normal, one = 1 << fraction_bits, (1 << exponent_bits - 1) - 1 << fraction_bits
    largest = ((1 << exponent_bits) - 1 << fraction_bits) - 1
    codes = [0, 1, normal - 1, normal, one - 1, one, one + 1, largest - 1, largest]
    found = {((1 << FORMATS[wide][0]) - 1 << FORMATS[wide][1]) - 1}
    if narrow == "f4E2M1FN":
        codes = range(7)
    else:
        found.add(max(found) + 1)
    for code in codes:
        here, after = value(narrow, code), value(narrow, code + 1)
        for number in (here, (here + after) / 2):
            at = first_code_from(wide, number)
            found |= {max(at - 1, 0), at, at + 1}
    return [code | sign << width(wide) - 1 for code in sorted(found) for sign in (0, 1)]


def show(name, bits):
    """Prints a scalar, in two halves if the print functions cannot take it whole."""
    if bits <= 64:
        return f"vector.print {name} : i{bits}"
    return f"""{name}_32 = arith.constant 32 : i{bits}
    {name}_top = arith.shrui {name}, {name}_32 : i{bits}
    {name}_high = arith.trunci {name}_top : i{bits} to i64
    {name}_low = arith.trunci {name} : i{bits} to i32
    vector.print {name}_high : i64
    vector.print {name}_low : i32"""


calls = []
for pair in sys.argv[1:]:
    wide, narrow = pair.split(":")
    codes, name = inputs(wide, narrow), f"@{wide}_{narrow}"
    table, bits = f"memref<{len(codes)}x{wide}>", width(narrow)
    literals = ", ".join(f"0x{code:0{width(wide) // 4}X}" for code in codes)
    print(f"memref.global {name}_inputs : {table} = dense<[{literals}]>")
    print(f"func.func {name}() {{\n%table = memref.get_global {name}_inputs : {table}")
    print(f"affine.for %i = 0 to {len(codes)} step 2 {{")
    for mode in MODES:
        for lane in (0, 1):
            x = f"%{mode}{lane}"
            print(f"{x} = affine.load %table[%i + {lane}] : {table}")
            print(f"{x}_narrow = arith.truncf {x} {mode} : {wide} to {narrow}")
            print(f"{x}_bits = arith.bitcast {x}_narrow : {narrow} to i{bits}")
            print(show(f"{x}_bits", bits))
        if bits <= 64:
            x, source, target = f"%{mode}", f"vector<2x{wide}>", f"vector<2x{narrow}>"
            print(f"{x} = affine.vector_load %table[%i] : {table}, {source}")
            print(f"{x}_narrow = arith.truncf {x} {mode} : {source} to {target}")
            print(f"{x}_bits = arith.bitcast {x}_narrow : {target} to vector<2xi{bits}>")
            print(f"vector.print {x}_bits : vector<2xi{bits}>")
    print("}\nreturn\n}")
    calls.append(f"call {name}() : () -> ()")
print("func.func @main() {", *calls, "return\n}", sep="\n")
