"""The arith dialect."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import ir
from . import _arith_gen, _shorthand


def _constant_attr(type: ir.Type | None, value: Any) -> ir.Attribute:
    if isinstance(value, ir.Attribute):
        return value
    if type is None:
        raise TypeError("a constant from a plain value needs a type")
    if ir.ShapedType.isinstance(type):
        return ir.DenseElementsAttr.get(value, type=type)
    if ir.FloatType.isinstance(type):
        return ir.FloatAttr.get(type, value)
    return ir.IntegerAttr.get(type, value)


class ConstantOp(_arith_gen.ConstantOp):
    """A constant, from an attribute, a number or a buffer."""

    def __init__(self, result: ir.Type | None, value: Any, **options: Any) -> None:
        results = None if result is None else [result]
        super().__init__(_constant_attr(result, value), results=results, **options)

    @classmethod
    def create_index(cls, value: int, **options: Any) -> Any:
        return cls(ir.IndexType.get(_shorthand.context_of(options)), value, **options)

    @property
    def type(self) -> ir.Type:
        return self.result.type

    @property
    def literal_value(self) -> int | float:
        if not isinstance(value := self.value, (ir.IntegerAttr, ir.FloatAttr)):
            raise ValueError("the constant is not an integer or a float")
        return value.value


def constant(result: ir.Type | None, value: Any, **options: Any) -> ir.OpResult:
    return ConstantOp(result, value, **options).result


_shorthand.add_generated(globals(), _arith_gen)
if TYPE_CHECKING:
    from ._arith_gen import *  # type: ignore  # noqa: F401, F403
