"""Affine maps over loop counters and small symbols, so that nothing in them overflows."""

from .scalars import ScalarBuilder


class AffineBuilder(ScalarBuilder):
    def expression(self, terms: list[str], symbol: str, depth: int = 2) -> str:
        """`symbol` stands for a positive number."""
        if depth == 0 or self.chance(0.15):
            return self.pick(terms)
        left = self.expression(terms, symbol, depth - 1)
        kind = self.between(0, 9)
        if kind < 3:
            return f"({left} {self.pick('+-')} {self.expression(terms, symbol, depth - 1)})"
        if kind < 6:
            return f"({left} {self.pick('*+')} {self.between(-4, 6)})"
        divisor = self.between(1, 6) if self.chance(0.85) else f"({symbol} * {self.between(1, 4)})"
        return f"({left} {self.pick(('mod', 'floordiv', 'ceildiv'))} {divisor})"

    def applied(self, kind: str, body: str) -> str:
        """A map or set with its operands. `body` is over the terms that `terms` gives."""
        dims = self.scope.affine_dims[-3:]
        names = ", ".join(f"d{i}" for i in range(len(dims)))
        return f"affine_{kind}<({names})[s0, s1] {body}>({', '.join(dims)})[%one, %small]"

    def terms(self) -> list[str]:
        return [f"d{i}" for i in range(len(self.scope.affine_dims[-3:]))] * 2 + ["s0", "s1"]

    def affine_set(self) -> str:
        constraints = [
            f"{self.expression(self.terms(), 's0')} {self.pick(('>=', '>=', '=='))} 0"
            for _ in range(self.between(1, 2))
        ]
        return self.applied("set", f": ({', '.join(constraints)})")

    def affine_bound(self, keyword: str, low: int, high: int) -> str:
        """A bound between `low` and `high`. `keyword` is the `max` or `min` that it may need."""
        if self.chance(0.5):
            return str(self.between(low, high))
        bounds = [
            f"{self.expression(self.terms(), 's0')} mod {high - low + 1} + {low}"
            for _ in range(self.between(1, 2))
        ]
        text = self.applied("map", f"-> ({', '.join(bounds)})")
        return f"{keyword} {text}" if len(bounds) > 1 else text

    def affine_subscripts(self, sizes: tuple[int, ...]) -> str:
        terms = [*self.scope.affine_dims * 2, "symbol(%small)"]
        return ", ".join(f"{self.expression(terms, 'symbol(%one)', 1)} mod {n}" for n in sizes)

    def add_affine_value(self) -> None:
        name = self.pick(("apply", "apply", "min", "max"))
        count = 1 if name == "apply" else self.between(1, 3)
        results = ", ".join(self.expression(self.terms(), "s0", 3) for _ in range(count))
        operands = self.applied("map", f"-> ({results})")
        value = self.keep(self.op(f"affine.{name} {operands}"), "index")
        # A few chained maps cannot yet overflow.
        if name == "apply" and len(self.scope.affine_dims) < 4:
            self.scope.affine_dims += (value,)

    def add_basis_change(self) -> None:
        basis = [self.between(1, 4) for _ in range(self.between(2, 3))]
        total = basis[0] * basis[1] * (basis[2] if len(basis) > 2 else 1)
        sizes = ", ".join(self.pick((str(n), self.disguised(n))) for n in basis)
        types = ", ".join(["index"] * len(basis))
        digits = self.results(
            len(basis), f"affine.delinearize_index {self.below(total)} into ({sizes}) : {types}"
        )
        for digit, size in zip(digits, basis):
            self.keep_counter(digit, size)
        if self.chance(0.5):
            digits[-1] = self.below(basis[-1])
        disjoint = self.pick(("", "disjoint "))
        text = f"affine.linearize_index {disjoint}[{', '.join(digits)}] by ({sizes}) : index"
        self.keep_counter(self.op(text), total)

    def below(self, bound: int) -> str:
        """An index from zero up to `bound`."""
        counters = [name for name, limit in self.scope.counters if limit <= bound]
        if counters and self.chance(0.7):
            return self.pick_recent(counters)
        if self.chance(0.6):
            return self.constant(self.between(0, bound - 1))
        return self.binary("remui", self.value("index"), self.constant(bound), "index")
