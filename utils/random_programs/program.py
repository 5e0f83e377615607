"""Functions, the calls between them, and the whole program."""

import random

from .buffers import OUTSIDE
from .builder import Buffer, Module, weighted
from .control import ControlBuilder, Slot, arrow, parameters, typed, types

MAX_DEPTH = 3
HIDDEN = "%one: index, %small: index"


class FunctionBuilder(ControlBuilder):
    def add_statements(self, count: int) -> None:
        for _ in range(count):
            if self.module.budget <= 0:
                break
            self.module.budget -= 1
            nests = self.scope.depth < MAX_DEPTH and self.chance(0.3)
            self.pick(COMPOUND if nests else SIMPLE)(self)
        # A wrong value matters only if it is seen. A few stay dead, for passes to remove.
        while count and self.scope.unread:
            name, type = self.scope.unread.popitem()
            if self.chance(0.85):
                self.show(name, type)

    def add_print(self) -> None:
        type = self.pick(list(self.scope.scalars))
        self.show(self.scope.scalars[type][-1], type)

    def call(self, symbol: str, small: str, inputs: list[Slot], outputs: list[Slot]) -> list[str]:
        arguments = ", ".join(["%one", small, *map(self.produce, inputs)])
        signature = f"({types([Slot('index')] * 2 + inputs)}) -> ({types(outputs)})"
        return self.results(len(outputs), f"func.call {symbol}({arguments}) : {signature}")

    def recurse(self, symbol: str, inputs: list[Slot]) -> None:
        """Calls this function again with `%small` one less, down to zero."""
        deeper = self.op(f"arith.cmpi sgt, %small, {self.constant(0)} : index")
        self.emit(f"scf.if {deeper} {{")
        with self.nested():
            self.call(symbol, self.op("arith.subi %small, %one : index"), inputs, [])
        self.emit("}")

    def define(self, symbol: str, inputs: list[Slot], outputs: list[Slot], recurs: bool) -> None:
        names = self.names(inputs)
        inside = {slot: slot for slot in inputs + outputs}
        for name, slot in zip(names, inputs):
            if slot.buffer and slot.aliases:
                seen: Buffer = slot.buffer._replace(roots=OUTSIDE)
                inside[slot] = Slot(slot.type, seen, (name,))
        inputs, outputs = [inside[s] for s in inputs], [inside[s] for s in outputs]
        self.receive(names, inputs)
        if recurs:
            self.add_statements(2)
            self.recurse(symbol, inputs)
        # An alias that is returned is the very argument, since no other has the same roots outside.
        fresh = [slot for slot in outputs if not slot.aliases]
        made = iter(self.body(fresh, 1, 4))
        values = [slot.aliases[0] if slot.aliases else next(made) for slot in outputs]
        self.emit(f"return {typed(values, outputs)}")
        head = ", ".join(filter(None, [HIDDEN, parameters(names, inputs)]))
        self.finish(f"func.func private {symbol}({head}){arrow(outputs)}")

    def finish(self, head: str) -> None:
        self.module.symbols.append("\n".join([head + " {", *self.lines, "}"]))

    def add_call(self) -> None:
        inputs, symbol, recurs = self.slots(), self.module.fresh_symbol(), self.chance(0.15)
        outputs = [] if recurs else self.slots(with_aliases=False)
        outputs += [slot for slot in inputs if slot.aliases and not recurs and self.chance(0.4)]
        callee = FunctionBuilder(self.module)
        callee.scope.depth = self.scope.depth + 1
        callee.define(symbol, inputs, outputs, recurs)
        for _ in range(self.pick((1, 1, 2))):
            small = self.below(3) if recurs or self.chance(0.3) else "%small"
            self.receive(self.call(symbol, small, inputs, outputs), outputs)

    def define_entry(self, symbol: str) -> None:
        hidden = self.module.fresh_symbol()
        values = f"memref<2xindex> = dense<[1, {self.between(-9, 9)}]>"
        self.module.symbols.append(f"memref.global {hidden} : {values}")
        table = self.op(f"memref.get_global {hidden} : memref<2xindex>")
        self.emit(f"%one = memref.load {table}[{self.constant(0)}] : memref<2xindex>")
        self.emit(f"%small = memref.load {table}[{self.constant(1)}] : memref<2xindex>")
        self.add_statements(self.module.budget)
        if self.scope.buffers:
            self.add_dump()
        self.body([])
        self.emit("return")
        self.finish(f"func.func {symbol}()")


SIMPLE = weighted(
    (10, FunctionBuilder.add_arithmetic),
    (4, FunctionBuilder.add_print),
    (2, FunctionBuilder.add_affine_value),
    (1, FunctionBuilder.add_basis_change),
    (3, FunctionBuilder.add_buffer),
    (1, FunctionBuilder.add_global),
    (8, FunctionBuilder.add_view),
    (4, FunctionBuilder.add_load),
    (4, FunctionBuilder.add_store),
    (2, FunctionBuilder.add_update),
    (1, FunctionBuilder.add_atomic_region),
    (1, FunctionBuilder.add_empty_buffers),
    (1, FunctionBuilder.add_vector_access),
    (3, FunctionBuilder.add_copy),
    (1, FunctionBuilder.add_size_query),
    (2, FunctionBuilder.add_realloc),
    (1, FunctionBuilder.add_free),
    (1, FunctionBuilder.add_dump),
)

COMPOUND = weighted(
    (4, FunctionBuilder.add_if),
    (1, FunctionBuilder.add_index_switch),
    (2, FunctionBuilder.add_scope),
    (5, FunctionBuilder.add_for),
    (2, FunctionBuilder.add_while),
    (1, FunctionBuilder.add_parallel),
    (4, FunctionBuilder.add_blocks),
    (3, FunctionBuilder.add_call),
)


def program(seed: int, statements: int, entry: str = "@main") -> str:
    module = Module(random.Random(seed), f"p{seed}_", statements)
    FunctionBuilder(module).define_entry(entry)
    return "\n".join([f"// Seed {seed}", *module.symbols, ""])


def separate(seeds: range, statements: int) -> str:
    """For `--split-input-file`."""
    return "// -----\n".join(program(seed, statements) for seed in seeds)


def joined(seeds: range, statements: int) -> str:
    """One module, whose `@main` runs each program after printing its seed."""
    programs = "".join(program(seed, statements, f"@p{seed}") for seed in seeds)
    calls = "".join(
        f'vector.print str "Seed {seed}\\n"\ncall @p{seed}() : () -> ()\n' for seed in seeds
    )
    return f"{programs}func.func @main() {{\n{calls}return\n}}\n"
