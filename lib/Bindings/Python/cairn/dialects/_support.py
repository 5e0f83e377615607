"""What the generated modules are made of."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, TypeVar, overload

from .. import _native as _c
from .. import ir
from ..ir._context import current_frame, resolve_context
from ..ir._elements import dense_array as _dense_array
from ..ir._location import resolve_location
from ..ir._operation import insert_new
from ..ir._value import as_value, as_values

T = TypeVar("T")
TypeMaker = Callable[[ir.Context], ir.Type]

SEGMENTS = "operandSegmentSizes"


class Converter(NamedTuple):
    """Between the attributes of one constraint and the plain values that stand for them."""

    make: Callable[[Any, ir.Context], ir.Attribute | None]
    read: Callable[[Any], Any] = lambda attr: attr.value

    def build(self, value: Any, context: ir.Context) -> ir.Attribute | None:
        if value is None or isinstance(value, ir.Attribute):
            return value
        return self.make(value, context)


def _refuse(value: Any, context: ir.Context) -> ir.Attribute:
    raise TypeError(f"expected Attribute, but got {type(value).__name__}")


def _symbol(value: str | Iterable[str], context: ir.Context) -> ir.Attribute:
    return ir.SymbolRefAttr.get([value] if isinstance(value, str) else value, context)


ATTRIBUTE = Converter(_refuse, lambda attr: attr)
UNIT = Converter(lambda value, context: ir.UnitAttr.get(context) if value else None, bool)
BOOL = Converter(ir.BoolAttr.get)
STRING = Converter(ir.StringAttr.get)
SYMBOL = Converter(_symbol)
TYPE = Converter(ir.TypeAttr.get)
AFFINE_MAP = Converter(lambda value, context: ir.AffineMapAttr.get(value))
INTEGER_SET = Converter(lambda value, context: ir.IntegerSetAttr.get(value))


def signless(width: int) -> TypeMaker:
    return partial(ir.IntegerType.get_signless, width)


def signed(width: int) -> TypeMaker:
    return partial(ir.IntegerType.get_signed, width)


def unsigned(width: int) -> TypeMaker:
    return partial(ir.IntegerType.get_unsigned, width)


def float_type(name: str) -> TypeMaker:
    return lambda context: _c.cairnFloatTypeGet(context, name)


def integer(type: TypeMaker = signless(64)) -> Converter:
    return Converter(lambda value, context: ir.IntegerAttr.get(type(context), value))


def real(type: TypeMaker = ir.F64Type.get) -> Converter:
    return Converter(lambda value, context: ir.FloatAttr.get(type(context), value))


def enum(name: str) -> Converter:
    return Converter(lambda value, context: _c.cairnEnumAttrGet(context, name, value))


def dense_array(element: TypeMaker) -> Converter:
    return Converter(lambda values, context: _dense_array(element(context), values), list)


def array(element: Converter) -> Converter:
    def make(values: Iterable[Any], context: ir.Context) -> ir.Attribute:
        return _c.cairnArrayAttrGet(context, tuple(element.build(v, context) for v in values))

    return Converter(make, lambda attr: [element.read(item) for item in attr])


class Parameter:
    """A parameter of a type or an attribute, read as a plain value where it has one."""

    def __init__(self, index: int, converter: Converter) -> None:
        self.index, self.converter = index, converter

    def __set_name__(self, owner: Any, name: str) -> None:
        owner._PARAMETERS = (*getattr(owner, "_PARAMETERS", ()), self)

    def __get__(self, node: ir.DialectType | ir.DialectAttr | None, owner: object) -> Any:
        if node is None:
            return self
        is_type = isinstance(node, ir.Type)
        get = _c.cairnDialectTypeGetParameter if is_type else _c.cairnDialectAttrGetParameter
        attr = get(node, node.NODE_NAME, self.index)
        return None if attr is None else self.converter.read(attr)


def get_node(cls: Any, values: Sequence[Any], context: ir.Context | None) -> Any:
    context = resolve_context(context)
    parameters = zip(getattr(cls, "_PARAMETERS", ()), values)
    attrs = tuple(parameter.converter.build(value, context) for parameter, value in parameters)
    get = _c.cairnDialectTypeGet if issubclass(cls, ir.Type) else _c.cairnDialectAttrGet
    return get(context, cls.NODE_NAME, attrs)


class Attr(Generic[T]):
    """An inherent attribute. It may be set from a plain value; a unit one reads as a bool."""

    def __init__(self, name: str, converter: Converter) -> None:
        self.name, self.converter = name, converter

    @overload
    def __get__(self, op: None, owner: object) -> Attr[T]: ...

    @overload
    def __get__(self, op: ir.OpView, owner: object) -> T: ...

    def __get__(self, op: ir.OpView | None, owner: object) -> Any:
        if op is None:
            return self
        attr = _c.cairnOperationGetAttribute(op, self.name)
        return attr is not None if self.converter is UNIT else attr

    def __set__(self, op: ir.OpView, value: Any) -> None:
        _c.cairnOperationSetAttribute(op, self.name, self.converter.build(value, op.context))

    def __delete__(self, op: ir.OpView) -> None:
        self.__set__(op, None)


class _Group:
    """One named group among the operands, results, regions or successors of an op."""

    LIST: str

    def __init__(self, index: int) -> None:
        self.index = index

    def sizes(self, op: ir.OpView, arities: str, total: int) -> Sequence[int]:
        # The groups that vary share equally what the others leave.
        varying = len(arities) - arities.count("1")
        share = (total - arities.count("1")) // max(varying, 1)
        return [1 if arity == "1" else share for arity in arities]

    def __get__(self, op: ir.OpView | None, owner: object) -> Any:
        if op is None:
            return self
        items, arities = getattr(op.operation, self.LIST), getattr(op, f"_{self.LIST.upper()}")
        sizes = self.sizes(op, arities, len(items))
        if len(sizes) != len(arities) or min(sizes) < 0 or sum(sizes) != len(items):
            raise ValueError(f"the {self.LIST} of '{op.operation.name}' do not fit its definition")
        start, size = sum(sizes[: self.index]), sizes[self.index]
        if arities[self.index] == "*":
            return items[start:start + size]
        return items[start] if size else None

    def __set__(self, op: ir.OpView, value: Any) -> None:
        raise AttributeError(f"change the op's `{self.LIST}` instead")


class Operands(_Group):
    LIST = "operands"

    def sizes(self, op: ir.OpView, arities: str, total: int) -> Sequence[int]:
        if not op._HAS_SEGMENTS:
            return super().sizes(op, arities, total)
        segments = op.attributes.get(SEGMENTS)
        return list(segments) if isinstance(segments, ir.DenseI32ArrayAttr) else []


class Results(_Group):
    LIST = "results"


class Regions(_Group):
    LIST = "regions"


class Successors(_Group):
    LIST = "successors"


def _split(arities: str, groups: Sequence[Any]) -> list[list[Any]]:
    return [
        ([] if group is None else list(group)) if arity == "*"
        else [] if group is None and arity == "?" else [group]
        for arity, group in zip(arities, groups)
    ]


def _join(groups: Iterable[list[Any]]) -> list[Any]:
    return [item for group in groups for item in group]


def build(
    view: ir.OpView,
    results: Sequence[Any] | None,
    operands: Sequence[Any],
    attributes: Iterable[tuple[Attr[Any], Any]],
    successors: Sequence[Any],
    num_regions: int,
    loc: ir.Location | None,
    ip: ir.InsertionPoint | Literal[False] | None,
) -> None:
    """Creates the op of a new view, from its groups. With no `results`, they are inferred."""
    lists = (
        as_values(group) if arity == "*" and group is not None else group
        for arity, group in zip(view._OPERANDS, operands)
    )
    values = [[as_value(item) for item in group] for group in _split(view._OPERANDS, list(lists))]
    place = current_frame().insertion_point if ip is None else ip
    loc = resolve_location(loc, place.context if place else None)
    attrs = {attr.name: attr.converter.build(value, loc.context) for attr, value in attributes}
    if view._HAS_SEGMENTS:
        attrs[SEGMENTS] = ir.DenseI32ArrayAttr.get(map(len, values), loc.context)
    op = ir.Operation.create(
        view.OPERATION_NAME,
        None if results is None else _join(_split(view._RESULTS, results)),
        _join(values),
        {name: attr for name, attr in attrs.items() if attr is not None},
        _join(_split(view._SUCCESSORS, successors)),
        num_regions,
        loc,
        False,
        infer_type=results is None,
    )
    # The view comes first, so that a listener that asks for it gets this one.
    ir.OpView.__init__(view, op)
    insert_new(op, ip)


def results_or_op(op: ir.OpView) -> Any:
    """The one result, a list of several, or the op if it has none."""
    results = op.results
    return results[0] if len(results) == 1 else results or op
