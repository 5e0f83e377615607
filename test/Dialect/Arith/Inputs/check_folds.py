"""Checks that --canonicalize refines many small functions, by evaluating both versions.

usage: check_folds.py FAMILY TOOL

A case is a list of result expressions. An expression is a tuple: the op's name, its result type,
its properties, and its operands. A function of constants alone must also fold away.
"""

import functools
import math
import re
import subprocess
import sys
from itertools import product

import semantics
from semantics import INDEX_OPS, INT_PREDICATES, PACKING, Undefined, width

WRAPPING = ["addi", "subi", "muli", "shli"]
BINARY = WRAPPING + ("divsi divui ceildivsi ceildivui floordivsi remsi remui andi ori xori "
                     "shrsi shrui maxsi maxui minsi minui").split()
EXTENDED = ["addui_extended", "mulsi_extended", "mului_extended"]
FLOAT_BINARY = "addf subf mulf divf remf maximumf minimumf maxnumf minnumf".split()
MATH = ("ipowi absi ctlz cttz ctpop copysign absf ceil floor trunc round roundeven isnan isinf "
        "isfinite atan2 powf").split() + semantics.LIBRARY
NSW, NUW = (f"overflowFlags = #arith.overflow<{flag}>" for flag in ("nsw", "nuw"))


@functools.cache
def samples(type):
    if type in PACKING:
        finite = [0.0, 1.0, 0.5, 2.5, 7.5, 300.0, semantics.from_bits(1, type),
                  semantics.from_bits(semantics.to_bits(math.inf, type) - 1, type)]
        return [math.nan] + [sign * x for x in finite + [math.inf] for sign in (1, -1)]
    bits = width(type)
    if bits <= 4:
        return list(range(1 << bits))
    half = 1 << bits - 1
    edges = [0, 1, 3, bits - 1, bits, half - 1, half, half + 1, 2 * half - 1]
    return edges + [1 << 31, 1 << 32] if (type, bits) == ("index", 64) else edges


def constant(value, type):
    if type == "index":
        value = semantics.signed(value, 64)
    text = hex(semantics.to_bits(value, type)) if type in PACKING else value
    return ("constant", type, f"value = {text} : {type}")


def constants(type):
    return [constant(value, type) for value in samples(type)]


def variable(name, type):
    return ("%" + name, type, "")


def op(name, *operands, to=None, flags=""):
    return (name, to or operands[-1][1], flags, *operands)


def comparisons(name, count, a, b):
    return [op(name, a, b, to="i1", flags=f"predicate = {n} : i64") for n in range(count)]


def integer_cases(a, b):
    yield from ([op(name, a, b)] for name in BINARY + ["ipowi"])
    yield from ([op(name, a, b), op(name, a, b, flags="second")] for name in EXTENDED)
    yield comparisons("cmpi", 10, a, b)


def integers():
    """Each op on each pair of constants, and on a variable and a constant."""
    for type in ("i1", "i4", "i32", "i65", "index"):
        leaves = constants(type) + [variable("x", type)]
        for a, b in product(leaves, leaves):
            yield from integer_cases(a, b)
        for a in leaves:
            yield [op(name, a) for name in semantics.UNARY_INT if "ext" not in name
                   and "cast" not in name]


def floats():
    for type in PACKING:
        leaves = constants(type) + [variable("x", type)]
        for a, b in product(leaves, leaves):
            yield [op(name, a, b) for name in FLOAT_BINARY + ["copysign"]]
            if type == "f32":
                yield comparisons("cmpf", 16, a, b)
        for a in leaves:
            yield [op(name, a) for name in ("negf", "absf", "ceil", "floor", "roundeven")]
            yield [op(name, a, to="i1") for name in semantics.CLASSIFY]
            if type != "f16":
                yield [op("round", a), op("trunc", a)]
    for type in ("f32", "f64"):
        special = [constant(x, type) for x in (math.nan, math.inf, -math.inf, 0.0, -0.0)]
        yield from ([op(name, a)] for name, a in product(semantics.LIBRARY, special))
        yield from ([op("atan2", a, b), op("powf", a, b)] for a, b in product(special, special))
    for cast, type in product(("sitofp", "uitofp"), ("i1", "i4", "i16", "i64")):
        converted = op(cast, variable("x", type), to="f16")
        for bound in samples("f16") + [7.0, -8.0, -8.5, 15.0, 15.5, 2048.0, 32768.0]:
            yield comparisons("cmpf", 16, converted, constant(bound, "f16"))


def casts_of(value):
    type = value[1]
    if type in PACKING:
        yield from (op("extf" if width(to) > width(type) else "truncf", value, to=to)
                    for to in PACKING if to != type)
        yield from (op(name, value, to=to) for name in ("fptosi", "fptoui") for to in ("i4", "i64"))
        return
    for to in ["i1", "i4", "i16", "i64", "i65", "index"]:
        if (type == "index") != (to == "index"):
            yield from (op(name, value, to=to) for name in ("index_cast", "index_castui"))
        elif width(to) > width(type):
            yield from (op(name, value, to=to) for name in ("extsi", "extui"))
        elif width(to) < width(type):
            yield from (op("trunci", value, to=to, flags=flags) for flags in ("", NSW, NUW))
    if type != "index":
        yield from (op(name, value, to=to) for name in ("sitofp", "uitofp") for to in PACKING)
    if type in ("i16", "i64"):
        yield op("bitcast", value, to="f" + type[1:])


def casts():
    """Each cast of each constant, and each chain of two casts."""
    for type in ["i1", "i4", "i16", "i64", "i65", "index", *PACKING]:
        yield from ([cast] for value in constants(type) for cast in casts_of(value))
        yield from (list(casts_of(cast)) for cast in casts_of(variable("x", type)))
    for amount, flags, to in product(constants("i4"), ("", NSW, NUW), ("i1", "i2")):
        yield [op("trunci", op("shrsi", variable("x", "i4"), amount), to=to, flags=flags)]


def pairs():
    """One op applied to another."""
    def with_constant(value, c, flags):
        return [op(name, value, c, flags=flags) for name in WRAPPING[:3]] + [
            op("subi", c, value, flags=flags)]

    for c, d, flags in product(constants("i4"), constants("i4"), (NSW, NUW)):
        yield [outer for inner in with_constant(variable("x", "i4"), c, flags)
               for outer in with_constant(inner, d, flags)]

    x, y = variable("x", "i2"), variable("y", "i2")
    kinds = [(name, "") for name in BINARY] + list(product(WRAPPING[:3], (NSW, NUW)))
    for (first, inner_flags), (second, flags) in product(kinds, kinds):
        for inner in (op(first, x, other, flags=inner_flags) for other in (y, constant(3, "i2"))):
            yield [op(second, inner, other, flags=flags) for other in (x, y)]
            yield [op(second, other, inner, flags=flags) for other in (x, y)]

    for cast in ("extsi", "extui"):
        a, b = (op(cast, value, to="i4") for value in (x, y))
        yield [op(name, a, b) for name in ("andi", "ori", "xori")] + comparisons("cmpi", 10, a, b)
    arms = [x, y] + constants("i2")[:2]
    for test in comparisons("cmpi", 10, x, y):
        for condition in (test, op("xori", test, constant(1, "i1"))):
            yield [op("select", condition, a, b) for a, b in product(arms, arms)]


def indices():
    """The index dialect, which is checked at both 32 and 64 bits."""
    def compared(a, b):
        return [op("cmp", a, b, to="i1", flags=f"pred = #index<cmp_predicate {predicate}>")
                for predicate in INT_PREDICATES]

    x, y = variable("x", "index"), variable("y", "index")
    for a, b in product(constants("index") + [x], constants("index")):
        yield from ([op(name, a, b)] for name in INDEX_OPS if name[:2] not in ("ca", "cm"))
        yield compared(a, b)
        for name in ("add", "mul", "and", "or", "xor", "maxs", "maxu", "mins", "minu"):
            yield [op(name, op(name, x, a), b)]
        for name in ("maxs", "maxu", "mins", "minu"):
            yield compared(op(name, x, a), b)
    for name in ("casts", "castu"):
        yield from ([op(name, a, to="index")] for a in constants("i4") + constants("i65"))
        yield from ([op(name, a, to="i1")] for a in constants("index"))
    difference, zero = op("sub", x, y), constant(0, "index")
    yield compared(difference, zero) + compared(zero, difference)


def write_function(number, case):
    names, arguments, lines = {}, {}, []

    def write(expression):
        name, type, flags, *operands = expression
        if name[0] == "%":
            arguments[name] = type
            return name
        if expression not in names:
            inputs = ", ".join(map(write, operands))
            types, count, result = type, "", f"%v{len(names)}"
            names[expression] = result
            if name in EXTENDED:
                types, count = f"{type}, {'i1' if name[0] == 'a' else type}", ":2"
                names[expression] += "#1" if flags else "#0"
                flags = ""
            dialect = "math" if name in MATH else "index" if name in INDEX_OPS else "arith"
            lines.append(f'{result}{count} = "{dialect}.{name}"'
                         f'({inputs}) {f"<{{{flags}}}> " if flags else ""}'
                         f': ({", ".join(x[1] for x in operands)}) -> ({types})')
        return names[expression]

    results = ", ".join(map(write, case))
    types = ", ".join("i1" if x[0] == "addui_extended" and x[2] else x[1] for x in case)
    parameters = ", ".join(f"{name}: {type}" for name, type in arguments.items())
    return (f"func.func @f{number}({parameters}) -> ({types}) {{\n" + "\n".join(lines)
            + f'\n"func.return"({results}) : ({types}) -> ()\n}}\n')


OPERATION = re.compile(r'(?:(%\w+)(:2)? = )?"[\w.]+\.(\w+)"\((.*?)\) (?:<\{(.*)\}> )?'
                       r': \((?:.*, )?(\w*)\) -> \(?(.*?)\)?$', re.M)


def read_constant(properties, type):
    text = properties.split()[2]
    if type not in PACKING:
        return (text == "true" if text in ("true", "false") else int(text)) % (1 << width(type))
    if text.startswith("0x"):
        return semantics.from_bits(int(text, 16), type)
    return semantics.rounded(float(text), type)


class Function:
    def __init__(self, text):
        self.arguments = re.findall(r"(%\w+): (\w+)", text)
        self.constants, self.steps = {}, []
        for result, is_pair, name, operands, flags, source, targets in OPERATION.findall(text):
            operands = operands.split(", ")
            if name == "constant":
                self.constants[result] = read_constant(flags, targets)
            elif name == "return":
                self.results = operands
            else:
                predicate = re.search(r"predicate (?:= (\d+)|(\w+))", flags)
                self.steps.append(([result + "#0", result + "#1"] if is_pair else [result], name,
                                   operands, source, targets.split(", "), flags,
                                   predicate and int(predicate[1]
                                                     or INT_PREDICATES.index(predicate[2]))))

    def __call__(self, inputs):
        values = self.constants | {name: x for (name, _), x in zip(self.arguments, inputs)}
        for results, name, operands, *rest in self.steps:
            values.update(zip(results, semantics.apply(name, [values[x] for x in operands], *rest)))
        return [values[name] for name in self.results]


def may_stay(before):
    """For the ops on constants that are left on purpose."""
    _, name, operands, source, *_ = before.steps[0]
    inputs = [before.constants[x] for x in operands]
    if name in INDEX_OPS:
        return max(inputs) >= 32
    if name.startswith("log") or name == "sqrt":
        return math.copysign(1, inputs[0]) < 0
    if name == "truncf":
        return before([]) != inputs
    return name == "ceildivsi" and 1 << width(source) - 1 in inputs


def find_fault(before, after):
    for inputs in product(*(samples(type) for _, type in before.arguments)):
        try:
            want = before(inputs)
        except Undefined:
            continue
        try:
            got = after(inputs)
        except Undefined:
            return f"{inputs} has become undefined"
        # Comparing the text tells the zeros apart, and takes all NaNs as equal.
        if any(a is not None and str(a) != str(b) for a, b in zip(want, got, strict=True)):
            return f"{inputs} gave {want}, and now gives {got}"
        if (not inputs and after.steps and None not in want and semantics.index_width == 64
                and not may_stay(before)):
            return "constants were not folded"
    return None


def main(family, tool):
    cases = {f.__name__: f for f in (integers, floats, casts, pairs, indices)}[family]()
    sources = [write_function(number, case) for number, case in enumerate(cases)]
    output = subprocess.run([tool, "--canonicalize", "--mlir-print-op-generic"], check=True,
                            input="".join(sources), stdout=subprocess.PIPE, text=True).stdout
    results = output.split('"func.func"')[1:]
    faults = []
    for bits in (64, 32) if family == "indices" else (64,):
        semantics.index_width = bits
        samples.cache_clear()
        faults += [f"{fault}\n{source}{result}"
                   for source, result in zip(sources, results, strict=True)
                   if (fault := find_fault(Function(source), Function(result)))]
    print(*faults[:10], f"{len(faults)} faults in {len(sources)} functions", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
