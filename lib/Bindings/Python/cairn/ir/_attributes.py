"""The builtin attributes. Those that hold bulk data are in `_elements`."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from .. import _native as _c
from ._affine import AffineMap, IntegerSet
from ._classes import find_class
from ._context import Context, Node, resolve_context
from ._diagnostics import capturing_errors
from ._location import Location
from ._types import DYNAMIC, F32Type, F64Type, IntegerType, Type

# By `CairnAttributeKind`.
_classes: dict[int, type[Attribute]] = {}


class Attribute(Node):
    _KIND = "Attribute"

    def __init_subclass__(cls, kind: int | None = None) -> None:
        if kind is not None:
            _classes[kind] = cls

    def _narrow(self) -> Attribute:
        """The same in a subclass, where the kind alone does not decide the class."""
        return self

    @staticmethod
    def parse(asm: str, context: Context | None = None) -> Attribute:
        context = resolve_context(context)
        with capturing_errors(context):
            return _c.cairnAttributeParse(context, asm)

    @property
    def type(self) -> Type:
        return _c.cairnAttributeGetType(self)

    def get_named(self, name: str) -> NamedAttribute:
        return NamedAttribute(name, self)

    def maybe_downcast(self) -> Any:
        return _wrap(self._context, self._id, _c.cairnAttributeGetKind(self))

    def __str__(self) -> str:
        return _c.cairnAttributePrint(self)


class NamedAttribute(NamedTuple):
    name: str
    attr: Attribute


def from_end(index: int, size: int) -> int:
    """Counts a negative index from the end. The C API checks the result."""
    return index + size if index < 0 else index


class UnitAttr(Attribute, kind=1):
    @staticmethod
    def get(context: Context | None = None) -> UnitAttr:
        return _c.cairnUnitAttrGet(resolve_context(context))


class StringAttr(Attribute, kind=2):
    @staticmethod
    def get(value: str | bytes, context: Context | None = None) -> StringAttr:
        return _c.cairnStringAttrGet(resolve_context(context), value, None)

    @staticmethod
    def get_typed(type: Type, value: str | bytes) -> StringAttr:
        return _c.cairnStringAttrGet(type.context, value, type)

    @property
    def value(self) -> str:
        return _c.cairnStringAttrGetValue(self)

    @property
    def value_bytes(self) -> bytes:
        return self.value.encode(errors="surrogateescape")


class IntegerAttr(Attribute, kind=3):
    @staticmethod
    def get(type: Type, value: int) -> IntegerAttr:
        """The value must fit the type's width, as a signed or an unsigned number."""
        value = operator.index(value)
        if value.bit_length() < 64:
            return _c.cairnIntegerAttrGet(type, value)
        width = _c.cairnTypeGetWidth(type)
        if not -(2**width) <= 2 * value < 2 ** (width + 1):
            raise ValueError(f"{value} does not fit '{type}'")
        words = tuple((value >> shift) % 2**64 for shift in range(0, width, 64))
        return _c.cairnIntegerAttrGetFromWords(type, words)

    def _narrow(self) -> Attribute:
        is_bool = self.type == IntegerType.get_signless(1, self._context)
        return BoolAttr._new(self._context, self._id) if is_bool else self

    @property
    def value(self) -> int:
        kind = self.type
        width = _c.cairnTypeGetWidth(kind)
        if width < 64:
            return _c.cairnIntegerAttrGetValue(self)
        words = (_c.cairnIntegerAttrGetWord(self, index) for index in range((width + 63) // 64))
        data = b"".join(word.to_bytes(8, "little") for word in words)
        bits = int.from_bytes(data, "little")
        is_unsigned = isinstance(kind, IntegerType) and kind.is_unsigned
        return bits if is_unsigned else bits - (bits >> (width - 1) << width)

    def __int__(self) -> int:
        return int(self.value)


class BoolAttr(IntegerAttr):
    @staticmethod
    def get(value: bool, context: Context | None = None) -> BoolAttr:  # type: ignore[override]
        return _c.cairnIntegerAttrGet(IntegerType.get_signless(1, context), bool(value))

    @property
    def value(self) -> bool:
        return _c.cairnIntegerAttrGetValue(self) != 0

    def __bool__(self) -> bool:
        return self.value


class FloatAttr(Attribute, kind=4):
    @staticmethod
    def get(type: Type, value: float, loc: Location | None = None) -> FloatAttr:
        return _c.cairnFloatAttrGet(type, value)

    @staticmethod
    def get_f32(value: float, context: Context | None = None) -> FloatAttr:
        return FloatAttr.get(F32Type.get(context), value)

    @staticmethod
    def get_f64(value: float, context: Context | None = None) -> FloatAttr:
        return FloatAttr.get(F64Type.get(context), value)

    @property
    def value(self) -> float:
        return _c.cairnFloatAttrGetValue(self)

    def __float__(self) -> float:
        return self.value


class OpaqueAttr(Attribute, kind=9):
    """An attribute of a dialect that is not loaded. `Attribute.parse` makes one."""


class TypeAttr(Attribute, kind=11):
    @staticmethod
    def get(value: Type, context: Context | None = None) -> TypeAttr:
        return _c.cairnTypeAttrGet(value)

    @property
    def value(self) -> Type:
        return _c.cairnTypeAttrGetValue(self)


class ArrayAttr(Attribute, kind=12):
    @staticmethod
    def get(attributes: Iterable[Attribute], context: Context | None = None) -> ArrayAttr:
        return _c.cairnArrayAttrGet(resolve_context(context), tuple(attributes))

    def __len__(self) -> int:
        return _c.cairnArrayAttrGetSize(self)

    def __getitem__(self, index: int) -> Attribute:
        return _c.cairnArrayAttrGetElement(self, from_end(index, len(self)))

    def __iter__(self) -> Iterator[Attribute]:
        return (self[index] for index in range(len(self)))

    def __add__(self, more: Iterable[Attribute]) -> ArrayAttr:
        return ArrayAttr.get([*self, *more], self._context)


class DictAttr(Attribute, kind=13):
    """Indexed by name for an attribute, or by position for a `NamedAttribute`."""

    @staticmethod
    def get(
        value: Mapping[str, Attribute] | None = None, context: Context | None = None
    ) -> DictAttr:
        return _c.cairnDictionaryAttrGet(resolve_context(context), tuple((value or {}).items()))

    def __len__(self) -> int:
        return _c.cairnDictionaryAttrGetSize(self)

    def __contains__(self, name: str) -> bool:
        return _c.cairnDictionaryAttrLookup(self, name) is not None

    def __getitem__(self, key: str | int) -> Any:
        if isinstance(key, int):
            return NamedAttribute(*_c.cairnDictionaryAttrGetEntry(self, from_end(key, len(self))))
        value = _c.cairnDictionaryAttrLookup(self, key)
        if value is None:
            raise KeyError(key)
        return value

    def __iter__(self) -> Iterator[NamedAttribute]:
        return (self[index] for index in range(len(self)))


class SymbolRefAttr(Attribute, kind=14):
    @staticmethod
    def get(symbols: Iterable[str], context: Context | None = None) -> SymbolRefAttr:
        return _c.cairnSymbolRefAttrGet(resolve_context(context), tuple(symbols))

    def _narrow(self) -> Attribute:
        is_flat = _c.cairnSymbolRefAttrGetNumNames(self) == 1
        return FlatSymbolRefAttr._new(self._context, self._id) if is_flat else self

    @property
    def value(self) -> Any:
        """The list of its names, outermost first."""
        count = _c.cairnSymbolRefAttrGetNumNames(self)
        return [_c.cairnSymbolRefAttrGetName(self, index) for index in range(count)]


class FlatSymbolRefAttr(SymbolRefAttr):
    @staticmethod
    def get(  # type: ignore[override]
        value: str, context: Context | None = None
    ) -> FlatSymbolRefAttr:
        return _c.cairnSymbolRefAttrGet(resolve_context(context), (value,))

    @property
    def value(self) -> str:
        return _c.cairnSymbolRefAttrGetName(self, 0)


class StridedLayoutAttr(Attribute, kind=15):
    @staticmethod
    def get(
        offset: int, strides: Iterable[int], context: Context | None = None
    ) -> StridedLayoutAttr:
        return _c.cairnStridedLayoutAttrGet(resolve_context(context), offset, tuple(strides))

    @staticmethod
    def get_fully_dynamic(rank: int, context: Context | None = None) -> StridedLayoutAttr:
        return StridedLayoutAttr.get(DYNAMIC, [DYNAMIC] * rank, context)

    @property
    def offset(self) -> int:
        return _c.cairnStridedLayoutAttrGetOffset(self)

    @property
    def strides(self) -> list[int]:
        rank = _c.cairnStridedLayoutAttrGetRank(self)
        return [_c.cairnStridedLayoutAttrGetStride(self, dim) for dim in range(rank)]


class AffineMapAttr(Attribute, kind=16):
    @staticmethod
    def get(affine_map: AffineMap) -> AffineMapAttr:
        return AffineMapAttr(affine_map._attr)

    @property
    def value(self) -> AffineMap:
        return AffineMap(self)


class IntegerSetAttr(Attribute, kind=17):
    @staticmethod
    def get(integer_set: IntegerSet) -> IntegerSetAttr:
        return IntegerSetAttr(integer_set._attr)

    @property
    def value(self) -> IntegerSet:
        return IntegerSet(self)


class DialectAttr(Attribute, kind=19):
    """The base of the classes that are generated for the attributes of dialects."""

    NODE_NAME: ClassVar[str]

    def _narrow(self) -> Attribute:
        name = _c.cairnDialectAttrGetName(self)
        return find_class(self._context, "Attribute", name, self.__class__)._new(
            self._context, self._id
        )

    @classmethod
    def isinstance(cls, other: object) -> bool:
        if not hasattr(cls, "NODE_NAME"):
            return super().isinstance(other)
        return isinstance(other, Attribute) and _c.cairnAttributeIsA(other, cls.NODE_NAME)


class EnumAttr(DialectAttr, kind=20):
    """The base of those that hold a case, or a set of flags."""

    @classmethod
    def get(cls, value: int, context: Context | None = None) -> EnumAttr:
        return _c.cairnEnumAttrGet(resolve_context(context), cls.NODE_NAME, value)

    @property
    def value(self) -> int:
        return _c.cairnEnumAttrGetValue(self, _c.cairnDialectAttrGetName(self))


def _wrap(context: Context, id: int, kind: int, root: int = 0) -> Attribute:
    return _classes.get(kind, Attribute)._new(context, id)._narrow()


_c.register_class("Attribute", Attribute, _wrap)
