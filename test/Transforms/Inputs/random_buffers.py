"""Prints a random program that passes buffers around, and has no undefined behaviour.

Usage: random_buffers.py SEED FUNCTIONS

Every buffer is a filled `memref<?xi64>` of at least two elements. `@main` prints
one number for each call, so a pass is right if the output stays the same.
"""

import random
import sys
from dataclasses import dataclass, field

BUFFER = "memref<?xi64>"


@dataclass
class Scope:
    """The values that may be used at some point."""

    numbers: list[str]
    buffers: list[str] = field(default_factory=list)

    def child(self) -> "Scope":
        return Scope(list(self.numbers), list(self.buffers))


class Function:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.count = 0
        self.on_stack: set[str] = set()

    def name(self) -> str:
        self.count += 1
        return f"%v{self.count}"

    def define(self, op: str) -> str:
        result = self.name()
        self.lines.append(f"{result} = {op}")
        return result

    def pick(self, values: list[str]) -> str:
        return self.rng.choice(values[-4:] if self.rng.random() < 0.7 else values)

    def condition(self, scope: Scope) -> str:
        if self.rng.random() < 0.6:
            return "%flag"
        return self.define(f"arith.trunci {self.pick(scope.numbers)} : i64 to i1")

    def allocate(self, scope: Scope, op: str = "alloc") -> str:
        size = self.rng.choice(["%c2", "%c3", "%n", "%bounded"])
        if size.startswith("%c"):
            static = f"memref<{size[2:]}xi64>"
            raw = self.define(f"memref.{op}() : {static}")
            buffer = self.define(f"memref.cast {raw} : {static} to {BUFFER}")
        else:
            buffer = self.define(f"memref.{op}({size}) : {BUFFER}")
        for index in ("%c0", "%c1"):
            self.lines.append(
                f"memref.store {self.pick(scope.numbers)}, {buffer}[{index}] : {BUFFER}"
            )
        if op == "alloca":
            self.on_stack.add(buffer)
        scope.buffers.append(buffer)
        return buffer

    def alias(self, scope: Scope, op: str, *sources: str) -> None:
        scope.buffers.append(self.define(op))
        if self.on_stack.intersection(sources):
            self.on_stack.add(scope.buffers[-1])

    def head(self, buffer: str) -> str:
        return self.define(
            f"memref.subview {buffer}[0] [2] [1] : {BUFFER} to memref<2xi64>"
        )

    def simple_op(self, scope: Scope) -> None:
        a, b = self.pick(scope.buffers), self.pick(scope.buffers)
        x, y = self.pick(scope.numbers), self.pick(scope.numbers)
        at = self.rng.choice(["%c0", "%c1"])
        kind = self.rng.randrange(12)
        if kind < 2:
            scope.numbers.append(self.define(f"memref.load {a}[{at}] : {BUFFER}"))
        elif kind < 5:
            self.lines.append(f"memref.store {x}, {a}[{at}] : {BUFFER}")
        elif kind == 5:
            scope.numbers.append(self.define(f"arith.addi {x}, {y} : i64"))
        elif kind < 8:
            size = self.define(f"memref.dim {a}, %c0 : {BUFFER}")
            scope.numbers.append(self.define(f"arith.index_cast {size} : index to i64"))
        elif kind == 8:
            choice = f"arith.select {self.condition(scope)}, {a}, {b} : {BUFFER}"
            self.alias(scope, choice, a, b)
        elif kind == 9:
            view = f"memref.cast {self.head(a)} : memref<2xi64> to {BUFFER}"
            self.alias(scope, view, a)
        elif kind == 10:
            copy = self.allocate(scope)
            self.lines.append(
                f"memref.copy {self.head(a)}, {self.head(copy)}"
                " : memref<2xi64> to memref<2xi64>"
            )
        elif self.rng.random() < 0.3:
            scope.numbers.append(self.define(f"func.call @peek({a}) : ({BUFFER}) -> i64"))

    def scratch(self, scope: Scope, depth: int) -> None:
        """Two buffers that are used for a while, and freed in either order."""
        inner = scope.child()
        a, b = self.allocate(inner), self.allocate(inner)
        self.block(inner, depth + 1)
        if self.rng.random() < 0.3:
            flag = self.condition(inner)
            a, b = (
                self.define(f"arith.select {flag}, {p}, {q} : {BUFFER}")
                for p, q in ((a, b), (b, a))
            )
        self.lines += [f"memref.dealloc {buffer} : {BUFFER}" for buffer in (a, b)]
        scope.numbers.append(inner.numbers[-1])

    def passed(self, scope: Scope, leaves_scope: bool = False) -> str:
        """Two buffers and a number, for a branch or a terminator."""
        pool = [b for b in scope.buffers if not (leaves_scope and b in self.on_stack)]
        values = self.pick(pool), self.pick(pool), self.pick(scope.numbers)
        return ", ".join(values)

    def receive(self, scope: Scope) -> list[str]:
        """Names what `passed` gives, which for all we know is on the stack."""
        names = [self.name() for _ in range(3)]
        scope.buffers += names[:2]
        scope.numbers.append(names[2])
        self.on_stack.update(names[:2])
        return names

    def body(self, scope: Scope, depth: int, leaves_scope: bool = False) -> str:
        self.block(scope, depth + 1)
        return self.passed(scope, leaves_scope)

    def region_op(self, scope: Scope, depth: int) -> None:
        types = f"{BUFFER}, {BUFFER}, i64"
        out, inner = self.lines, scope.child()
        initial, flag = self.passed(scope), self.condition(scope)
        other = scope.child()
        results = ", ".join(self.receive(scope))
        kind = self.rng.randrange(5)
        if kind == 0:
            out.append(f"{results} = scf.if {flag} -> ({types}) {{")
            out.append(f"scf.yield {self.body(inner, depth)} : {types} }} else {{")
            out.append(f"scf.yield {self.body(other, depth)} : {types} }}")
            return
        if kind == 1:
            out.append(f"{results} = memref.alloca_scope -> ({types}) {{")
            values = self.body(inner, depth, leaves_scope=True)
            out.append(f"memref.alloca_scope.return {values} : {types} }}")
            return

        names, i = self.receive(inner), self.name()
        inits = ", ".join(f"{a} = {b}" for a, b in zip(names, initial.split(", ")))
        if kind == 2:
            out.append(
                f"{results} = scf.for {i} = %c0 to %c3 step %c1"
                f" iter_args({inits}) -> ({types}) {{"
            )
            values = self.body(inner, depth, leaves_scope=True)
            out.append(f"scf.yield {values} : {types} }}")
            return

        def arguments(names: list[str]) -> str:
            return ", ".join(f"{n}: {t}" for n, t in zip(names, types.split(", ")))

        if kind == 3:
            out.append(
                f"{results}, {self.name()} = scf.while ({inits}, {i} = %c0)"
                f" : ({types}, index) -> ({types}, index) {{"
            )
        else:
            out.append(f"{results} = scf.execute_region -> ({types}) {{")
            out.append(f"cf.br ^loop({initial}, %c0 : {types}, index)")
            out.append(f"^loop({arguments(names)}, {i}: index):")
        values = self.body(inner, depth)
        step = self.define(f"arith.addi {i}, %c1 : index")
        more = self.define(f"arith.cmpi ult, {step}, %c3 : index")
        if kind == 3:
            out.append(f"scf.condition({more}) {values}, {step} : {types}, index }} do {{")
            out.append(f"^body({arguments(self.receive(other))}, {i}: index):")
            out.append(f"scf.yield {self.body(other, depth)}, {i} : {types}, index }}")
        else:
            out.append(f"cf.cond_br {more}, ^loop({values}, {step} : {types}, index), ^end")
            out.append(f"^end: scf.yield {self.passed(inner)} : {types} }}")

    def block(self, scope: Scope, depth: int) -> None:
        for _ in range(self.rng.randrange(1, 7)):
            roll = self.rng.random()
            if roll < 0.25:
                self.allocate(scope, "alloca" if roll < 0.08 else "alloc")
            elif roll < 0.35 and depth < 3:
                self.scratch(scope, depth)
            elif roll < 0.55 and depth < 3:
                self.region_op(scope, depth)
            else:
                self.simple_op(scope)

    def text(self, index: int) -> str:
        scope = Scope([self.define(f"arith.constant {7**k} : i64") for k in range(4)])
        self.allocate(scope)
        self.allocate(scope)
        self.block(scope, 0)
        self.block(scope, 0)
        body = "\n".join(self.lines)
        return f"""func.func @f{index}(%flag: i1, %n: index) -> i64 {{
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%c2 = arith.constant 2 : index
%c3 = arith.constant 3 : index
%c6 = arith.constant 6 : index
%bounded = arith.minui %n, %c6 : index
{body}
return {self.pick(scope.numbers)} : i64
}}"""


def main() -> None:
    rng, count = random.Random(int(sys.argv[1])), int(sys.argv[2])
    print(f"""func.func private @printI64(i64)
func.func private @printNewline()
func.func private @peek(%buffer: {BUFFER}) -> i64 {{
%c1 = arith.constant 1 : index
%x = memref.load %buffer[%c1] : {BUFFER}
return %x : i64
}}""")
    for index in range(count):
        print(Function(rng).text(index))
    print("func.func @main() {\n%n = arith.constant 5 : index")
    print("%true = arith.constant true\n%false = arith.constant false")
    for index in range(count):
        for flag in ("true", "false"):
            print(f"%{flag}{index} = call @f{index}(%{flag}, %n) : (i1, index) -> i64")
            print(f"call @printI64(%{flag}{index}) : (i64) -> ()")
            print("call @printNewline() : () -> ()")
    print("return\n}")


main()
