"""Affine expressions, maps and integer sets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from .. import _native as _c
from ._context import Context, Handle, Node, resolve_context

if TYPE_CHECKING:
    from ._attributes import Attribute

P = TypeVar("P", bound="_AffineParts")


class AffineExpr(Node):
    """Expressions are simplified as they are built, so a sum may come back as a constant."""

    _KIND = "AffineExpr"
    # `CairnAffineKind`.
    _SUBKIND: ClassVar[int]

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineConstantExpr:
        return AffineConstantExpr.get(value, context)

    @staticmethod
    def get_dim(position: int, context: Context | None = None) -> AffineDimExpr:
        return AffineDimExpr.get(position, context)

    @staticmethod
    def get_symbol(position: int, context: Context | None = None) -> AffineSymbolExpr:
        return AffineSymbolExpr.get(position, context)

    @staticmethod
    def get_add(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return AffineAddExpr.get(lhs, rhs)

    @staticmethod
    def get_mul(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return AffineMulExpr.get(lhs, rhs)

    @staticmethod
    def get_mod(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return AffineModExpr.get(lhs, rhs)

    @staticmethod
    def get_floor_div(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return AffineFloorDivExpr.get(lhs, rhs)

    @staticmethod
    def get_ceil_div(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return AffineCeilDivExpr.get(lhs, rhs)

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return self.get_add(self, other)

    def __radd__(self, other: int) -> AffineExpr:
        return self.get_add(other, self)

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + other * -1

    def __rsub__(self, other: int) -> AffineExpr:
        return self * -1 + other

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return self.get_mul(self, other)

    def __rmul__(self, other: int) -> AffineExpr:
        return self.get_mul(other, self)

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return self.get_mod(self, other)

    def __rmod__(self, other: int) -> AffineExpr:
        return self.get_mod(other, self)

    def maybe_downcast(self) -> Any:
        return _wrap(self._context, self._id, _c.cairnAffineExprGetKind(self))

    def __str__(self) -> str:
        return _c.cairnAffineExprPrint(self)


class AffineConstantExpr(AffineExpr):
    _SUBKIND = 6

    @staticmethod
    def get(value: int, context: Context | None = None) -> AffineConstantExpr:
        kind = AffineConstantExpr._SUBKIND
        return _c.cairnAffineExprGetLeaf(resolve_context(context), kind, value)

    @property
    def value(self) -> int:
        return _c.cairnAffineExprGetValue(self)


class _AffineInputExpr(AffineExpr):
    @classmethod
    def get(cls, position: int, context: Context | None = None) -> Any:
        return _c.cairnAffineExprGetLeaf(resolve_context(context), cls._SUBKIND, position)

    @property
    def position(self) -> int:
        return _c.cairnAffineExprGetValue(self)


class AffineDimExpr(_AffineInputExpr):
    _SUBKIND = 7


class AffineSymbolExpr(_AffineInputExpr):
    _SUBKIND = 8


class AffineBinaryExpr(AffineExpr):
    @classmethod
    def get(cls, lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        context = next((side.context for side in (lhs, rhs) if isinstance(side, AffineExpr)), None)
        sides = (
            side if isinstance(side, AffineExpr) else cls.get_constant(side, context)
            for side in (lhs, rhs)
        )
        return _c.cairnAffineExprGetBinary(cls._SUBKIND, *sides)

    @property
    def lhs(self) -> AffineExpr:
        return _c.cairnAffineExprGetLhs(self)

    @property
    def rhs(self) -> AffineExpr:
        return _c.cairnAffineExprGetRhs(self)


class AffineAddExpr(AffineBinaryExpr):
    _SUBKIND = 1


class AffineMulExpr(AffineBinaryExpr):
    _SUBKIND = 2


class AffineModExpr(AffineBinaryExpr):
    _SUBKIND = 3


class AffineFloorDivExpr(AffineBinaryExpr):
    _SUBKIND = 4


class AffineCeilDivExpr(AffineBinaryExpr):
    _SUBKIND = 5


_CLASSES: dict[int, type[AffineExpr]] = {
    cls._SUBKIND: cls
    for cls in (
        AffineConstantExpr, *_AffineInputExpr.__subclasses__(), *AffineBinaryExpr.__subclasses__()
    )
}


def _wrap(context: Context, id: int, kind: int, root: int = 0) -> AffineExpr:
    return _CLASSES[kind]._new(context, id)


class _AttributeCapsule(Handle):
    """Opens the capsule of an attribute, whose own class is built on this module."""

    _KIND = "Attribute"


class _AffineParts:
    """A map or a set. To the C API, and so in a capsule, it is an attribute."""

    def __init__(self, attr: Attribute) -> None:
        self._attr = attr

    @property
    def context(self) -> Context:
        return self._attr.context

    @property
    def n_dims(self) -> int:
        return _c.cairnAffineAttrGetNumDims(self._attr)

    @property
    def n_symbols(self) -> int:
        return _c.cairnAffineAttrGetNumSymbols(self._attr)

    @property
    def n_inputs(self) -> int:
        return self.n_dims + self.n_symbols

    def _exprs(self) -> list[AffineExpr]:
        count = _c.cairnAffineAttrGetNumExprs(self._attr)
        return [_c.cairnAffineAttrGetExpr(self._attr, index) for index in range(count)]

    @property
    def _CAPIPtr(self) -> object:
        return self._attr._CAPIPtr

    @classmethod
    def _CAPICreate(cls: type[P], capsule: object) -> P:
        value = getattr(_AttributeCapsule._CAPICreate(capsule), "value", None)
        if not isinstance(value, cls):
            raise ValueError(f"the capsule holds no {cls.__name__}")
        return value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _AffineParts) and self._attr == other._attr

    def __hash__(self) -> int:
        return hash(self._attr)

    def __str__(self) -> str:
        return str(self._attr).partition("<")[2].removesuffix(">")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self})"


class AffineMap(_AffineParts):
    @staticmethod
    def get(
        dim_count: int,
        symbol_count: int,
        exprs: Iterable[AffineExpr],
        context: Context | None = None,
    ) -> AffineMap:
        context = resolve_context(context)
        return AffineMap(_c.cairnAffineMapGet(context, dim_count, symbol_count, tuple(exprs)))

    @staticmethod
    def get_empty(context: Context | None = None) -> AffineMap:
        return AffineMap.get(0, 0, [], context)

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineMap:
        return AffineMap.get(0, 0, [AffineExpr.get_constant(value, context)], context)

    @staticmethod
    def get_identity(n_dims: int, context: Context | None = None) -> AffineMap:
        return AffineMap.get_minor_identity(n_dims, n_dims, context)

    @staticmethod
    def get_minor_identity(
        n_dims: int, n_results: int, context: Context | None = None
    ) -> AffineMap:
        dims = [AffineExpr.get_dim(dim, context) for dim in range(n_dims - n_results, n_dims)]
        return AffineMap.get(n_dims, 0, dims, context)

    @staticmethod
    def get_permutation(permutation: Sequence[int], context: Context | None = None) -> AffineMap:
        if sorted(permutation) != list(range(len(permutation))):
            raise ValueError(f"{permutation} is not a permutation")
        dims = [AffineExpr.get_dim(dim, context) for dim in permutation]
        return AffineMap.get(len(dims), 0, dims, context)

    @property
    def results(self) -> list[AffineExpr]:
        return self._exprs()

    @property
    def is_projected_permutation(self) -> bool:
        results = self.results
        dims = {result for result in results if isinstance(result, AffineDimExpr)}
        return self.n_symbols == 0 and len(dims) == len(results)

    @property
    def is_permutation(self) -> bool:
        return self.is_projected_permutation and len(self.results) == self.n_dims


class IntegerSetConstraint:
    def __init__(self, expr: AffineExpr, is_eq: bool) -> None:
        self.expr, self.is_eq = expr, is_eq


class IntegerSet(_AffineParts):
    @staticmethod
    def get(
        num_dims: int,
        num_symbols: int,
        exprs: Iterable[AffineExpr],
        eq_flags: Iterable[bool],
        context: Context | None = None,
    ) -> IntegerSet:
        parts = (num_dims, num_symbols, tuple(exprs), tuple(eq_flags))
        return IntegerSet(_c.cairnIntegerSetGet(resolve_context(context), *parts))

    @staticmethod
    def get_empty(num_dims: int, num_symbols: int, context: Context | None = None) -> IntegerSet:
        one = AffineExpr.get_constant(1, context)
        return IntegerSet.get(num_dims, num_symbols, [one], [True], context)

    @property
    def constraints(self) -> list[IntegerSetConstraint]:
        return [
            IntegerSetConstraint(expr, _c.cairnIntegerSetIsEquality(self._attr, index))
            for index, expr in enumerate(self._exprs())
        ]


_c.register_class("AffineExpr", AffineExpr, _wrap)
