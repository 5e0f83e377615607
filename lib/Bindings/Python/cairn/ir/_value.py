"""Values and their uses."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, Union

from .. import _native as _c
from ._context import Context
from ._location import Location, resolve_location
from ._tracked import Tracked
from ._types import Type

if TYPE_CHECKING:
    from ._block import Block
    from ._operation import Operation, OpView


class OpOperand(NamedTuple):
    owner: OpView
    operand_number: int


class Value(Tracked):
    """`OpResult(value)` and `BlockArgument(value)` are checked casts."""

    __slots__ = ()
    _KIND = "Value"

    def __init__(self, value: Value) -> None:
        if not self.isinstance(value):
            raise ValueError(f"cannot cast {value!r} to {self.__class__.__name__}")
        # The original is the object that is told of a new root.
        self._context, self._id, self._root = value._context, value._id, value

    @classmethod
    def isinstance(cls, other: object) -> bool:
        if not isinstance(other, Value):
            return False
        is_result = _c.cairnValueGetDefiningOp(other) is not None
        return not issubclass(cls, BlockArgument if is_result else OpResult)

    def maybe_downcast(self) -> Any:
        self._check_live()
        return self._context._objects.get(self._id, self)

    @property
    def owner(self) -> Any:
        """The op that defines it, or the block that has it as an argument."""
        op = _c.cairnValueGetDefiningOp(self)
        return _c.cairnValueGetBlock(self) if op is None else op.opview

    @property
    def type(self) -> Type:
        return _c.cairnValueGetType(self)

    def set_type(self, type: Type) -> None:
        _c.cairnValueSetType(self, type)

    @property
    def location(self) -> Location:
        return _c.cairnValueGetLocation(self)

    @property
    def uses(self) -> Iterator[OpOperand]:
        """The uses as they are now, so that they may be changed on the way."""
        found = []
        use = _c.cairnValueGetFirstUse(self)
        while use is not None:
            found.append(use)
            use = _c.cairnOperandGetNextUse(*use)
        return self._visit(found)

    def _visit(self, uses: list[tuple[Operation, int]]) -> Iterator[OpOperand]:
        for owner, index in uses:
            self._check_live()
            owner._check_live()
            yield OpOperand(owner.opview, index)
        self._check_live()

    def replace_all_uses_with(self, other: Value) -> None:
        _c.cairnValueReplaceAllUsesWith(self, other)

    def replace_all_uses_except(
        self, other: Value, exceptions: Operation | OpView | Iterable[Operation | OpView]
    ) -> None:
        spared = set(exceptions) if isinstance(exceptions, Iterable) else {exceptions}
        for owner, index in list(self.uses):
            if owner not in spared:
                _c.cairnOperationSetOperand(owner, index, other)

    def __str__(self) -> str:
        index = _c.cairnValueGetIndex(self)
        if (op := _c.cairnValueGetDefiningOp(self)) is None:
            return f"Value(<block argument> of type '{self.type}' at index: {index})"
        return f"Value({op.get_asm(skip_regions=True).strip()})"


class OpResult(Value):
    __slots__ = ()

    @property
    def result_number(self) -> int:
        return _c.cairnValueGetIndex(self)


class BlockArgument(Value):
    __slots__ = ()

    @property
    def owner(self) -> Block:
        return _c.cairnValueGetBlock(self)

    @property
    def arg_number(self) -> int:
        return _c.cairnValueGetIndex(self)

    def set_location(self, loc: Location) -> None:
        _c.cairnValueSetLocation(self, loc)


class Backedge(Value):
    """A value that can be used first and `set` later, as a cycle in a graph region needs.

    One that is never set is reported at its location: by `verify` if it has uses, and by a
    `RuntimeWarning` when it is dropped.
    """

    __slots__ = ()

    def __init__(self, type: Type, loc: Location | None = None) -> None:
        super().__init__(_c.cairnBackedgeCreate(type, resolve_location(loc, type.context)))

    def set(self, value: ValueLike) -> None:
        """Redirects its uses to `value`. The backedge is stale from then on."""
        _c.cairnBackedgeSet(self, as_value(value))

    def __del__(self) -> None:
        if hasattr(self, "_root") and self.is_live:
            warnings.warn(f"{self.location}: this backedge was never set", RuntimeWarning)


# An op stands for its one result, or where a list is wanted for all of them.
ValueLike = Union[Value, "Operation", "OpView"]
ValuesLike = Union[Iterable[ValueLike], "Operation", "OpView"]


def as_value(value: ValueLike) -> Value:
    if isinstance(value, Value):
        return value
    if not hasattr(value, "operation"):
        raise TypeError(f"expected Value, but got {type(value).__name__}")
    return value.operation.result


def as_values(values: ValuesLike) -> list[Value]:
    if isinstance(values, Iterable):
        return [as_value(value) for value in values]
    if not hasattr(values, "operation"):
        raise TypeError(f"expected a list of Values, but got {type(values).__name__}")
    return list(values.operation.results)


def _wrap(context: Context, id: int, is_argument: int, root: int) -> Value:
    return (BlockArgument if is_argument else OpResult)._wrap(context, id, 0, root)


_c.register_class("Value", Value, _wrap)
