"""Functions, the calls between them, and the whole program."""

import random

from .buffers import OUTSIDE
from .builder import Buffer, Module, weighted
from .control import Slot, arrow, parameters, typed, types
from .storage import StorageBuilder

MAX_DEPTH = 3
# So many frames overflow a stack of 8 MiB if each holds a buffer that can be promoted.
DEEP_CALLS = 9000
SCRATCH = "memref<256xi32>"
HIDDEN = "%one: index, %small: index"


class FunctionBuilder(StorageBuilder):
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
        if self.chance(0.85):
            return self.results(len(outputs), f"func.call {symbol}({arguments}) : {signature}")
        callee = self.op(f"func.constant {symbol} : {signature}")
        return self.results(len(outputs), f"func.call_indirect {callee}({arguments}) : {signature}")

    def relay(self, symbol: str, inputs: list[Slot], outputs: list[Slot]) -> str:
        """Defines a function that only calls `symbol`, to make its recursion mutual."""
        relay, other = self.module.fresh_symbol(), FunctionBuilder(self.module)
        names, slots = other.names(inputs), [Slot("index")] * 2 + inputs
        arguments = ", ".join(["%one", "%small", *names])
        text = f"func.call {symbol}({arguments}) : ({types(slots)}) -> ({types(outputs)})"
        other.emit(f"return {typed(other.results(len(outputs), text), outputs)}")
        other.finish_callee(relay, names, inputs, outputs)
        return relay

    def recurse(self, symbol: str, inputs: list[Slot], outputs: list[Slot]) -> None:
        """Calls this function again with `%small` one less, down to zero."""
        if self.chance(0.3):
            symbol = self.relay(symbol, inputs, outputs)
        deeper = self.op(f"arith.cmpi sgt, %small, {self.constant(0)} : index")
        results = self.results(len(outputs), f"scf.if {deeper}{arrow(outputs)} {{")
        with self.nested():
            values = self.call(symbol, self.op("arith.subi %small, %one : index"), inputs, outputs)
            self.emit(f"scf.yield {typed(values, outputs)}")
        self.emit("} else {")
        self.region(outputs, "scf.yield")
        self.emit("}")
        self.receive(results, outputs)

    def use_scratch(self, op: str) -> str:
        """Sends `%small` through a new buffer, which no pass can see to be needless."""
        scratch = self.op(f"memref.{op}() : {SCRATCH}")
        value = self.resize("%small", "index", "i32")
        self.emit(f"memref.store {value}, {scratch}[%one] : {SCRATCH}")
        value = self.op(f"memref.load {scratch}[{self.constant(1)}] : {SCRATCH}")
        if op == "alloc":
            self.emit(f"memref.dealloc {scratch} : {SCRATCH}")
        return value

    def define_deep(self, symbol: str) -> None:
        """A function whose frame is small, unless a pass keeps its scratch buffer there."""
        results, kind = [Slot("i32")], self.between(0, 3)
        if kind == 0:
            value = self.use_scratch("alloc")
        elif kind == 1:
            leaf, name = FunctionBuilder(self.module), self.module.fresh_symbol()
            leaf.emit(f"return {leaf.use_scratch(self.pick(('alloc', 'alloca')))} : i32")
            leaf.finish_callee(name, [], [], results)
            (value,) = self.call(name, "%small", [], results)
        else:
            start, zero = self.constant(0), self.constant(0, "i32")
            loop = f"scf.for {self.fresh()} = {start} to %one step %one"
            loop += f" iter_args({self.fresh()} = {zero})"
            value = self.op(f"{loop if kind == 2 else 'memref.alloca_scope'} -> (i32) {{")
            with self.nested():
                ending = "scf.yield" if kind == 2 else "memref.alloca_scope.return"
                self.emit(f"{ending} {self.use_scratch('alloca')} : i32")
            self.emit("}")
        deeper = self.op(f"arith.cmpi sgt, %small, {self.constant(0)} : index")
        total = self.op(f"scf.if {deeper} -> i32 {{")
        with self.nested():
            (rest,) = self.call(symbol, self.op("arith.subi %small, %one : index"), [], results)
            self.emit(f"scf.yield {self.binary('subi', value, rest, 'i32')} : i32")
        self.emit(f"}} else {{\nscf.yield {value} : i32\n}}\nreturn {total} : i32")
        self.finish_callee(symbol, [], [], results)

    def add_deep_recursion(self) -> None:
        symbol = self.module.fresh_symbol()
        FunctionBuilder(self.module).define_deep(symbol)
        (total,) = self.call(symbol, self.disguised(DEEP_CALLS), [], [Slot("i32")])
        self.show(total, "i32")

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
            self.recurse(symbol, inputs, outputs)
        # An alias that is returned is the very argument, since no other has the same roots outside.
        fresh = [slot for slot in outputs if not slot.aliases]
        made = iter(self.body(fresh, 1, 4))
        values = [slot.aliases[0] if slot.aliases else next(made) for slot in outputs]
        self.emit(f"return {typed(values, outputs)}")
        self.finish_callee(symbol, names, inputs, outputs)

    def finish_callee(
        self, symbol: str, names: list[str], inputs: list[Slot], outputs: list[Slot]
    ) -> None:
        head = ", ".join(filter(None, [HIDDEN, parameters(names, inputs)]))
        self.finish(f"func.func private {symbol}({head}){arrow(outputs)}")

    def finish(self, head: str) -> None:
        self.module.symbols.append("\n".join([head + " {", *self.lines, "}"]))

    def add_call(self) -> None:
        inputs, symbol, recurs = self.slots(), self.module.fresh_symbol(), self.chance(0.3)
        outputs = self.slots(with_aliases=False)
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
        # It takes longer to run than all the rest, so it is rare, and never in a loop.
        if self.chance(0.03):
            self.add_deep_recursion()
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
    (1, FunctionBuilder.add_aligned_buffer),
    (1, FunctionBuilder.add_buffer_of_vectors),
    (2, FunctionBuilder.add_unranked_use),
    (1, FunctionBuilder.add_table_of_views),
    (1, FunctionBuilder.add_loop_of_no_trips),
)

COMPOUND = weighted(
    (4, FunctionBuilder.add_if),
    (1, FunctionBuilder.add_index_switch),
    (2, FunctionBuilder.add_scope),
    (5, FunctionBuilder.add_for),
    (2, FunctionBuilder.add_loop_near_limit),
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
