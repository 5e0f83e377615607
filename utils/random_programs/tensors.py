"""Random programs on tensors, which print every result.

They are made to be hard on bufferization: slices that are updated and put back, loops that carry
and swap tensors, old versions that are read late, constants that are written, and calls.
"""

import random

WHOLE, PART = "tensor<4x4xi32>", "tensor<2x4xi32>"
PRELUDE = f"""\
#same = affine_map<(i, j) -> (i, j)>
#flip = affine_map<(i, j) -> (j, i)>
func.func private @show(%t: {WHOLE}) {{
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %all = vector.transfer_read %t[%c0, %c0], %pad : {WHOLE}, vector<4x4xi32>
  vector.print %all : vector<4x4xi32>
  return
}}
"""
CONSTANTS = [f"%c{number} = arith.constant {number} : index" for number in range(4)]


class Program:
    """One function `@p<seed>`, and the helpers that it calls."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.name = f"p{seed}"
        self.count = 0
        self.helpers: list[str] = []
        self.lines: list[str] = []
        self.text = "".join(self.helper(number) for number in range(2))
        self.lines = list(CONSTANTS)
        tensors = self.block([self.constant(), self.constant()], depth=2, length=10)
        for tensor in self.random.sample(tensors, 3):
            self.lines.append(f"func.call @show({tensor}) : ({WHOLE}) -> ()")
        self.text += self.function(f"@{self.name}()", "return")

    def function(self, signature: str, last: str) -> str:
        return f"func.func private {signature} {{\n" + "\n".join([*self.lines, last, "}\n"])

    def helper(self, number: int) -> str:
        self.lines = list(CONSTANTS)
        first, second = self.random.choices(self.block(["%a", "%b"], depth=1, length=2), k=2)
        self.helpers.append(f"@{self.name}_{number}")
        return self.function(
            f"{self.helpers[-1]}(%a: {WHOLE}, %b: {WHOLE}) -> ({WHOLE}, {WHOLE})",
            f"return {first}, {second} : {WHOLE}, {WHOLE}",
        )

    def fresh(self) -> str:
        self.count += 1
        return f"%v{self.count}"

    def emit(self, op: str) -> str:
        name = self.fresh()
        self.lines.append(f"{name} = {op}")
        return name

    def constant(self) -> str:
        rows = [[self.random.randrange(9) for _ in range(4)] for _ in range(4)]
        return self.emit(f"arith.constant dense<{rows}> : {WHOLE}")

    def index(self) -> str:
        return f"%c{self.random.randrange(4)}"

    def element(self, tensor: str) -> str:
        return self.emit(f"tensor.extract {tensor}[{self.index()}, {self.index()}] : {WHOLE}")

    def condition(self, tensor: str) -> str:
        return self.emit(f"arith.trunci {self.element(tensor)} : i32 to i1")

    def combine(self, first: str, second: str, init: str, kind: str, reads_init: bool) -> str:
        maps = self.random.choices(["#same", "#flip"] if kind == WHOLE else ["#same"], k=2)
        x, y, old, product, total = (self.fresh() for _ in range(5))
        return self.emit(
            f"linalg.generic {{indexing_maps = [{maps[0]}, {maps[1]}, #same],"
            ' iterator_types = ["parallel", "parallel"]}'
            f" ins({first}, {second} : {kind}, {kind}) outs({init} : {kind}) {{\n"
            f"^bb0({x}: i32, {y}: i32, {old}: i32):\n"
            f"{product} = arith.muli {x}, {old if reads_init else x} : i32\n"
            f"{total} = arith.subi {product}, {y} : i32\n"
            f"linalg.yield {total} : i32\n}} -> {kind}"
        )

    def update_slice(self, source: str, dest: str) -> str:
        places = [f"[{self.random.randrange(3)}, 0] [2, 4] [1, 1]" for _ in range(2)]
        part = self.emit(f"tensor.extract_slice {source}{places[0]} : {WHOLE} to {PART}")
        if self.random.random() < 0.6:
            part = self.combine(part, part, part, PART, reads_init=True)
        place = self.random.choice(places)
        return self.emit(f"tensor.insert_slice {part} into {dest}{place} : {PART} into {WHOLE}")

    def yield_from(self, tensors: list[str], depth: int) -> None:
        recent = self.block(tensors, depth - 1, self.random.randrange(4))[-4:]
        first, second = self.random.choices(recent, k=2)
        self.lines.append(f"scf.yield {first}, {second} : {WHOLE}, {WHOLE}")

    def pair(self, choice: int, tensors: list[str], depth: int) -> list[str]:
        """A loop, a conditional or a call, each with two results."""
        a, b = self.random.choices(tensors, k=2)
        name, types = self.fresh(), f"({WHOLE}, {WHOLE})"
        if choice == 0:
            x, y = self.fresh(), self.fresh()
            self.lines.append(
                f"{name}:2 = scf.for {self.fresh()} = %c0 to {self.index()} step %c1"
                f" iter_args({x} = {a}, {y} = {b}) -> {types} {{"
            )
            self.yield_from([*tensors, x, y], depth)
            self.lines.append("}")
        elif choice == 1:
            self.lines.append(f"{name}:2 = scf.if {self.condition(a)} -> {types} {{")
            self.yield_from(tensors, depth)
            self.lines.append("} else {")
            self.yield_from(tensors, depth)
            self.lines.append("}")
        elif self.helpers:
            callee = self.random.choice(self.helpers)
            self.lines.append(f"{name}:2 = func.call {callee}({a}, {b}) : {types} -> {types}")
        else:
            return []
        return [f"{name}#0", f"{name}#1"]

    def single(self, choice: int, tensors: list[str]) -> str:
        a, b, c = self.random.choices(tensors[-5:] + tensors, k=3)
        if choice == 0:
            place = f"[{self.index()}, {self.index()}]"
            return self.emit(f"tensor.insert {self.element(a)} into {b}{place} : {WHOLE}")
        if choice == 1:
            return self.update_slice(a, self.random.choice([a, b]))
        if choice == 2:
            return self.combine(a, b, c, WHOLE, reads_init=self.random.random() < 0.5)
        if choice == 3:
            return self.combine(a, b, self.emit(f"tensor.empty() : {WHOLE}"), WHOLE, False)
        if choice == 4:
            operands = f"ins({a} : {WHOLE}) outs({b} : {WHOLE})"
            return self.emit(f"linalg.transpose {operands} permutation = [1, 0]")
        if choice == 5:
            operands = f"ins({a}, {b} : {WHOLE}, {WHOLE}) outs({c} : {WHOLE})"
            return self.emit(f"linalg.matmul {operands} -> {WHOLE}")
        if choice == 6:
            operands = f"ins({self.element(a)} : i32) outs({b} : {WHOLE})"
            return self.emit(f"linalg.fill {operands} -> {WHOLE}")
        if choice == 7:
            return self.emit(f"arith.select {self.condition(c)}, {a}, {b} : {WHOLE}")
        return self.emit(f"arith.addi {a}, {b} : {WHOLE}")

    def block(self, outer: list[str], depth: int, length: int) -> list[str]:
        """Returns the tensors that are in scope at its end."""
        tensors = list(outer)
        for _ in range(length):
            if depth > 0 and self.random.random() < 0.3:
                tensors += self.pair(self.random.randrange(3), tensors, depth)
            else:
                tensors.append(self.single(self.random.randrange(9), tensors))
        return tensors


def module(seeds: range) -> str:
    """The programs of these seeds, and a `@main` that runs each."""
    programs = [Program(seed) for seed in seeds]
    calls = "".join(f"func.call @{program.name}() : () -> ()\n" for program in programs)
    functions = "".join(program.text for program in programs)
    return f"{PRELUDE}{functions}func.func @main() {{\n{calls}return\n}}\n"
