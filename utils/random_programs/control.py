"""Branches and loops, which pass on scalars, views, and buffers with the duty to free them."""

from typing import NamedTuple

from .buffers import ELEMENTS
from .builder import Buffer, MemRef
from .scalars import SCALARS
from .views import ViewBuilder, either


class Slot(NamedTuple):
    """One thing that control flow passes on: a result, or an argument of a block or function."""

    type: str
    # What is known of the buffer in it. None for a scalar.
    buffer: Buffer | None = None
    # The buffers that it may be. With none it is a new one, which the receiver must free.
    aliases: tuple[str, ...] = ()

    @property
    def is_unranked(self) -> bool:
        return self.type.startswith("memref<*")


def types(slots: list[Slot]) -> str:
    return ", ".join([slot.type for slot in slots])


def typed(values: list[str], slots: list[Slot]) -> str:
    return f"{', '.join(values)} : {types(slots)}" if slots else ""


def parameters(names: list[str], slots: list[Slot]) -> str:
    return ", ".join(f"{name}: {slot.type}" for name, slot in zip(names, slots))


def arrow(slots: list[Slot]) -> str:
    return f" -> ({types(slots)})" if slots else ""


def target(label: str, values: list[str], slots: list[Slot]) -> str:
    return f"{label}({typed(values, slots)})" if slots else label


INDEX = Slot("index")


class ControlBuilder(ViewBuilder):
    def add_statements(self, count: int) -> None:
        raise NotImplementedError

    def passed_as(self, type: MemRef) -> str:
        return type.unranked() if self.chance(0.25) else str(type)

    def slots(self, with_aliases: bool = True) -> list[Slot]:
        slots: list[Slot] = []
        for _ in range(self.pick((0, 1, 1, 1, 2, 3))):
            kind = self.uniform()
            if slots and kind < 0.2:
                slots.append(slots[-1])
            elif kind < 0.65:
                slots.append(Slot(self.some_type(SCALARS)))
            elif kind < 0.85 and with_aliases:
                first, second = self.alternatives()
                known = either("", first, second)
                slots.append(Slot(self.passed_as(first.type), known, (first.name, second.name)))
            else:
                sizes = self.some_sizes()
                type = MemRef(self.pick(ELEMENTS), self.some_shape(sizes))
                slots.append(Slot(self.passed_as(type), Buffer("", type, sizes, frozenset())))
        return slots

    def produce(self, slot: Slot, is_leaving: bool = False) -> str:
        """Only a scope that is ending may part with a buffer, since other slots may hold views."""
        wanted = slot.buffer
        if wanted is None:
            return self.value(slot.type)
        if not slot.is_unranked:
            return self.produce_ranked(slot, wanted, is_leaving)
        made = [b.name for b in self.scope.unranked if slot.aliases and b[1:] == wanted[1:]]
        name = self.pick(made) if made and self.chance(0.5) else None
        name = name or self.produce_ranked(slot, wanted, is_leaving)
        # The alias that a function's parameter stands for is unranked already.
        if any(value.name == name for value in self.scope.unranked):
            return name
        return self.op(f"memref.cast {name} : {wanted.type} to {slot.type}")

    def produce_ranked(self, slot: Slot, wanted: Buffer, is_leaving: bool) -> str:
        if slot.aliases:
            received = [b.name for b in self.scope.buffers if b[1:] == wanted[1:]]
            return self.pick([*slot.aliases, *received])
        for owned in self.scope.owned if is_leaving else ():
            if owned[1:3] == wanted[1:3] and owned.is_exact and self.chance(0.6):
                self.give_up(owned)
                return owned.name
        return self.fill(self.allocate("alloc", wanted.type, wanted.sizes)).name

    def receive(self, names: list[str], slots: list[Slot]) -> None:
        for name, slot in zip(names, slots):
            if slot.buffer is None:
                self.keep(name, slot.type)
                continue
            roots = slot.buffer.roots if slot.aliases else frozenset([name])
            buffer = slot.buffer._replace(name=name, roots=roots)
            if slot.is_unranked:
                self.scope.unranked += (buffer,)
                buffer = self.to_ranked(buffer)
            self.keep_buffer(buffer)
            if not slot.aliases:
                self.scope.owned.append(buffer)

    def body(self, slots: list[Slot], least: int = 0, most: int = 3) -> list[str]:
        """Fills the scope that has just begun, and gives what it passes on."""
        self.add_statements(self.between(least, most))
        values = [self.produce(slot, is_leaving=True) for slot in slots]
        while self.scope.owned:
            self.free(self.scope.owned[-1])
        return values

    def region(self, slots: list[Slot], terminator: str, allows_blocks: bool = False) -> None:
        with self.nested(allows_blocks):
            self.emit(f"{terminator} {typed(self.body(slots), slots)}")

    def names(self, slots: list[Slot]) -> list[str]:
        return [self.fresh() for _ in slots]

    def add_if(self) -> None:
        slots = self.slots()
        dialect = "affine" if self.chance(0.25) else "scf"
        condition = self.affine_set() if dialect == "affine" else self.condition()
        results = self.results(len(slots), f"{dialect}.if {condition}{arrow(slots)} {{")
        self.region(slots, f"{dialect}.yield")
        if slots or self.chance(0.5):
            self.emit("} else {")
            self.region(slots, f"{dialect}.yield")
        self.emit("}")
        self.receive(results, slots)

    def cases(self) -> list[int]:
        return self.module.random.sample((0, 1, 2, -1, 1 << 32), self.between(0, 3))

    def selector(self) -> str:
        return self.below(3) if self.chance(0.6) else self.value("index")

    def add_index_switch(self) -> None:
        slots = self.slots()
        result_types = f" -> {types(slots)}" if slots else ""
        results = self.results(len(slots), f"scf.index_switch {self.selector()}{result_types}")
        for label in [*(f"case {case}" for case in self.cases()), "default"]:
            self.emit(f"{label} {{")
            self.region(slots, "scf.yield")
            self.emit("}")
        self.receive(results, slots)

    def add_scope(self) -> None:
        slots = self.slots()
        if self.chance(0.5):
            results = self.results(len(slots), f"memref.alloca_scope{arrow(slots)} {{")
            self.region(slots, "memref.alloca_scope.return")
        else:
            results = self.results(len(slots), f"scf.execute_region{arrow(slots)} {{")
            with self.nested(allows_blocks=True):
                if self.chance(0.6):
                    self.add_blocks()
                self.emit(f"scf.yield {typed(self.body(slots), slots)}")
        self.emit("}")
        self.receive(results, slots)

    def scf_bounds(self) -> tuple[str, str, int | None]:
        """The text and type of a few steps, and a bound on a counter that is never negative."""
        type = self.pick(("index", "index", "index", "i32", "i8"))
        step, start = self.pick((1, 1, 1, 2, 3)), self.pick((0, 0, 0, 1, -2, 5))
        if type == "i8" and self.chance(0.5):
            # Further apart than the type can say, though no step wraps.
            start, step = -120, 60
        end = start + self.between(-1 if start > -100 else 1, 4) * step - self.between(0, step - 1)
        bounds = [
            self.disguised(n) if type == "index" else self.constant(n, type)
            for n in (start, end, step)
        ]
        limit = max(end, 1) if type == "index" and start >= 0 else None
        return "{} to {} step {}".format(*bounds), type, limit

    def add_for(self) -> None:
        slots = self.slots()
        counter, carried = self.fresh(), self.names(slots)
        starts = ", ".join(f"{name} = {self.produce(slot)}" for name, slot in zip(carried, slots))
        tail = f" iter_args({starts}){arrow(slots)}" if slots else ""
        dialect = "affine" if self.chance(0.35) else "scf"
        if dialect == "affine":
            low = self.pick((0, 0, -3))
            bounds = f"{self.affine_bound('max', low, 1)} to {self.affine_bound('min', 0, 4)}"
            bounds += self.pick(("", "", " step 2", " step 3"))
            type, limit = "index", 4 if low == 0 else None
        else:
            bounds, type, limit = self.scf_bounds()
            tail += "" if type == "index" else f" : {type}"
        results = self.results(len(slots), f"{dialect}.for {counter} = {bounds}{tail} {{")
        with self.nested():
            if limit is None:
                self.keep(counter, type)
            else:
                self.keep_counter(counter, limit)
            if dialect == "affine":
                self.scope.affine_dims += (counter,)
            self.receive(carried, slots)
            self.emit(f"{dialect}.yield {typed(self.body(slots, 1), slots)}")
        self.emit("}")
        self.receive(results, slots)

    def goes_on(self, counter: str, limit: int) -> str:
        """True for at most `limit` values of a counter that rises from zero."""
        predicate = self.pick(("slt", "ult", "ne"))
        more = self.op(f"arith.cmpi {predicate}, {counter}, {self.disguised(limit)} : index")
        return self.binary("andi", more, self.condition(), "i1") if self.chance(0.2) else more

    def increment(self, counter: str) -> str:
        return self.binary("addi", counter, self.constant(1), "index")

    def add_while(self) -> None:
        into, out, limit = self.slots(), self.slots(), self.between(0, 3)
        if self.chance(0.6):
            out = into
        before, after = [INDEX, *into], [INDEX, *out]
        names = self.names(before)
        values = [self.constant(0), *map(self.produce, into)]
        starts = ", ".join(f"{name} = {value}" for name, value in zip(names, values))
        signature = f"({types(before)}){arrow(after)}"
        results = self.results(len(after), f"scf.while ({starts}) : {signature} {{")
        with self.nested():
            self.keep_counter(names[0], limit + 1)
            self.receive(names[1:], into)
            values = [names[0], *self.body(out, 0, 1)]
            self.emit(f"scf.condition({self.goes_on(names[0], limit)}) {typed(values, after)}")
        names = self.names(after)
        self.emit(f"}} do {{\n^bb0({parameters(names, after)}):")
        with self.nested():
            self.keep_counter(names[0], limit + 1)
            self.receive(names[1:], out)
            values = [self.increment(names[0]), *self.body(into)]
            self.emit(f"scf.yield {typed(values, before)}")
        self.emit("}")
        self.receive(results, after)

    def iteration(self, counters: list[str], output: Buffer) -> None:
        """The body of a parallel loop: it writes its own element, and prints nothing."""
        for counter, size in zip(counters, output.sizes):
            self.keep_counter(counter, size)
        if self.scope.buffers:
            self.load(self.buffer())
        self.add_arithmetic()
        value = self.varied(output.type.element)
        if self.chance(0.4):
            scratch = self.new_buffer(output.type.element, (2,))
            self.store(value, scratch)
            value = self.load(scratch)
        self.emit(f"memref.store {value}, {output.name}[{', '.join(counters)}] : {output.type}")
        self.body([], 0, 0)

    def add_parallel(self) -> None:
        sizes = tuple(self.between(1, 3) for _ in range(self.between(1, 2)))
        output = self.allocate("alloc", MemRef(self.pick(ELEMENTS), self.some_shape(sizes)), sizes)
        counters = [self.fresh() for _ in sizes]
        head = ", ".join(counters)
        kind = self.pick(("scf.parallel", "affine.parallel", "scf.forall"))
        combine, total = self.pick(("addi", "muli", "ori")), None
        if kind == "scf.forall":
            self.emit(f"scf.forall ({head}) in ({self.mixed(list(sizes))[0][1:-1]}) {{")
        elif kind == "affine.parallel":
            bounds = f"({', '.join('0' * len(sizes))}) to ({', '.join(map(str, sizes))})"
            total = self.op(f'{kind} ({head}) = {bounds} reduce ("{combine}") -> i32 {{')
        else:
            lists = ([0] * len(sizes), sizes, [1] * len(sizes))
            bounds = "({}) to ({}) step ({})".format(
                *(", ".join(map(self.disguised, numbers)) for numbers in lists)
            )
            total = self.op(f"{kind} ({head}) = {bounds} init ({self.value('i32')}) -> i32 {{")
        with self.nested():
            self.iteration(counters, output)
            if kind == "affine.parallel":
                self.emit(f"affine.yield {self.varied('i32')} : i32")
            elif kind == "scf.parallel":
                left, right = self.fresh(), self.fresh()
                self.emit(f"scf.reduce({self.varied('i32')} : i32) {{")
                self.emit(f"^bb0({left}: i32, {right}: i32):")
                self.emit(f"scf.reduce.return {self.binary(combine, left, right, 'i32')} : i32\n}}")
        self.emit("}")
        self.scope.owned.append(self.keep_buffer(output))
        if total:
            self.keep(total, "i32")

    def begin_block(self, label: str, slots: list[Slot]) -> list[str]:
        names = self.names(slots)
        self.emit(f"{label}({parameters(names, slots)}):" if slots else f"{label}:")
        return names

    def add_branches(self) -> None:
        slots, join = self.slots(), self.fresh("^b")
        cases = self.cases() if self.chance(0.35) else None
        # A new buffer on an edge that is not taken would leak, so such an edge has a block.
        can_skip = all(slot.buffer is None or slot.aliases for slot in slots)
        edges = [
            target(join, [self.produce(slot) for slot in slots], slots)
            if can_skip and self.chance(0.35)
            else self.fresh("^a")
            for _ in range(2 if cases is None else len(cases) + 1)
        ]
        if cases is None:
            self.emit(f"cf.cond_br {self.condition()}, {edges[0]}, {edges[1]}")
        else:
            value = self.resize(self.selector(), "index", "i64")
            rows = ", ".join(f"{case}: {edge}" for case, edge in zip(["default", *cases], edges))
            self.emit(f"cf.switch {value} : i64, [{rows}]")
        for label in (edge for edge in edges if edge.startswith("^a")):
            self.emit(f"{label}:")
            with self.nested(allows_blocks=True):
                self.emit(f"cf.br {target(join, self.body(slots, 0, 2), slots)}")
        self.receive(self.begin_block(join, slots), slots)

    def add_block_loop(self) -> None:
        slots, limit = self.slots(), self.between(0, 3)
        counted, head, exit = [INDEX, *slots], self.fresh("^b"), self.fresh("^b")
        self.emit(f"cf.br {target(head, [self.constant(0), *map(self.produce, slots)], counted)}")
        counter, *carried = self.begin_block(head, counted)
        with self.nested(allows_blocks=True):
            self.keep_counter(counter, limit + 1)
            self.receive(carried, slots)
            values = self.body(slots, 1)
            again = target(head, [self.increment(counter), *values], counted)
            more = self.goes_on(counter, limit)
            self.emit(f"cf.cond_br {more}, {again}, {target(exit, values, slots)}")
        self.receive(self.begin_block(exit, slots), slots)

    def add_blocks(self) -> None:
        if not self.scope.allows_blocks:
            self.add_if()
        elif self.chance(0.6):
            self.add_branches()
        else:
            self.add_block_loop()
