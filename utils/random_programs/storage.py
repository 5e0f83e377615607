"""Where buffers lie: how they are aligned, and memrefs that are kept in memory themselves."""

from .buffers import ELEMENTS
from .builder import Buffer, MemRef
from .loops import LoopBuilder


class StorageBuilder(LoopBuilder):
    def show_alignment(self, name: str, type: object, alignment: int) -> None:
        """The interpreter checks the assumption, and compiled code prints the remainder."""
        if self.chance(0.5):
            self.op(f"memref.assume_alignment {name}, {alignment} : {type}")
        address = self.op(f"memref.extract_aligned_pointer_as_index {name} : {type} -> index")
        self.show(self.binary("andi", address, self.constant(alignment - 1), "index"), "index")

    def add_aligned_buffer(self) -> None:
        op, alignment = self.pick(("alloc", "alloc", "alloca")), self.pick((16, 32, 64, 256))
        type = MemRef(self.pick(ELEMENTS), (self.between(1, 6),))
        name = self.op(f"memref.{op}() {{alignment = {alignment}}} : {type}")
        size = type.shape[0] or 0
        self.fill(Buffer(name, type, (size,), frozenset([name])))
        self.show_alignment(name, type, alignment)
        is_exact = True
        if op == "alloc" and self.chance(0.4):
            alignment, new_size = self.pick((32, 128)), self.between(1, 6)
            old, type = type, MemRef(type.element, self.some_shape((new_size,)))
            operand = f"({self.disguised(new_size)})" if type.shape[0] is None else ""
            text = f"memref.realloc {name}{operand} {{alignment = {alignment}}} : {old} to {type}"
            name, size, is_exact = self.op(text), min(size, new_size), new_size <= size
            self.show_alignment(name, type, alignment)
        buffer = self.keep_buffer(Buffer(name, type, (size,), frozenset([name]), is_exact))
        if op == "alloc":
            self.scope.owned.append(buffer)

    def add_buffer_of_vectors(self) -> None:
        """Its alignment comes from its element type, or from what `malloc` gives to any buffer."""
        lanes = self.pick((4, 4, 8, 16))
        vector, op = f"vector<{lanes}xi32>", self.pick(("alloc", "alloca"))
        owner_type = type = f"memref<2x{vector}>"
        if lanes == 4 and self.chance(0.6):
            op, owner_type = "alloc", "memref<32xi8>"
        owner = name = self.op(f"memref.{op}() : {owner_type}")
        if owner_type != type:
            name = self.op(f"memref.view {owner}[{self.constant(0)}][] : {owner_type} to {type}")
        value = self.constant(self.edge_value("i32"), vector)
        self.emit(f"memref.store {value}, {name}[%one] : {type}")
        self.show(self.op(f"memref.load {name}[{self.disguised(1)}] : {type}"), vector)
        if op == "alloc":
            self.emit(f"memref.dealloc {owner} : {owner_type}")

    def add_unranked_use(self) -> None:
        """Looks into an unranked value, which may have been made long before."""
        if not self.scope.unranked:
            self.to_unranked(self.buffer())
            return
        value = self.pick(self.scope.unranked)
        self.show(self.op(f"memref.rank {value.name} : {value.type.unranked()}"), "index")
        self.show(self.load(self.keep_buffer(self.to_ranked(value))), value.type.element)

    def store_through_callee(self, entry: str, table: str, at: str, types: tuple[str, str],
                             symbol: str | None) -> None:
        """`types` are those of the entry and the table, which is the global `symbol` if any."""
        entry_type, table_type = types
        callee = self.module.fresh_symbol()
        parameters = {"%entry": (entry, entry_type), "%at": (at, "index")}
        lines = [f"memref.store %entry, %table[%at] : {table_type}", "return", "}"]
        if symbol:
            lines.insert(0, f"%table = memref.get_global {symbol} : {table_type}")
        else:
            parameters["%table"] = table, table_type
        head = ", ".join(f"{name}: {type}" for name, (_, type) in parameters.items())
        self.module.symbols.append("\n".join([f"func.func private {callee}({head}) {{", *lines]))
        values, inputs = (", ".join(column) for column in zip(*parameters.values()))
        self.emit(f"func.call {callee}({values}) : ({inputs}) -> ()")

    def add_table_of_views(self) -> None:
        """A loop stores a view of each element of a buffer, and some are then loaded again.

        The buffer is on the heap, since storing one of the stack draws a warning.
        """
        count, element = self.between(2, 4), self.pick(ELEMENTS)
        source = self.fill(self.allocate("alloc", MemRef(element, (count,)), (count,)))
        self.scope.owned.append(self.keep_buffer(source))
        view = Buffer("", MemRef(element, (1,), ((1,), None)), (1,), source.roots)
        is_unranked, home = self.chance(0.7), self.pick(("alloc", "alloca", "global"))
        entry_type = view.type.unranked() if is_unranked else str(view.type)
        table_type, symbol = f"memref<{count}x{entry_type}>", None
        if home == "global":
            symbol = self.module.fresh_symbol()
            definition = f'memref.global "private" {symbol} : {table_type} = uninitialized'
            self.module.symbols.append(definition)
            table = self.op(f"memref.get_global {symbol} : {table_type}")
        else:
            table = self.op(f"memref.{home}() : {table_type}")

        at, bounds = self.fresh(), f"{self.constant(0)} to {self.disguised(count)} step %one"
        self.emit(f"scf.for {at} = {bounds} {{")
        with self.nested():
            text = f"memref.subview {source.name}[{at}] [1] [1] : {source.type} to {view.type}"
            entry = self.op(text)
            if is_unranked:
                entry = self.to_unranked(view._replace(name=entry)).name
            if self.chance(0.4):
                # After lowering, the entry is the argument of a block.
                passed = self.op(f"scf.if {self.condition()} -> {entry_type} {{")
                arm = f"scf.yield {entry} : {entry_type}"
                self.emit(f"{arm}\n}} else {{\n{arm}\n}}")
                entry = passed
            if self.chance(0.5):
                self.store_through_callee(entry, table, at, (entry_type, table_type), symbol)
            else:
                self.emit(f"memref.store {entry}, {table}[{at}] : {table_type}")
        self.emit("}")

        for _ in range(2):
            text = f"memref.load {table}[{self.below(count)}] : {table_type}"
            loaded = view._replace(name=self.op(text))
            if is_unranked:
                self.scope.unranked += (loaded,)
                loaded = self.to_ranked(loaded)
            self.show(self.load(self.keep_buffer(loaded)), element)
        if home == "alloc":
            self.emit(f"memref.dealloc {table} : {table_type}")
