"""Loops at the edges: ones that never run, and ones whose counter ends near its type's limit."""

from .builder import MemRef
from .control import ControlBuilder
from .scalars import DIVISIONS, INTEGERS, WIDTHS


class LoopBuilder(ControlBuilder):
    def add_trap(self, zero: str, row: str, poison: str) -> None:
        """Ops that are undefined, though their operands come from outside their loop.

        `zero` is an index, `row` is a `memref<?xi32>` of two elements, and `poison` is an i1.
        """
        kind = self.between(0, 7)
        if kind == 0:
            self.show(self.binary(self.pick(DIVISIONS), "%small", zero, "index"), "index")
        elif kind == 1:
            divide = self.pick(("mod", "floordiv", "ceildiv"))
            text = f"affine_map<()[s0, s1] -> (s1 {divide} (s0 - 1))>()[%one, %small]"
            self.show(self.op(f"affine.{self.pick(('apply', 'min', 'max'))} {text}"), "index")
        elif kind == 2:
            text = f"affine.delinearize_index %small into (2, {zero}) : index, index"
            self.show(self.pick(self.results(2, text)), "index")
        elif kind == 3:
            far = self.constant(1 << 44)
            self.show(self.op(f"memref.load {row}[{far}] : memref<?xi32>"), "i32")
        elif kind == 4:
            aligned = self.op(f"memref.assume_alignment {row}, 65536 : memref<?xi32>")
            self.show(self.op(f"memref.load {aligned}[{zero}] : memref<?xi32>"), "i32")
        elif kind == 5:
            longer = self.op(f"memref.cast {row} : memref<?xi32> to memref<9xi32>")
            self.show(self.op(f"memref.load {longer}[{zero}] : memref<9xi32>"), "i32")
        elif kind == 6:
            self.show(self.op(f"memref.dim {row}, %one : memref<?xi32>"), "index")
        else:
            chosen = self.op(f"scf.if {poison} -> index {{")
            self.emit("scf.yield %one : index\n} else {\nscf.yield %small : index\n}")
            self.show(chosen, "index")

    def add_loop_of_no_trips(self) -> None:
        zero = self.op(f"arith.subi %one, {self.disguised(1)} : index")
        row = self.fill(self.allocate("alloc", MemRef("i32", (None,)), (2,)))
        self.scope.owned.append(self.keep_buffer(row))
        poison, counter, start = self.op("ub.poison : i1"), self.fresh(), self.constant(0)
        kind, ending = self.between(0, 4), "}"
        if kind == 0:
            self.emit(f"scf.for {counter} = {start} to {zero} step %one {{")
        elif kind == 1:
            self.emit(f"affine.for {counter} = 1 to %one {{")
        elif kind == 2:
            self.emit(f"scf.parallel ({counter}) = ({start}) to ({zero}) step (%one) {{")
        elif kind == 3:
            self.emit(f"scf.forall ({counter}) in ({zero}) {{")
        else:
            never = self.op(f"arith.cmpi ne, {start}, {zero} : index")
            self.emit(f"scf.while : () -> () {{\nscf.condition({never})\n}} do {{")
            ending = "scf.yield\n}"
        with self.nested():
            for _ in range(self.between(1, 3)):
                self.add_trap(zero, row.name, poison)
        self.emit(ending)

    def loop_bound(self, value: int, type: str) -> str:
        """A number of `type` with the bits of `value`, which a pass may or may not see."""
        width = WIDTHS[type]
        signed = value - (value >> width - 1 << width)
        if self.chance(0.5):
            return self.constant(signed, type)
        index = self.disguised(signed)
        return index if type == "index" else self.op(f"arith.index_cast {index} : index to {type}")

    def add_loop_near_limit(self) -> None:
        """A few trips, after the last of which another step may not fit in the counter."""
        kind = self.pick(("scf.for",) * 5 + ("affine.for", "scf.parallel", "scf.forall"))
        type = self.pick(("i8", *INTEGERS)) if kind == "scf.for" else "index"
        is_unsigned = kind == "scf.for" and self.chance(0.4)
        step = self.pick((1, 2, 3, 7, 40, 100))
        end = (1 << WIDTHS[type] - (not is_unsigned)) - 1 - self.between(0, step // 2)
        start = max(end - self.between(1, 3 * step), 0)
        lower, upper, stride = (self.loop_bound(n, type) for n in (start, end, step))
        counter, total = self.fresh(), self.fresh()
        if kind == "scf.forall":
            self.add_grid_near_limit(f"({lower}) to ({upper}) step ({stride})", lower)
            return
        if kind == "scf.parallel":
            bounds = f"({counter}) = ({lower}) to ({upper}) step ({stride})"
            result = self.op(f"scf.parallel {bounds} init (%small) -> index {{")
            part = self.fresh()
            self.emit(f"scf.reduce({counter} : index) {{\n^bb0({total}: index, {part}: index):")
            self.emit(f"scf.reduce.return {self.binary('addi', total, part, type)} : index\n}}\n}}")
            self.show(result, type)
            return
        carried = f"iter_args({total} = {self.value(type)}) -> {type}"
        if kind == "affine.for":
            result = self.op(f"affine.for {counter} = {start} to {end} step {step} {carried} {{")
        else:
            head = f"scf.for {'unsigned ' * is_unsigned}{counter}"
            result = self.op(f"{head} = {lower} to {upper} step {stride} {carried} : {type} {{")
        with self.nested():
            self.keep(counter, type)
            self.body([], 0, 1)
            self.emit(f"{kind[:-4]}.yield {self.binary('addi', total, counter, type)} : {type}")
        self.emit("}")
        self.show(self.keep(result, type), type)

    def add_grid_near_limit(self, bounds: str, lower: str) -> None:
        """An `scf.forall` has no results, so each of its trips adds to a total in memory."""
        total, counter = self.op("memref.alloca() : memref<i64>"), self.fresh()
        self.emit(f"memref.store {self.constant(0, 'i64')}, {total}[] : memref<i64>")
        self.emit(f"scf.forall ({counter}) = {bounds} {{")
        with self.nested():
            part = self.resize(self.binary("xori", counter, lower, "index"), "index", "i64")
            self.op(f"memref.atomic_rmw addi {part}, {total}[] : (i64, memref<i64>) -> i64")
        self.emit("}")
        self.show(self.op(f"memref.load {total}[] : memref<i64>"), "i64")
