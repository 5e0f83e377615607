"""Buffers: making, using, copying and freeing them.

Each is filled as soon as it is made, and is forgotten with all its views when it is freed.
"""

from contextlib import ExitStack

from .affine import AffineBuilder
from .builder import Buffer, Extent, MemRef
from .scalars import FLOATS

ELEMENTS = ("i8", "i32", "i32", "i32", "i64", "index", "f32", "f64")

# The root of all that comes from outside a function, since any two of those may overlap.
OUTSIDE = frozenset(["outside"])


class BufferBuilder(AffineBuilder):
    def keep_buffer(self, buffer: Buffer) -> Buffer:
        self.scope.buffers += (buffer,)
        return buffer

    def some_sizes(self) -> tuple[int, ...]:
        return tuple(self.pick((1, 2, 2, 3, 4, 4, 6)) for _ in range(self.pick((0, 1, 1, 1, 2, 2))))

    def some_shape(self, sizes: tuple[int, ...]) -> tuple[Extent, ...]:
        return tuple(None if self.chance(0.25) else size for size in sizes)

    def allocate(self, op: str, type: MemRef, sizes: tuple[int, ...]) -> Buffer:
        dynamic = [self.disguised(n) for n, extent in zip(sizes, type.shape) if extent is None]
        alignment = f" {{alignment = {self.pick((8, 16, 64))}}}" if self.chance(0.15) else ""
        name = self.op(f"memref.{op}({', '.join(dynamic)}){alignment} : {type}")
        return Buffer(name, type, sizes, frozenset([name]))

    def each_element(self, sizes: tuple[int, ...], loops: ExitStack) -> str:
        """Opens a nest of loops, which `loops` closes. Gives the subscripts."""
        counters = []
        for size in sizes:
            if size == 1:
                counters.append(self.constant(0))
                continue
            counters.append(self.fresh())
            if self.chance(0.4):
                self.emit(f"affine.for {counters[-1]} = 0 to {size} {{")
            else:
                bounds = f"{self.constant(0)} to {self.disguised(size)} step {self.constant(1)}"
                self.emit(f"scf.for {counters[-1]} = {bounds} {{")
            loops.callback(self.emit, "}")
            loops.enter_context(self.nested())
            self.keep_counter(counters[-1], size)
        return ", ".join(counters)

    def varied(self, type: str) -> str:
        """A value that is likely to differ from one iteration to the next."""
        if not self.scope.counters:
            return self.value(type)
        whole = "i32" if type in FLOATS else type
        mixed = self.value("index")
        for counter, _ in self.scope.counters[-2:]:
            mixed = self.binary(self.pick(("addi", "subi")), counter, mixed, "index")
        mixed = self.resize(mixed, "index", whole)
        return self.op(f"arith.sitofp {mixed} : i32 to {type}") if type in FLOATS else mixed

    def copy_into(self, target: Buffer) -> bool:
        sources = [
            source
            for source in self.scope.buffers
            if (source.sizes, source.type.element) == (target.sizes, target.type.element)
            and source.is_exact
            and source.roots.isdisjoint(target.roots)
        ]
        if not sources or not target.is_exact:
            return False
        source = self.pick_recent(sources)
        self.emit(f"memref.copy {source.name}, {target.name} : {source.type} to {target.type}")
        return True

    def fill(self, buffer: Buffer) -> Buffer:
        if self.chance(0.25) or not self.copy_into(buffer):
            with ExitStack() as loops:
                at = self.each_element(buffer.sizes, loops)
                value = self.varied(buffer.type.element)
                self.emit(f"memref.store {value}, {buffer.name}[{at}] : {buffer.type}")
        return buffer

    def new_buffer(self, element: str, sizes: tuple[int, ...]) -> Buffer:
        op = "alloc" if self.chance(0.65) else "alloca"
        buffer = self.fill(self.allocate(op, MemRef(element, self.some_shape(sizes)), sizes))
        if op == "alloc":
            self.scope.owned.append(buffer)
        return self.keep_buffer(buffer)

    def buffer(self) -> Buffer:
        if not self.scope.buffers:
            self.add_buffer()
        return self.pick_recent(self.scope.buffers)

    def cast(self, buffer: Buffer, type: MemRef) -> Buffer:
        if buffer.type == type:
            return buffer
        name = self.op(f"memref.cast {buffer.name} : {buffer.type} to {type}")
        return buffer._replace(name=name, type=type)

    def to_unranked(self, buffer: Buffer) -> Buffer:
        name = self.op(f"memref.cast {buffer.name} : {buffer.type} to {buffer.type.unranked()}")
        self.scope.unranked += (buffer._replace(name=name),)
        return self.scope.unranked[-1]

    def to_ranked(self, value: Buffer) -> Buffer:
        name = self.op(f"memref.cast {value.name} : {value.type.unranked()} to {value.type}")
        return value._replace(name=name)

    def give_up(self, buffer: Buffer) -> None:
        self.scope.owned.remove(buffer)
        self.scope.buffers = tuple(b for b in self.scope.buffers if not b.roots & buffer.roots)
        self.scope.unranked = tuple(b for b in self.scope.unranked if not b.roots & buffer.roots)

    def free(self, buffer: Buffer) -> None:
        self.give_up(buffer)
        if self.chance(0.2):
            buffer = self.cast(buffer, MemRef(buffer.type.element, (None,) * len(buffer.sizes)))
        # A leak is not undefined.
        if self.chance(0.93):
            self.emit(f"memref.dealloc {buffer.name} : {buffer.type}")

    def access(self, buffer: Buffer) -> tuple[str, str]:
        """The dialect of a load or store, and its text from the buffer on."""
        if self.chance(0.3):
            at = self.affine_subscripts(buffer.sizes)
            return "affine", f"{buffer.name}[{at}] : {buffer.type}"
        return "memref", f"{self.place(buffer)} : {buffer.type}"

    def place(self, buffer: Buffer) -> str:
        return f"{buffer.name}[{', '.join([self.below(size) for size in buffer.sizes])}]"

    def load(self, buffer: Buffer) -> str:
        dialect, text = self.access(buffer)
        return self.keep(self.op(f"{dialect}.load {text}"), buffer.type.element)

    def store(self, value: str, buffer: Buffer) -> None:
        dialect, text = self.access(buffer)
        self.emit(f"{dialect}.store {value}, {text}")

    def add_buffer(self) -> None:
        if self.scope.buffers and self.chance(0.4):
            model = self.pick_recent(self.scope.buffers)
            self.new_buffer(model.type.element, model.sizes)
        else:
            self.new_buffer(self.pick(ELEMENTS), self.some_sizes())

    def add_global(self) -> None:
        sizes, symbol = (self.between(1, 4),), self.module.fresh_symbol()
        type = MemRef(self.pick(ELEMENTS), sizes)
        values = ", ".join(str(self.edge_value(type.element)) for _ in range(sizes[0]))
        constant = self.pick(("", "constant "))
        self.module.symbols.append(
            f'memref.global "private" {constant}{symbol} : {type} = dense<[{values}]>'
        )
        buffer = Buffer(self.op(f"memref.get_global {symbol} : {type}"), type, sizes, OUTSIDE)
        if constant:
            self.load(buffer)
        else:
            self.keep_buffer(buffer)

    def add_load(self) -> None:
        buffer = self.buffer()
        value = self.load(buffer)
        if self.chance(0.5):
            self.show(value, buffer.type.element)

    def add_store(self) -> None:
        buffer = self.buffer()
        self.store(self.value(buffer.type.element), buffer)

    def add_update(self) -> None:
        """Reads only to write again, which alone keeps no buffer alive."""
        buffer = self.buffer()
        element = buffer.type.element
        value = self.value(element)
        name = "addf" if element in FLOATS else self.pick(("addi", "muli", "ori"))
        if element != "index" and self.chance(0.25):
            name = self.pick((name, "assign"))
            types = f"({element}, {buffer.type}) -> {element}"
            text = f"memref.atomic_rmw {name} {value}, {self.place(buffer)} : {types}"
            self.keep(self.op(text), element)
            return
        dialect, text = self.access(buffer)
        new = self.binary(name, self.op(f"{dialect}.load {text}"), value, element)
        self.emit(f"{dialect}.store {new}, {text}")

    def add_atomic_region(self) -> None:
        buffer = self.buffer()
        element = buffer.type.element
        if element in (*FLOATS, "index"):
            return self.add_update()
        value, old = self.value(element), self.fresh()
        result = self.op(f"memref.generic_atomic_rmw {self.place(buffer)} : {buffer.type} {{")
        self.emit(f"^bb0({old}: {element}):")
        self.emit(f"memref.atomic_yield {self.binary('subi', value, old, element)} : {element}\n}}")
        self.keep(result, element)

    def add_empty_buffers(self) -> None:
        sizes = self.pick(((0,), (0, 2), (2, 0)))
        source, target = (
            self.allocate(op, MemRef("i32", self.some_shape(sizes)), sizes)
            for op in ("alloca", "alloc")
        )
        self.emit(f"memref.copy {source.name}, {target.name} : {source.type} to {target.type}")
        self.keep(self.op(f"memref.dim {target.name}, {self.constant(0)} : {target.type}"), "index")
        self.emit(f"memref.dealloc {target.name} : {target.type}")

    def add_vector_access(self) -> None:
        buffer = self.buffer()
        strides, _ = buffer.type.strides_and_offset()
        if buffer.type.element != "i32" or strides[-1:] != (1,) or buffer.sizes[-1] < 2:
            return self.add_store()
        starts = buffer._replace(sizes=(*buffer.sizes[:-1], buffer.sizes[-1] - 1))
        text = f"{self.place(starts)} : {buffer.type}, vector<2xi32>"
        if self.chance(0.5):
            self.keep(self.op(f"vector.load {text}"), "vector<2xi32>")
        else:
            self.emit(f"vector.store {self.value('vector<2xi32>')}, {text}")

    def add_copy(self) -> None:
        target = self.buffer()
        if target.is_exact and not self.copy_into(target):
            self.new_buffer(target.type.element, target.sizes)
            self.copy_into(target)

    def add_size_query(self) -> None:
        buffer = self.buffer()
        if buffer.sizes:
            text = f"memref.dim {buffer.name}, {self.below(len(buffer.sizes))}"
        else:
            text = f"memref.rank {buffer.name}"
        self.show(self.keep(self.op(f"{text} : {buffer.type}"), "index"), "index")

    def add_realloc(self) -> None:
        rows = [buffer for buffer in self.scope.owned if len(buffer.sizes) == 1]
        if not rows:
            return self.add_buffer()
        old, size = self.pick(rows), self.between(1, 8)
        type = MemRef(old.type.element, self.some_shape((size,)))
        operand = f"({self.disguised(size)})" if type.shape[0] is None else ""
        name = self.op(f"memref.realloc {old.name}{operand} : {old.type} to {type}")
        self.give_up(old)
        # A part that is new has not been written, and stays out of reach.
        kept = min(size, old.sizes[0])
        new = Buffer(name, type, (kept,), frozenset([name]), is_exact=kept == size)
        self.scope.owned.append(self.keep_buffer(new))

    def add_free(self) -> None:
        if self.scope.owned:
            self.free(self.pick(self.scope.owned))

    def add_dump(self) -> None:
        buffer = self.buffer()
        with ExitStack() as loops:
            at = self.each_element(buffer.sizes, loops)
            value = self.op(f"memref.load {buffer.name}[{at}] : {buffer.type}")
            self.show(value, buffer.type.element)
