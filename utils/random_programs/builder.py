"""The text of one function, and what is known about the values in scope."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# A size, stride or offset in a type. None is dynamic.
Extent = int | None


def spell(extent: Extent) -> str:
    return "?" if extent is None else str(extent)


def times(left: Extent, right: Extent) -> Extent:
    return None if left is None or right is None else left * right


class MemRef(NamedTuple):
    element: str
    shape: tuple[Extent, ...]
    # The strides and the offset, unless the layout is the identity.
    layout: tuple[tuple[Extent, ...], Extent] | None = None

    def strides_and_offset(self) -> tuple[tuple[Extent, ...], Extent]:
        if self.layout:
            return self.layout
        strides: list[Extent] = []
        stride: Extent = 1
        for size in reversed(self.shape):
            strides.insert(0, stride)
            stride = times(stride, size)
        return tuple(strides), 0

    def unranked(self) -> str:
        return f"memref<*x{self.element}>"

    def __str__(self) -> str:
        text = "".join([spell(size) + "x" for size in self.shape]) + self.element
        if self.layout:
            strides, offset = self.layout
            text += f", strided<[{', '.join(map(spell, strides))}], offset: {spell(offset)}>"
        return f"memref<{text}>"


class Buffer(NamedTuple):
    name: str
    type: MemRef
    # Each element within these sizes exists and has been written.
    sizes: tuple[int, ...]
    # The allocations that it may be a view of.
    roots: frozenset[str]
    # Whether `sizes` are its sizes, and not only lower bounds.
    is_exact: bool = True

    @property
    def num_elements(self) -> int:
        return math.prod(self.sizes)


@dataclass
class Scope:
    """What a region, or a stretch of blocks, can use."""

    scalars: dict[str, tuple[str, ...]] = field(default_factory=dict)
    constants: dict[tuple[object, str], str] = field(default_factory=dict)
    # Index values that are not negative, each with a bound that it stays below.
    counters: tuple[tuple[str, int], ...] = ()
    affine_dims: tuple[str, ...] = ()
    buffers: tuple[Buffer, ...] = ()
    # The heap buffers that this scope must free or pass on. No inner scope frees them.
    owned: list[Buffer] = field(default_factory=list)
    allows_blocks: bool = True
    depth: int = 0
    # The type of each scalar of this scope that nothing has been computed from yet.
    unread: dict[str, str] = field(default_factory=dict)
    # Unranked values, each described as the buffer that it can be cast to.
    unranked: tuple[Buffer, ...] = ()


@dataclass
class Module:
    random: random.Random
    # Starts each symbol, so that many programs can share a module.
    prefix: str
    # How many more statements may be written.
    budget: int
    symbols: list[str] = field(default_factory=list)
    last_symbol: int = 0

    def fresh_symbol(self) -> str:
        self.last_symbol += 1
        return f"@{self.prefix}{self.last_symbol}"


class Builder:
    """Each function has two index arguments that no pass can see through until it inlines:
    `%one` is 1, and `%small` is between -9 and 9."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.uniform = module.random.random
        self.lines: list[str] = []
        self.scope = Scope(scalars={"index": ("%small",)})
        self.last_name = 0

    def chance(self, probability: float) -> bool:
        return self.uniform() < probability

    def between(self, low: int, high: int) -> int:
        return low + int(self.uniform() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.uniform() * len(choices))]

    def pick_recent(self, choices: Sequence[T]) -> T:
        """Favours the last, which makes the chains that patterns match."""
        return choices[-1 - int(self.uniform() ** 3 * len(choices))]

    def fresh(self, sigil: str = "%v") -> str:
        self.last_name += 1
        return f"{sigil}{self.last_name}"

    def emit(self, line: str) -> None:
        self.lines.append(line)

    def op(self, text: str) -> str:
        name = self.fresh()
        self.lines.append(f"{name} = {text}")
        return name

    def results(self, count: int, text: str) -> list[str]:
        names = [self.fresh() for _ in range(count)]
        self.emit(f"{', '.join(names)} = {text}" if names else text)
        return names

    def constant(self, value: object, type: str = "index") -> str:
        name = self.scope.constants.get((value, type))
        if name is None:
            literal = f"dense<{value}>" if type[0] == "v" else value
            name = self.op(f"arith.constant {literal} : {type}")
            self.scope.constants[value, type] = name
        return name

    def disguised(self, value: int) -> str:
        """An index that has this value, which may or may not be plain to a pass."""
        if self.chance(0.5):
            return self.constant(value)
        if value == 1:
            return "%one"
        return self.op(f"arith.muli %one, {self.constant(value)} : index")

    def keep(self, name: str, type: str) -> str:
        self.scope.scalars[type] = (*self.scope.scalars.get(type, ()), name)
        self.scope.unread[name] = type
        return name

    def keep_counter(self, name: str, bound: int) -> None:
        self.scope.counters += ((self.keep(name, "index"), bound),)

    @contextmanager
    def nested(self, allows_blocks: bool = False) -> Iterator[None]:
        outer = self.scope
        self.scope = Scope(
            dict(outer.scalars),
            dict(outer.constants),
            outer.counters,
            outer.affine_dims,
            outer.buffers,
            [],
            allows_blocks,
            outer.depth + 1,
            unranked=outer.unranked,
        )
        yield
        self.scope = outer


def weighted(*entries: tuple[int, Callable[[T], None]]) -> list[Callable[[T], None]]:
    """A list to pick from, with each entry as often as its weight."""
    return [entry for weight, entry in entries for _ in range(weight)]
