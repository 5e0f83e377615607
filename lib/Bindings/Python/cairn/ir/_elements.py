"""Attributes that hold many numbers."""

from __future__ import annotations

import math
import struct
import sys
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, TypeVar

from .. import _native as _c
from ._attributes import Attribute, from_end
from ._context import Context, resolve_context
from ._types import FloatType, IndexType, IntegerType, RankedTensorType, ShapedType, Type

D = TypeVar("D", bound="DenseArrayAttr")

# The types that have a code in `struct`, and so in a buffer's format.
_CODES = {"i1": "?", "i8": "b", "i16": "h", "i32": "i", "i64": "q", "f16": "e", "f32": "f",
          "f64": "d"}
_FLOAT_NAMES = {code: name for name, code in _CODES.items() if name.startswith("f")}


class DenseArrayAttr(Attribute, kind=10):
    _ELEMENT: ClassVar[str]

    @classmethod
    def get(cls: type[D], values: Iterable[Any], context: Context | None = None) -> D:
        return dense_array(_scalar_type(_CODES[cls._ELEMENT], resolve_context(context)), values)

    def _narrow(self) -> Attribute:
        element = str(_c.cairnDenseArrayAttrGetElementType(self))
        return _ARRAY_CLASSES.get(element, DenseArrayAttr)._new(self._context, self._id)

    def _values(self) -> memoryview:
        code = _code_of(_c.cairnDenseArrayAttrGetElementType(self))
        return memoryview(_c.cairnDenseArrayAttrGetData(self)).cast(code)

    def __len__(self) -> int:
        return len(self._values())

    def __getitem__(self, index: int) -> Any:
        return self._values()[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._values())

    def __add__(self: D, more: Iterable[Any]) -> D:
        return dense_array(_c.cairnDenseArrayAttrGetElementType(self), [*self, *more])


class DenseBoolArrayAttr(DenseArrayAttr):
    _ELEMENT = "i1"


class DenseI8ArrayAttr(DenseArrayAttr):
    _ELEMENT = "i8"


class DenseI16ArrayAttr(DenseArrayAttr):
    _ELEMENT = "i16"


class DenseI32ArrayAttr(DenseArrayAttr):
    _ELEMENT = "i32"


class DenseI64ArrayAttr(DenseArrayAttr):
    _ELEMENT = "i64"


class DenseF32ArrayAttr(DenseArrayAttr):
    _ELEMENT = "f32"


class DenseF64ArrayAttr(DenseArrayAttr):
    _ELEMENT = "f64"


_ARRAY_CLASSES = {cls._ELEMENT: cls for cls in DenseArrayAttr.__subclasses__()}


def _code_of(element: Type) -> str:
    if (code := _CODES.get(str(element))) is None:
        raise TypeError(f"Python has no plain form for an array of {element}")
    return code


def dense_array(element: Type, values: Iterable[Any]) -> Any:
    items = tuple(values)
    try:
        data = struct.pack(f"<{len(items)}{_code_of(element)}", *items)
    except struct.error as error:
        raise ValueError(f"the values do not fit an array of {element}: {error}") from None
    return _c.cairnDenseArrayAttrGet(element, data)


def _scalar_type(code: str, context: Context, signless: bool = True) -> Type:
    """The type for a format of the `struct` module."""
    letter = code.lstrip("@=<")
    if letter in _FLOAT_NAMES:
        return _c.cairnFloatTypeGet(context, _FLOAT_NAMES[letter])
    if letter == "?":
        return IntegerType.get_signless(1, context)
    if len(letter) != 1 or letter not in "bhilqnBHILQN":
        raise ValueError(f"no element type matches the buffer's format '{code}'")
    width = 8 * struct.calcsize(code)
    if signless:
        return IntegerType.get_signless(width, context)
    return (IntegerType.get_signed if letter.islower() else IntegerType.get_unsigned)(
        width, context
    )


class DenseElementsAttr(Attribute, kind=5):
    @staticmethod
    def get(
        array: Any,
        signless: bool = True,
        type: Type | None = None,
        shape: Iterable[int] | None = None,
        context: Context | None = None,
    ) -> DenseElementsAttr:
        """From a list of attributes, or from a buffer such as a NumPy array.

        `type` is the whole type, or for a buffer that of its elements. By default it is a tensor.
        """
        if isinstance(array, (list, tuple)):
            if type is None:
                if not array:
                    raise ValueError("an empty list needs a `type`")
                type = RankedTensorType.get([len(array)], array[0].type)
            return _c.cairnDenseElementsAttrGet(type, tuple(array))
        view = memoryview(array)
        if sys.byteorder != "little" or view.format[0] in ">!":
            raise ValueError("the buffer must be little-endian")
        if type is None:
            type = _scalar_type(view.format, resolve_context(context), signless)
        if not ShapedType.isinstance(type):
            type = RankedTensorType.get((view.shape or ()) if shape is None else shape, type)
        return _c.cairnDenseElementsAttrGetFromData(type, view.tobytes())

    @staticmethod
    def get_splat(shaped_type: Type, element_attr: Attribute) -> DenseElementsAttr:
        return _c.cairnDenseElementsAttrGet(shaped_type, (element_attr,))

    def _narrow(self) -> Attribute:
        element = ShapedType(self.type).element_type
        if isinstance(element, FloatType):
            return DenseFPElementsAttr._new(self._context, self._id)
        if isinstance(element, (IntegerType, IndexType)):
            return DenseIntElementsAttr._new(self._context, self._id)
        return self

    @property
    def is_splat(self) -> bool:
        return _c.cairnDenseElementsAttrIsSplat(self)

    def get_splat_value(self) -> Attribute:
        if not self.is_splat:
            raise ValueError("the attribute is not a splat")
        return _c.cairnDenseElementsAttrGetElement(self, 0)

    @property
    def raw_data(self) -> bytes:
        """Row-major and little-endian. One element's worth for a splat."""
        return _c.cairnDenseElementsAttrGetData(self)

    def __len__(self) -> int:
        return math.prod(ShapedType(self.type).shape)

    def _element(self, index: int) -> Any:
        return _c.cairnDenseElementsAttrGetElement(
            self, index if index >= 0 else from_end(index, len(self))
        )


class DenseIntElementsAttr(DenseElementsAttr):
    def __getitem__(self, index: int) -> int:
        return self._element(index).value

    def __iter__(self) -> Iterator[int]:
        return (self[index] for index in range(len(self)))


class DenseFPElementsAttr(DenseElementsAttr):
    def __getitem__(self, index: int) -> float:
        return self._element(index).value

    def __iter__(self) -> Iterator[float]:
        return (self[index] for index in range(len(self)))


class DenseResourceElementsAttr(Attribute, kind=7):
    """Refers by name to a blob at the end of a file."""
