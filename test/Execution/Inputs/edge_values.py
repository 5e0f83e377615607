"""Prints a program that prints the bits of each arith and math op on each pair of edge values.

Operands are loaded in loops, so that a compiler cannot fold them. Cases that would be poison or
undefined, or in which compiled code may differ, are skipped at run time.
"""

import sys

INTEGER_OPS = ("addi subi muli andi ori xori minsi maxsi minui maxui").split()
DIVISIONS = "divsi divui remsi remui floordivsi ceildivsi ceildivui".split()
FLOAT_OPS = "addf subf mulf divf remf maximumf minimumf".split()
MATH_OPS = ("absf ceil floor trunc round roundeven sqrt rsqrt acos acosh asin asinh atan atanh cbrt"
            " cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 sin sinh tan tanh").split()
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
SPECIAL_FLOATS = {"f32": ["0x7F800000", "0xFF800000", "0x7FC00000", "0x00000001"],
                  "f64": ["0x7FF0000000000000", "0xFFF0000000000000", "0x7FF8000000000000"],
                  "f16": ["0x7C00", "0x7E00", "0x0001"]}

lines = []
functions = []


def value(text):
    lines.append(f"%v{len(lines)} = {text}")
    return f"%v{len(lines) - 1}"


def show(name, type_):
    if type_[0] == "f":
        # Every NaN is shown as one number.
        is_nan = value(f"arith.cmpf uno, {name}, {name} : {type_}")
        marker = value(f"arith.constant 12345.0 : {type_}")
        name = value(f"arith.select {is_nan}, {marker}, {name} : {type_}")
        name = value(f"arith.bitcast {name} : {type_} to i{type_[1:]}")
        type_ = f"i{type_[1:]}"
    if int(type_[1:]) > 64:
        shift = value(f"arith.constant 64 : {type_}")
        for half in (name, value(f"arith.shrui {name}, {shift} : {type_}")):
            show(value(f"arith.trunci {half} : {type_} to i64"), "i64")
    else:
        lines.append(f"vector.print {name} : {type_} punctuation <comma>")


def check(text, type_):
    show(value(text), type_)


def pairs(type_, values, body):
    table = f"memref<{len(values)}x{type_}>"
    functions.append(type_)
    lines.append(f"memref.global @{type_}s : {table} = dense<[{', '.join(map(str, values))}]>")
    lines.append(f"func.func @{type_}() {{ %table = memref.get_global @{type_}s : {table}")
    for name in "ab":
        lines.append(f"affine.for %i{name} = 0 to {len(values)} {{")
        lines.append(f"%{name} = affine.load %table[%i{name}] : {table}")
    body(type_)
    lines.append("vector.print punctuation <newline> } } return }")


def integers(t):
    width = int(t[1:])
    for op in INTEGER_OPS:
        check(f"arith.{op} %a, %b : {t}", t)
    for predicate in "eq ne slt sle sgt sge ult ule ugt uge".split():
        check(f"arith.cmpi {predicate}, %a, %b : {t}", "i1")
    for op in "absi ctlz cttz ctpop".split():
        check(f"math.{op} %a : {t}", t)
    for op, last in [("mulsi", ""), ("mului", ""), ("addui", ", i1")]:
        lines.append(f"%{op}:2 = arith.{op}_extended %a, %b : {t}{last}")
        show(f"%{op}#0", t)
        show(f"%{op}#1", "i1" if last else t)
    for op in ("sitofp", "uitofp"):
        check(f"arith.{op} %a : {t} to f32", "f32")
    for op in ("extsi", "extui"):
        check(f"arith.{op} %a : {t} to i128", "i128")
    check(f"arith.trunci %a : {t} to i3", "i3")

    zero, minus_one, least, limit = (value(f"arith.constant {n} : {t}")
                                     for n in (0, -1, -2 ** (width - 1), width))
    amount = value(f"arith.remui %b, {limit} : {t}")
    for op in ("shli", "shrsi", "shrui"):
        check(f"arith.{op} %a, {amount} : {t}", t)
    check(f"math.ipowi %a, {amount} : {t}", t)
    tests = [value(f"arith.cmpi ne, {x}, {y} : {t}")
             for x, y in [("%a", least), ("%b", minus_one), ("%b", zero)]]
    fits = value(f"arith.ori {tests[0]}, {tests[1]} : i1")
    lines.append(f"scf.if {value(f'arith.andi {fits}, {tests[2]} : i1')} {{")
    for op in DIVISIONS:
        check(f"arith.{op} %a, %b : {t}", t)
    lines.append("}")


def floats(t):
    for op in FLOAT_OPS:
        check(f"arith.{op} %a, %b : {t}", t)
    for predicate in FLOAT_PREDICATES:
        check(f"arith.cmpf {predicate}, %a, %b : {t}", "i1")
    for op in ("atan2", "powf", "copysign"):
        check(f"math.{op} %a, %b : {t}", t)
    check(f"math.fma %a, %b, %a : {t}", t)
    lines.append(f"scf.if {value(f'arith.cmpf une, %a, %b : {t}')} {{")
    for op in ("maxnumf", "minnumf"):
        check(f"arith.{op} %a, %b : {t}", t)
    lines.append("}")
    lines.append(f"scf.if {value('arith.cmpi eq, %ia, %ib : index')} {{")
    check(f"arith.negf %a : {t}", t)
    for op in MATH_OPS:
        check(f"math.{op} %a : {t}", t)
    for op in "isnan isinf isfinite isnormal".split():
        check(f"math.{op} %a : {t}", "i1")
    check(f"arith.extf %a : {t} to f80", "f80")
    if t != "f16":
        check(f"arith.truncf %a : {t} to f16", "f16")
    size, limit = value(f"math.absf %a : {t}"), value(f"arith.constant 100.0 : {t}")
    lines.append(f"scf.if {value(f'arith.cmpf olt, {size}, {limit} : {t}')} {{")
    check(f"arith.fptosi %a : {t} to i8", "i8")
    check(f"arith.fptoui {size} : {t} to i8", "i8")
    lines.append("} }")


for bits in (5, 32, 64, 100):
    half = 2 ** (bits - 1)
    pairs(f"i{bits}", [0, 1, -1, 3, -7, half - 1, -half], integers)
for name, specials in SPECIAL_FLOATS.items():
    pairs(name, ["0.0", "-0.0", "1.0", "-2.5", "0.3", "60000.0", *specials], floats)
calls = "".join(f"call @{name}() : () -> ()\n" for name in functions)
sys.stdout.write("\n".join(lines) + f"\nfunc.func @main() {{\n{calls}return }}\n")
