"""The builtin types."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from .. import _native as _c
from ._affine import AffineMap
from ._classes import find_class
from ._context import Context, Node, resolve_context
from ._diagnostics import capturing_errors
from ._location import Location

if TYPE_CHECKING:
    from ._attributes import Attribute

F = TypeVar("F", bound="FloatType")

DYNAMIC = -(2**63)
# `CairnSignedness`.
_SIGNLESS, _SIGNED, _UNSIGNED = 0, 1, 2


class Type(Node):
    _KIND = "Type"

    @staticmethod
    def parse(asm: str, context: Context | None = None) -> Type:
        context = resolve_context(context)
        with capturing_errors(context):
            return _c.cairnTypeParse(context, asm)

    def maybe_downcast(self) -> Any:
        return _wrap(self._context, self._id, _c.cairnTypeGetKind(self))

    def __str__(self) -> str:
        return _c.cairnTypePrint(self)


class IndexType(Type):
    @staticmethod
    def get(context: Context | None = None) -> IndexType:
        return _c.cairnIndexTypeGet(resolve_context(context))


class NoneType(Type):
    @staticmethod
    def get(context: Context | None = None) -> NoneType:
        return _c.cairnNoneTypeGet(resolve_context(context))


class IntegerType(Type):
    @staticmethod
    def get_signless(width: int, context: Context | None = None) -> IntegerType:
        return _c.cairnIntegerTypeGet(resolve_context(context), width, _SIGNLESS)

    @staticmethod
    def get_signed(width: int, context: Context | None = None) -> IntegerType:
        return _c.cairnIntegerTypeGet(resolve_context(context), width, _SIGNED)

    @staticmethod
    def get_unsigned(width: int, context: Context | None = None) -> IntegerType:
        return _c.cairnIntegerTypeGet(resolve_context(context), width, _UNSIGNED)

    @property
    def width(self) -> int:
        return _c.cairnTypeGetWidth(self)

    @property
    def is_signless(self) -> bool:
        return _c.cairnIntegerTypeGetSignedness(self) == _SIGNLESS

    @property
    def is_signed(self) -> bool:
        return _c.cairnIntegerTypeGetSignedness(self) == _SIGNED

    @property
    def is_unsigned(self) -> bool:
        return _c.cairnIntegerTypeGetSignedness(self) == _UNSIGNED


class FloatType(Type):
    _NAME: ClassVar[str]

    @classmethod
    def get(cls: type[F], context: Context | None = None) -> F:
        return _c.cairnFloatTypeGet(resolve_context(context), cls._NAME)

    @property
    def width(self) -> int:
        return _c.cairnTypeGetWidth(self)


class F16Type(FloatType):
    _NAME = "f16"


class BF16Type(FloatType):
    _NAME = "bf16"


class F32Type(FloatType):
    _NAME = "f32"


class F64Type(FloatType):
    _NAME = "f64"


class F80Type(FloatType):
    _NAME = "f80"


class F128Type(FloatType):
    _NAME = "f128"


class FloatTF32Type(FloatType):
    _NAME = "tf32"


class Float8E5M2Type(FloatType):
    _NAME = "f8E5M2"


class Float8E4M3Type(FloatType):
    _NAME = "f8E4M3"


class Float8E4M3FNType(FloatType):
    _NAME = "f8E4M3FN"


class Float8E5M2FNUZType(FloatType):
    _NAME = "f8E5M2FNUZ"


class Float8E4M3FNUZType(FloatType):
    _NAME = "f8E4M3FNUZ"


class Float8E4M3B11FNUZType(FloatType):
    _NAME = "f8E4M3B11FNUZ"


class Float8E3M4Type(FloatType):
    _NAME = "f8E3M4"


class Float8E8M0FNUType(FloatType):
    _NAME = "f8E8M0FNU"


class Float6E2M3FNType(FloatType):
    _NAME = "f6E2M3FN"


class Float6E3M2FNType(FloatType):
    _NAME = "f6E3M2FN"


class Float4E2M1FNType(FloatType):
    _NAME = "f4E2M1FN"


class ComplexType(Type):
    @staticmethod
    def get(element_type: Type) -> ComplexType:
        return _c.cairnComplexTypeGet(element_type)

    @property
    def element_type(self) -> Type:
        return _c.cairnComplexTypeGetElementType(self)


class TupleType(Type):
    @staticmethod
    def get_tuple(elements: Iterable[Type], context: Context | None = None) -> TupleType:
        return _c.cairnTupleTypeGet(resolve_context(context), tuple(elements))

    @property
    def num_types(self) -> int:
        return _c.cairnTupleTypeGetNumTypes(self)

    def get_type(self, pos: int) -> Type:
        return _c.cairnTupleTypeGetType(self, pos)


class FunctionType(Type):
    @staticmethod
    def get(
        inputs: Iterable[Type], results: Iterable[Type], context: Context | None = None
    ) -> FunctionType:
        return _c.cairnFunctionTypeGet(resolve_context(context), tuple(inputs), tuple(results))

    @property
    def inputs(self) -> list[Type]:
        count = _c.cairnFunctionTypeGetNumInputs(self)
        return [_c.cairnFunctionTypeGetInput(self, index) for index in range(count)]

    @property
    def results(self) -> list[Type]:
        count = _c.cairnFunctionTypeGetNumResults(self)
        return [_c.cairnFunctionTypeGetResult(self, index) for index in range(count)]


class ShapedType(Type):
    """The constructors of its subclasses accept `loc`, as MLIR's do, and do not need it."""

    @staticmethod
    def get_dynamic_size() -> int:
        return DYNAMIC

    @staticmethod
    def get_dynamic_stride_or_offset() -> int:
        return DYNAMIC

    @staticmethod
    def is_dynamic_size(dim_size: int) -> bool:
        return dim_size == DYNAMIC

    @staticmethod
    def is_static_size(dim_size: int) -> bool:
        return dim_size != DYNAMIC

    @property
    def element_type(self) -> Type:
        return _c.cairnShapedTypeGetElementType(self)

    @property
    def has_rank(self) -> bool:
        return _c.cairnShapedTypeGetRank(self) >= 0

    @property
    def rank(self) -> int:
        if not self.has_rank:
            raise ValueError(f"{self} has no rank")
        return _c.cairnShapedTypeGetRank(self)

    @property
    def shape(self) -> list[int]:
        return [self.get_dim_size(dim) for dim in range(self.rank)]

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and DYNAMIC not in self.shape

    def get_dim_size(self, dim: int) -> int:
        return _c.cairnShapedTypeGetDimSize(self, dim)

    def is_dynamic_dim(self, dim: int) -> bool:
        return self.get_dim_size(dim) == DYNAMIC

    def is_static_dim(self, dim: int) -> bool:
        return self.get_dim_size(dim) != DYNAMIC


class VectorType(ShapedType):
    @staticmethod
    def get(
        shape: Sequence[int],
        element_type: Type,
        *,
        scalable: Sequence[bool] | None = None,
        scalable_dims: Sequence[int] | None = None,
        loc: Location | None = None,
    ) -> VectorType:
        if scalable_dims is not None:
            if scalable is not None or not set(scalable_dims) <= set(range(len(shape))):
                raise ValueError("give `scalable`, or else `scalable_dims` within the rank")
            scalable = [dim in scalable_dims for dim in range(len(shape))]
        return _c.cairnVectorTypeGet(tuple(shape), element_type, tuple(scalable or ()))

    @property
    def scalable_dims(self) -> list[bool]:
        return [_c.cairnVectorTypeIsDimScalable(self, dim) for dim in range(self.rank)]

    @property
    def scalable(self) -> bool:
        return any(self.scalable_dims)


class RankedTensorType(ShapedType):
    @staticmethod
    def get(
        shape: Iterable[int],
        element_type: Type,
        encoding: Attribute | None = None,
        loc: Location | None = None,
    ) -> RankedTensorType:
        return _c.cairnRankedTensorTypeGet(tuple(shape), element_type, encoding)

    @property
    def encoding(self) -> Attribute | None:
        return _c.cairnRankedTensorTypeGetEncoding(self)


class UnrankedTensorType(ShapedType):
    @staticmethod
    def get(element_type: Type, loc: Location | None = None) -> UnrankedTensorType:
        return _c.cairnUnrankedTensorTypeGet(element_type)


class MemRefType(ShapedType):
    @staticmethod
    def get(
        shape: Iterable[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
        loc: Location | None = None,
    ) -> MemRefType:
        return _c.cairnMemRefTypeGet(tuple(shape), element_type, layout, memory_space)

    @property
    def layout(self) -> Attribute:
        layout = _c.cairnMemRefTypeGetLayout(self)
        return AffineMap.get_identity(self.rank, self.context)._attr if layout is None else layout

    @property
    def memory_space(self) -> Attribute | None:
        return _c.cairnMemRefTypeGetMemorySpace(self)

    def get_strides_and_offset(self) -> tuple[list[int], int]:
        layout = _c.cairnMemRefTypeGetStridedLayout(self)
        if layout is None:
            raise RuntimeError(f"{self} is not strided")
        return layout.strides, layout.offset


class UnrankedMemRefType(ShapedType):
    @staticmethod
    def get(
        element_type: Type, memory_space: Attribute | None = None, loc: Location | None = None
    ) -> UnrankedMemRefType:
        return _c.cairnUnrankedMemRefTypeGet(element_type, memory_space)

    @property
    def memory_space(self) -> Attribute | None:
        return _c.cairnMemRefTypeGetMemorySpace(self)


class OpaqueType(Type):
    """A type of a dialect that is not loaded. `Type.parse` makes one."""


class DialectType(Type):
    """The base of the classes that are generated for the types of dialects."""

    NODE_NAME: ClassVar[str]

    @classmethod
    def isinstance(cls, other: object) -> bool:
        if not hasattr(cls, "NODE_NAME"):
            return super().isinstance(other)
        return isinstance(other, Type) and _c.cairnTypeIsA(other, cls.NODE_NAME)


# By `CairnTypeKind`.
_CLASSES: list[type[Type]] = [
    Type, IndexType, IntegerType, FloatType, VectorType, RankedTensorType, UnrankedTensorType,
    MemRefType, UnrankedMemRefType, ComplexType, TupleType, FunctionType, NoneType, DialectType,
    OpaqueType,
]
_FLOAT_CLASSES = {cls._NAME: cls for cls in FloatType.__subclasses__()}


def _wrap(context: Context, id: int, kind: int, root: int = 0) -> Type:
    result = _CLASSES[kind]._new(context, id)
    if isinstance(result, FloatType):
        return _FLOAT_CLASSES[_c.cairnFloatTypeGetName(result)]._new(context, id)
    if isinstance(result, DialectType):
        name = _c.cairnDialectTypeGetName(result)
        return find_class(context, "Type", name, DialectType)._new(context, id)
    return result


_c.register_class("Type", Type, _wrap)
