"""Writes a program of random chains of views, and the output that it must give.

Usage: random_views.py SEED CHAINS PROGRAM EXPECTED

Each chain prints its sizes and one element. Element `i` of the buffer is `i`,
so the expected values follow from the offset and strides tracked here.
"""

import math
import random
import sys
from pathlib import Path

COUNT = 48


class Chain:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.value = "%buffer"
        self.offset, self.sizes, self.strides = 0, [COUNT], [1]
        # Which sizes the type hides, and whether it has a (fully dynamic) layout.
        self.hidden, self.strided = [False], False

    def shape(self) -> str:
        return "".join("?x" if h else f"{s}x" for s, h in zip(self.sizes, self.hidden))

    def type(self) -> str:
        strides = ", ".join("?" * len(self.sizes))
        layout = f", strided<[{strides}], offset: ?>" if self.strided else ""
        return f"memref<{self.shape()}index{layout}>"

    def define(self, op: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {op}")
        return f"%v{len(self.lines) - 1}"

    def index(self, number: int) -> str:
        """A constant, or a value that no fold can see through."""
        constant = self.define(f"arith.constant {number} : index")
        if self.rng.random() < 0.7:
            return constant
        return self.define(f"arith.addi {constant}, %zero : index")

    def mixed_sizes(self) -> str:
        pairs = zip(self.sizes, self.hidden)
        return ", ".join(self.index(s) if h else str(s) for s, h in pairs)

    def cast(self, strided: bool = False) -> None:
        before = self.type()
        self.hidden = [self.rng.random() < 0.4 for _ in self.sizes]
        self.strided |= strided
        self.value = self.define(f"memref.cast {self.value} : {before} to {self.type()}")

    def set_contiguous(self, sizes: list[int], hidden: list[bool]) -> None:
        self.sizes, self.hidden = sizes, hidden
        self.strides = [math.prod(sizes[d + 1:]) for d in range(len(sizes))]

    def expand(self) -> None:
        before, sizes, hidden, groups = self.type(), [], [], []
        for size, is_hidden in zip(self.sizes, self.hidden):
            factor = self.rng.choice([f for f in range(1, size + 1) if size % f == 0])
            parts = [factor, size // factor] if self.rng.random() < 0.5 else [size]
            flags = [is_hidden and self.rng.random() < 0.3 for _ in parts]
            flags[self.rng.randrange(len(parts))] = is_hidden
            groups.append(list(range(len(sizes), len(sizes) + len(parts))))
            sizes += parts
            hidden += flags
        self.set_contiguous(sizes, hidden)
        self.value = self.define(
            f"memref.expand_shape {self.value} {groups} output_shape [{self.mixed_sizes()}]"
            f" : {before} into {self.type()}"
        )

    def collapse(self) -> None:
        before, groups = self.type(), [[0]]
        for dim in range(1, len(self.sizes)):
            if self.rng.random() < 0.4:
                groups.append([])
            groups[-1].append(dim)
        self.set_contiguous(
            [math.prod(self.sizes[d] for d in group) for group in groups],
            [any(self.hidden[d] for d in group) for group in groups],
        )
        self.value = self.define(
            f"memref.collapse_shape {self.value} {groups} : {before} into {self.type()}"
        )

    def subview(self) -> None:
        before = self.type()
        firsts = [self.rng.choice([0, self.rng.randrange(size)]) for size in self.sizes]
        steps = [self.rng.choice([1, 1, 2]) for _ in self.sizes]
        self.offset += sum(f * s for f, s in zip(firsts, self.strides))
        self.sizes = [-((f - n) // s) for n, f, s in zip(self.sizes, firsts, steps)]
        self.strides = [a * b for a, b in zip(self.strides, steps)]
        self.hidden = [self.rng.random() < 0.5 for _ in self.sizes]
        lists = [", ".join(map(self.index, numbers)) for numbers in (firsts, steps)]
        sizes = self.mixed_sizes()
        for dim in reversed(range(1, len(self.sizes))):
            if self.sizes[dim] == 1 and not self.hidden[dim] and self.rng.random() < 0.5:
                del self.sizes[dim], self.strides[dim], self.hidden[dim]
        self.value = self.define(
            f"memref.subview {self.value}[{lists[0]}] [{sizes}] [{lists[1]}]"
            f" : {before} to {self.type()}"
        )

    def transpose(self) -> None:
        before, dims = self.type(), range(len(self.sizes))
        order = self.rng.sample(dims, len(dims))
        self.sizes, self.strides, self.hidden = (
            [old[d] for d in order] for old in (self.sizes, self.strides, self.hidden)
        )
        inputs, results = (", ".join(f"d{d}" for d in each) for each in (dims, order))
        self.value = self.define(
            f"memref.transpose {self.value} ({inputs}) -> ({results})"
            f" : {before} to {self.type()}"
        )

    def build(self, reads: bool) -> list[int]:
        for _ in range(self.rng.randrange(1, 6)):
            self.rng.choice([self.expand, self.expand, self.collapse, self.cast])()
        if self.rng.random() < 0.5:
            self.cast(strided=True)
            for _ in range(self.rng.randrange(1, 4)):
                self.rng.choice([self.subview, self.subview, self.transpose, self.cast])()

        for dim in range(len(self.sizes)):
            size = self.define(f"memref.dim {self.value}, {self.index(dim)} : {self.type()}")
            self.lines.append(f"vector.print {size} : index")
        if not reads:
            return self.sizes
        at = [self.rng.randrange(size) for size in self.sizes]
        indices = ", ".join(map(self.index, at))
        element = self.define(f"memref.load {self.value}[{indices}] : {self.type()}")
        self.lines.append(f"vector.print {element} : index")
        return [*self.sizes, self.offset + sum(i * s for i, s in zip(at, self.strides))]


def main() -> None:
    rng, count = random.Random(int(sys.argv[1])), int(sys.argv[2])
    buffer = f"memref<{COUNT}xindex>"
    program, expected = [], []
    for number in range(count):
        chain = Chain(rng)
        # A buffer that is only asked for its shape is dead.
        expected += chain.build(reads=rng.random() < 0.7)
        program += [
            f"func.func @chain{number}(%zero: index) {{",
            f"%buffer = memref.alloca() : {buffer}",
            f"affine.for %i = 0 to {COUNT} {{ affine.store %i, %buffer[%i] : {buffer} }}",
            *chain.lines,
            "return }",
        ]
    program.append("func.func @main() { %zero = arith.constant 0 : index")
    program += [f"call @chain{n}(%zero) : (index) -> ()" for n in range(count)]
    Path(sys.argv[3]).write_text("\n".join([*program, "return }\n"]))
    Path(sys.argv[4]).write_text("".join(f"{number}\n" for number in expected))


main()
