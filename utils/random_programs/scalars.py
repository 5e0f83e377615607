"""Arithmetic on edge values, guarded so that every result is the same on every machine."""

from .builder import Builder, weighted

WIDTHS = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "index": 64, "vector<2xi32>": 32}
INTEGERS = ("i8", "i16", "i32", "i32", "i64", "index", "index")
FLOATS = ("f32", "f64")
SCALARS = (*INTEGERS, "i1", *FLOATS)

FLOAT_EDGES = "0.0 -0.0 1.0 -1.0 0.5 -0.5 2.0 2.5 -3.5 0.1 16777216.0 1.0e-40 3.0e38".split()
NOT_FINITE = {
    "f32": ["0x7F800000", "0xFF800000", "0x7FC00000"],
    "f64": ["0x7FF0000000000000", "0xFFF0000000000000", "0x7FF8000000000000"],
}
FLOAT_BITS = {"f32": "i32", "f64": "i64"}

TOTAL_OPS = "addi addi subi subi muli andi ori xori maxsi minsi maxui minui".split()
DIVISIONS = "divsi divui remsi remui ceildivsi ceildivui floordivsi".split()
INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
ROUNDING_MODES = "to_nearest_even downward upward toward_zero to_nearest_away".split()
EXACT_MATH = "absf ceil floor trunc round roundeven sqrt".split()


class ScalarBuilder(Builder):
    def edge_value(self, type: str) -> object:
        if type in FLOATS:
            return self.pick(NOT_FINITE[type] if self.chance(0.12) else FLOAT_EDGES)
        width = WIDTHS[type]
        if width == 1:
            return self.between(0, 1)
        top = 1 << width - 1
        if self.chance(0.55):
            return self.pick((0, 0, 1, 1, -1, -1, 2, -2, 3, 7, -5))
        power = 1 << self.between(1, width - 2)
        return self.pick((top - 1, -top, 1 - top, power, power - 1, -power, self.between(-99, 99)))

    def value(self, type: str) -> str:
        known = self.scope.scalars.get(type)
        if known and self.chance(0.75):
            name = self.pick_recent(known)
            self.scope.unread.pop(name, None)
            return name
        if known or type[0] == "v" or self.chance(0.3):
            return self.constant(self.edge_value(type), type)
        # The first value of a type is one that cannot be folded.
        if type == "i1":
            return self.keep(self.comparison("index"), type)
        if type in FLOATS:
            return self.keep(self.op(f"arith.sitofp {self.value('i8')} : i8 to {type}"), type)
        return self.keep(self.resize(self.value("index"), "index", type), type)

    def some_type(self, choices: tuple[str, ...]) -> str:
        """Mostly one that is in use already."""
        type = self.pick(choices)
        return type if type in self.scope.scalars else self.pick(choices)

    def binary(self, name: str, left: str, right: str, type: str) -> str:
        # The index dialect has the same operations under shorter names.
        if type == "index" and self.chance(0.25):
            return self.op(f"index.{name[:-1]} {left}, {right}")
        return self.op(f"arith.{name} {left}, {right} : {type}")

    def resize(self, value: str, source: str, target: str) -> str:
        if source == target:
            return value
        if "index" in (source, target):
            name = self.pick(
                ("arith.index_cast", "arith.index_castui", "index.casts", "index.castu")
            )
        elif WIDTHS[source] > WIDTHS[target]:
            name = "arith.trunci"
        else:
            name = self.pick(("arith.extsi", "arith.extui"))
        return self.op(f"{name} {value} : {source} to {target}")

    def select(self, condition: str, left: str, right: str, type: object) -> str:
        return self.op(f"arith.select {condition}, {left}, {right} : {type}")

    def comparison(self, type: str) -> str:
        operands = f"{self.value(type)}, {self.value(type)}"
        if type in FLOATS:
            return self.op(f"arith.cmpf {self.pick(FLOAT_PREDICATES)}, {operands} : {type}")
        if type == "index" and self.chance(0.25):
            return self.op(f"index.cmp {self.pick(INTEGER_PREDICATES)}({operands})")
        return self.op(f"arith.cmpi {self.pick(INTEGER_PREDICATES)}, {operands} : {type}")

    def condition(self) -> str:
        return self.value("i1") if self.chance(0.5) else self.comparison(self.some_type(SCALARS))

    def without_nan(self, value: str, type: str) -> str:
        """The sign and payload of a NaN are not defined, so they must never be looked at."""
        is_nan = self.op(f"arith.cmpf uno, {value}, {value} : {type}")
        return self.select(is_nan, self.constant("-77.0", type), value, type)

    def bits_of(self, value: str, type: str) -> str:
        value = self.without_nan(value, type)
        return self.op(f"arith.bitcast {value} : {type} to {FLOAT_BITS[type]}")

    def show(self, value: str, type: str) -> None:
        if type in FLOATS:
            value, type = self.bits_of(value, type), FLOAT_BITS[type]
        self.emit(f"vector.print {value} : {type}")

    def masked(self, mask: int, type: str) -> str:
        return self.binary("andi", self.value(type), self.constant(mask, type), type)

    def add_total(self) -> None:
        type = self.some_type((*INTEGERS, "i1", "vector<2xi32>"))
        self.keep(self.binary(self.pick(TOTAL_OPS), self.value(type), self.value(type), type), type)

    def add_division(self) -> None:
        type, name = self.some_type(INTEGERS), self.pick(DIVISIONS)
        edge = self.edge_value(type)
        if edge != 0 and (edge != -1 or name.endswith("ui")):
            divisor = self.constant(edge, type)
        else:
            start = self.constant(self.pick((64, -2)), type)
            divisor = self.binary("subi", start, self.masked(63, type), type)
        self.keep(self.binary(name, self.value(type), divisor, type), type)

    def add_guarded_division(self) -> None:
        """Undefined if it is moved out of its branch."""
        type = self.some_type(INTEGERS)
        left, right = self.value(type), self.value(type)
        name = self.pick(DIVISIONS)
        predicate = "ne" if name.endswith("ui") else "sgt"
        is_safe = self.op(f"arith.cmpi {predicate}, {right}, {self.constant(0, type)} : {type}")
        result = self.op(f"scf.if {is_safe} -> {type} {{")
        self.emit(f"scf.yield {self.binary(name, left, right, type)} : {type}")
        self.emit(f"}} else {{\nscf.yield {left} : {type}\n}}")
        self.keep(result, type)

    def add_shift(self) -> None:
        type = self.some_type(INTEGERS)
        most = WIDTHS[type] - 1
        if self.chance(0.7):
            amount = self.constant(self.pick((0, 1, most, self.between(0, most))), type)
        else:
            amount = self.masked(most, type)
        name = self.pick(("shli", "shrsi", "shrui"))
        self.keep(self.binary(name, self.value(type), amount, type), type)

    def add_flagged(self) -> None:
        """A sum that may be poison, and is chosen only when it is not."""
        type = self.pick(("i8", "i16", "i32"))
        name = self.pick(("addi", "subi", "muli"))
        flag, extend = self.pick((("nsw", "arith.extsi"), ("nuw", "arith.extui")))
        left, right = self.value(type), self.value(type)
        wrapped = self.binary(name, left, right, type)
        wide = [self.op(f"{extend} {each} : {type} to i64") for each in (left, right, wrapped)]
        exact = self.binary(name, wide[0], wide[1], "i64")
        fits = self.op(f"arith.cmpi eq, {exact}, {wide[2]} : i64")
        flagged = self.op(f"arith.{name} {left}, {right} overflow<{flag}> : {type}")
        self.keep(self.select(fits, flagged, self.value(type), type), type)

    def add_extended(self) -> None:
        type = self.pick(("i1", "i8", "i32", "i64"))
        name = self.pick(("addui", "mulsi", "mului"))
        operands = f"{self.value(type)}, {self.value(type)} : {type}"
        carry = ", i1" if name == "addui" else ""
        low, high = self.results(2, f"arith.{name}_extended {operands}{carry}")
        self.keep(low, type)
        self.keep(high, "i1" if carry else type)

    def add_bit_count(self) -> None:
        type = self.pick(("i8", "i16", "i32", "i64"))
        name = self.pick(("ctlz", "cttz", "ctpop", "absi"))
        self.keep(self.op(f"math.{name} {self.value(type)} : {type}"), type)

    def add_resize(self) -> None:
        source, target = self.some_type((*INTEGERS, "i1")), self.pick((*INTEGERS, "i1"))
        self.keep(self.resize(self.value(source), source, target), target)

    def add_comparison(self) -> None:
        self.keep(self.comparison(self.some_type(SCALARS)), "i1")

    def add_select(self) -> None:
        type = self.some_type(SCALARS)
        self.keep(self.select(self.condition(), self.value(type), self.value(type), type), type)

    def add_float(self) -> None:
        type = self.some_type(FLOATS)
        left, right = self.value(type), self.value(type)
        kind = self.between(0, 9)
        if kind < 5:
            name = self.pick(("addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf"))
            text = f"arith.{name} {left}, {right}"
        elif kind < 7:
            text = f"math.{self.pick(EXACT_MATH)} {left}"
        elif kind == 7:
            # Either zero may come of these, and adding zero makes both the same.
            either = self.op(f"arith.{self.pick(('max', 'min'))}numf {left}, {right} : {type}")
            text = f"arith.addf {either}, {self.constant('0.0', type)}"
        elif kind == 8:
            text = f"math.copysign {left}, {self.without_nan(right, type)}"
        else:
            text = self.pick((f"arith.negf {left}", f"math.fma {left}, {right}, {left}"))
        self.keep(self.op(f"{text} : {type}"), type)

    def add_float_cast(self) -> None:
        real, whole = self.pick(FLOATS), self.pick(("i8", "i32", "i64"))
        kind = self.between(0, 3)
        if kind == 0:
            name = self.pick(("sitofp", "uitofp"))
            self.keep(self.op(f"arith.{name} {self.value(whole)} : {whole} to {real}"), real)
        elif kind == 1:
            name, other = ("extf", "f64") if real == "f32" else ("truncf", "f32")
            mode = f" {self.pick(ROUNDING_MODES)}" if real == "f64" and self.chance(0.6) else ""
            self.keep(self.op(f"arith.{name} {self.value(real)}{mode} : {real} to {other}"), other)
        elif kind == 2:
            self.keep(self.bits_of(self.value(real), real), FLOAT_BITS[real])
        else:
            value = self.value(real)
            size = self.op(f"math.absf {value} : {real}")
            fits = self.op(f"arith.cmpf olt, {size}, {self.constant('127.0', real)} : {real}")
            text = self.pick((f"fptosi {value}", f"fptoui {size}"))
            cut = self.op(f"arith.{text} : {real} to {whole}")
            self.keep(self.select(fits, cut, self.value(whole), whole), whole)

    def add_arithmetic(self) -> None:
        for _ in range(self.between(1, 3)):
            self.pick(ARITHMETIC)(self)


ARITHMETIC = weighted(
    (10, ScalarBuilder.add_total),
    (3, ScalarBuilder.add_division),
    (1, ScalarBuilder.add_guarded_division),
    (2, ScalarBuilder.add_shift),
    (1, ScalarBuilder.add_flagged),
    (1, ScalarBuilder.add_extended),
    (1, ScalarBuilder.add_bit_count),
    (4, ScalarBuilder.add_resize),
    (2, ScalarBuilder.add_comparison),
    (3, ScalarBuilder.add_select),
    (4, ScalarBuilder.add_float),
    (2, ScalarBuilder.add_float_cast),
)
