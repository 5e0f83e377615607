"""Prints an op with one attribute of a given shape and size: deep.py SHAPE N."""

import sys

shape, n = sys.argv[1], int(sys.argv[2])


def nest(before, core, after):
    return before * n + core + after * n


def chain(step):
    """Defines aliases that each use the one before, and names the last."""
    print("#a0 = unit")
    for i in range(n):
        print(f"#a{i + 1} =", step.replace("$", f"#a{i}"))
    return f"#a{n}"


def long_sum():
    dims = [f"d{i}" for i in range(n)]
    return f"affine_map<({', '.join(dims)}) -> (({' * 2 + '.join(dims)} * 2) floordiv 2)>"


value = {
    "tuple": lambda: nest("tuple<", "i1", ">"),
    "function": lambda: nest("(", "i1", ") -> i1"),
    "array": lambda: nest("[", "1 : i8", "]"),
    "dictionary": lambda: nest("{k = ", "1 : i8", "}"),
    "dense": lambda: f"dense<{nest('[', '1', ']')}> : tensor<{'1x' * n}i8>",
    "location": lambda: "loc(" + nest('"n"(', '"f":1:1', ")") + ")",
    "parentheses": lambda: "affine_map<(i) -> (" + nest("(", "i", ")") + ")>",
    "quotient": lambda: "affine_map<(i) -> (i" + " ceildiv 2" * n + ")>",
    "aliases": lambda: chain("[$]"),
    "doubling": lambda: chain("[$, $]"),
    "opaque-doubling": lambda: chain("#far.pair<$, $>"),
    "wide": lambda: f"dense<{[0] * n}> : tensor<{n}xi16777215>",
    "sum": long_sum,
}[shape]()
print(f'"t.op"() {{v = {value}}} : () -> ()')
