"""Prints a program of random structured control flow, which always ends.

Values and conditions are drawn from small pools, so that they repeat as the
patterns need. Usage: random_programs.py SEED
"""

import itertools
import random
import sys
from dataclasses import dataclass

rng = random.Random(int(sys.argv[1]))
numbers = itertools.count()


@dataclass
class Scope:
    """The indices and conditions that can be seen from some place."""

    values: list[str]
    conditions: list[str]

    def inner(self, arguments: list[str]) -> "Scope":
        return Scope(self.values + arguments, list(self.conditions))

    def pick(self, count: int = 1) -> list[str]:
        return rng.choices(self.values[-6:], k=count)

    def condition(self) -> str:
        return rng.choice(self.conditions[-3:])

    def define(self, count: int) -> str:
        """Adds results to the scope, and returns the text that names them."""
        names = fresh(count)
        self.values += names
        return ", ".join(names) + " = " if names else ""


def fresh(count: int) -> list[str]:
    return [f"%v{next(numbers)}" for _ in range(count)]


def types(count: int) -> str:
    return ", ".join(["index"] * count)


def typed(values: list[str]) -> str:
    return f"{', '.join(values)} : {types(len(values))}" if values else ""


def bind(arguments: list[str], values: list[str]) -> str:
    return ", ".join(f"{argument} = {value}" for argument, value in zip(arguments, values))


def statements(scope: Scope, depth: int) -> str:
    kinds = [compute, compute, show, compare]
    if depth > 0:
        kinds += [branch, branch, branch, count_up, repeat, choose]
    return "".join(rng.choice(kinds)(scope, depth - 1) + "\n" for _ in range(rng.randint(0, 3)))


def region(scope: Scope, depth: int, results: int) -> str:
    return f"{{\n{statements(scope, depth)}scf.yield {typed(scope.pick(results))}\n}}"


def compute(scope: Scope, depth: int) -> str:
    operands = ", ".join(scope.pick(2))
    return f"{scope.define(1)}arith.{rng.choice(['addi', 'subi'])} {operands} : index"


def show(scope: Scope, depth: int) -> str:
    return f"vector.print {scope.pick()[0]} : index"


def compare(scope: Scope, depth: int) -> str:
    if rng.random() < 0.5:
        text = f"arith.xori {scope.condition()}, %true : i1"
    else:
        text = f"arith.cmpi slt, {', '.join(scope.pick(2))} : index"
    scope.conditions += fresh(1)
    return f"{scope.conditions[-1]} = {text}"


def branch(scope: Scope, depth: int, condition: str = "") -> str:
    count = rng.choice([0, 0, 1, 2])
    text = f"scf.if {condition or scope.condition()} -> ({types(count)}) "
    text += region(scope.inner([]), depth, count)
    if count > 0 or rng.random() < 0.5:
        text += " else " + region(scope.inner([]), depth, count)
    return scope.define(count) + text


def choose(scope: Scope, depth: int) -> str:
    count = rng.randint(1, 2)
    text = f"scf.index_switch {scope.pick()[0]} -> {types(count)}"
    for label in ("case 0", "case 2", "default"):
        text += f"\n{label} {region(scope.inner([]), depth, count)}"
    return scope.define(count) + text


def count_up(scope: Scope, depth: int) -> str:
    count = rng.randint(1, 3)
    counter, *carried = fresh(count + 1)
    text = (
        f"scf.for {counter} = %c0 to {rng.choice(['%c0', '%c1', '%c3', '%x'])} step %c1"
        f" iter_args({bind(carried, scope.pick(count))}) -> ({types(count)}) "
        + region(scope.inner([counter, *carried]), depth, count)
    )
    return scope.define(count) + text


def repeat(scope: Scope, depth: int) -> str:
    count, passed = rng.randint(0, 2), rng.randint(0, 2)
    fuel, fuel_left, fuel_next, again = fresh(4)
    carried, arguments = fresh(count), fresh(passed)
    before = scope.inner(carried)
    text = (
        f"scf.while ({bind([fuel, *carried], ['%x', *scope.pick(count)])})"
        f" : ({types(count + 1)}) -> ({types(passed + 1)}) {{\n{statements(before, depth)}"
        f"{again} = arith.cmpi sgt, {fuel}, %c0 : index\n"
    )
    if rng.random() < 0.5:
        text += branch(before, -1, again) + "\n"
    after = scope.inner(arguments)
    text += (
        f"scf.condition({again}) {typed([*before.pick(passed), fuel])}\n}} do {{\n"
        f"^body({', '.join(f'{name}: index' for name in [*arguments, fuel_left])}):\n"
        f"{statements(after, depth)}{fuel_next} = arith.subi {fuel_left}, %c1 : index\n"
        f"scf.yield {typed([fuel_next, *after.pick(count)])}\n}}"
    )
    return scope.define(passed + 1) + text


def function(number: int) -> str:
    scope = Scope(["%c0", "%c3", "%x", "%y"], ["%true", "%p", "%q"])
    body = statements(scope, 3) + statements(scope, 3)
    return (
        f"func.func @f{number}(%x: index, %y: index, %p: i1, %q: i1) {{\n"
        "%true = arith.constant true\n"
        + "".join(f"%c{value} = arith.constant {value} : index\n" for value in (0, 1, 3))
        + body
        + "".join(f"vector.print {value} : index\n" for value in scope.pick(3))
        + "return\n}"
    )


def main() -> None:
    functions = range(40)
    for number in functions:
        print(function(number))
    print("func.func @main() {\n%yes = arith.constant true\n%no = arith.constant false")
    print("%n0 = arith.constant 0 : index\n%n2 = arith.constant 2 : index")
    for number in functions:
        for arguments in ("%n2, %n0, %yes, %no", "%n0, %n2, %no, %yes", "%n2, %n2, %yes, %yes"):
            print(f"call @f{number}({arguments}) : (index, index, i1, i1) -> ()")
    print("return\n}")


main()
