"""Prints a program of random affine ops, and writes what it must print to a file.

Usage: random_maps.py SEED EXPECTED-FILE
"""

import math
import random
import sys
from collections.abc import Callable
from pathlib import Path

Values = dict[str, int]
Formula = Callable[[Values], int]

rng = random.Random(int(sys.argv[1]))
SYMBOL = 3
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "*": lambda a, b: a * b,
    "mod": lambda a, b: a % b,
    "floordiv": lambda a, b: a // b,
    "ceildiv": lambda a, b: -(-a // b),
}


def expression(inputs: list[str], depth: int) -> tuple[str, Formula]:
    """The text of an expression over d0, d1, ... and s0, and its meaning."""
    if depth == 0:
        if rng.random() < 0.2:
            constant = rng.randint(-9, 9)
            return str(constant), lambda values: constant
        position = rng.randrange(len(inputs))
        return f"d{position}", lambda values: values[inputs[position]]
    left, lhs = expression(inputs, depth - 1)
    if rng.random() < 0.5:
        right, rhs = expression(inputs, rng.randrange(depth))
        sign = rng.choice([1, 1, -1])
        text = f"({left} {'+' if sign > 0 else '-'} {right})"
        return text, lambda values: lhs(values) + sign * rhs(values)
    name = rng.choice(list(OPERATORS))
    size = rng.choice([2, 3, 4, 4, 8, 8])
    spelling = "s0" if size == SYMBOL and rng.random() < 0.5 else size
    return f"({left} {name} {spelling})", lambda values: OPERATORS[name](lhs(values), size)


def add_map(lines: list[str], formulas: dict[str, Formula], dims: list[str], op: str) -> str:
    inputs = rng.choices(dims, k=3)
    count = 1 if op == "apply" else 3
    results = [expression(inputs, rng.randint(0, 3)) for _ in range(count)]
    name = f"%v{len(lines)}"
    lines.append(
        f"{name} = affine.{op} affine_map<(d0, d1, d2)[s0] -> "
        f"({', '.join(text for text, _ in results)})>({', '.join(inputs)})[%s]"
    )
    pick = max if op == "max" else min
    formulas[name] = lambda values: pick(formula(values) for _, formula in results)
    return name


def add_digits(lines: list[str], formulas: dict[str, Formula], dims: list[str]) -> list[str]:
    """Splits a value into digits, and joins some of them, perhaps in another base."""
    source, sizes = rng.choice(dims), rng.choices([1, 2, 3, 4], k=2)
    name = f"%v{len(lines)}"
    digits = [f"{name}#{i}" for i in range(3)]
    lines.append(
        f"{name}:3 = affine.delinearize_index {source} into ({sizes[0]}, {sizes[1]})"
        " : index, index, index"
    )
    formulas[digits[0]] = lambda values: values[source] // math.prod(sizes)
    formulas[digits[1]] = lambda values: values[source] // sizes[1] % sizes[0]
    formulas[digits[2]] = lambda values: values[source] % sizes[1]

    parts = [digit if rng.random() < 0.7 else rng.choice(dims) for digit in digits]
    base = [size if rng.random() < 0.8 else 5 for size in sizes]
    lines.append(
        f"{name}_joined = affine.linearize_index [{', '.join(parts)}]"
        f" by ({base[0]}, {base[1]}) : index"
    )
    formulas[f"{name}_joined"] = lambda values: (
        (values[parts[0]] * base[0] + values[parts[1]]) * base[1] + values[parts[2]]
    )
    return [*digits, f"{name}_joined"]


def loop_nest(number: int, expected: list[int]) -> str:
    """A function that returns a hash of all the values that its loops compute."""
    step = rng.choice([1, 4, 8])
    start = rng.choice([0, 0, step, -step, 3])
    outer = range(start, start + rng.randint(1, 3 * step), step)
    inner = range(rng.choice([0, 0, 1, -2]), rng.choice([2, 4, 8]))
    lines: list[str] = []
    formulas: dict[str, Formula] = {}
    dims = ["%i", "%j"]
    for _ in range(3):
        dims.append(add_map(lines, formulas, dims, "apply"))
    dims += add_digits(lines, formulas, dims)
    for op in ("apply", "min", "max"):
        add_map(lines, formulas, dims, op)

    total = 0
    for i in outer:
        for j in inner:
            values = {"%i": i, "%j": j}
            for name, formula in formulas.items():
                values[name] = formula(values)
                total = (total * 31 + values[name]) % 2**64
    expected.append(total)

    for k, name in enumerate(formulas):
        lines.append(f"%scaled{k} = arith.muli %hash{k}, %c31 : index")
        lines.append(f"%hash{k + 1} = arith.addi %scaled{k}, {name} : index")
    body = "\n      ".join(lines)
    return f"""func.func @nest{number}(%s: index) -> index {{
  %c0 = arith.constant 0 : index
  %c31 = arith.constant 31 : index
  %all = affine.for %i = {outer.start} to {outer.stop} step {step} iter_args(%a = %c0) -> index {{
    %row = affine.for %j = {inner.start} to {inner.stop} iter_args(%hash0 = %a) -> index {{
      {body}
      affine.yield %hash{len(formulas)} : index
    }}
    affine.yield %row : index
  }}
  return %all : index
}}"""


def main() -> None:
    expected: list[int] = []
    numbers = range(60)
    for number in numbers:
        print(loop_nest(number, expected))
    print(f"func.func @main() {{\n  %s = arith.constant {SYMBOL} : index")
    for number in numbers:
        print(f"  %r{number} = call @nest{number}(%s) : (index) -> index")
        print(f"  vector.print %r{number} : index")
    print("  return\n}")
    Path(sys.argv[2]).write_text("".join(f"{total}\n" for total in expected))


main()
