"""Regions, blocks and insertion points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from .. import _native as _c
from ._context import Context, Current, Scoped, current_frame
from ._location import Location, resolve_location
from ._tracked import IndexedList, LinkedList, Tracked, call_when_unused, reroot
from ._types import Type
from ._value import BlockArgument, Value

if TYPE_CHECKING:
    from ._operation import Operation, OpView

V = TypeVar("V", bound=Value)


class ValueList(IndexedList[V]):
    @property
    def types(self) -> list[Type]:
        return [value.type for value in self]


class OperationList(LinkedList["OpView"]):
    _first = staticmethod(_c.cairnBlockGetFirstOperation)
    _last = staticmethod(_c.cairnBlockGetLastOperation)
    _next = staticmethod(_c.cairnOperationGetNext)
    _previous = staticmethod(_c.cairnOperationGetPrevious)
    _parent = staticmethod(_c.cairnOperationGetBlock)

    def _present(self, item: Any) -> OpView:
        return item.opview


class BlockList(LinkedList["Block"]):
    _first = staticmethod(_c.cairnRegionGetFirstBlock)
    _last = staticmethod(_c.cairnRegionGetLastBlock)
    _next = staticmethod(_c.cairnBlockGetNext)
    _previous = staticmethod(_c.cairnBlockGetPrevious)
    _parent = staticmethod(_c.cairnBlockGetRegion)

    def append(self, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        return _create_block(self._owner, None, arg_types, arg_locs)


def _create_block(
    region: Tracked, before: Block | None, types: Iterable[Type], locs: Iterable[Location] | None
) -> Block:
    types = tuple(types)
    if locs is None:
        locs = [resolve_location(None, region.context)] * len(types)
    return _c.cairnBlockCreate(region, before, types, tuple(locs))


class Region(Tracked):
    __slots__ = ()
    _KIND = "Region"

    @property
    def owner(self) -> OpView:
        return _c.cairnRegionGetOwner(self).opview

    @property
    def blocks(self) -> BlockList:
        return BlockList(self)

    def __iter__(self) -> Iterator[Block]:
        return iter(self.blocks)


class Block(Tracked):
    __slots__ = ()
    _KIND = "Block"

    @staticmethod
    def create_at_start(
        parent: Region, arg_types: Iterable[Type] = (), arg_locs: Iterable[Location] | None = None
    ) -> Block:
        return _create_block(parent, _c.cairnRegionGetFirstBlock(parent), arg_types, arg_locs)

    def create_before(self, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        return _create_block(self.region, self, arg_types, arg_locs)

    def create_after(self, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        return _create_block(self.region, _c.cairnBlockGetNext(self), arg_types, arg_locs)

    @property
    def owner(self) -> OpView:
        return _c.cairnBlockGetOwner(self).opview

    @property
    def region(self) -> Region:
        return _c.cairnBlockGetRegion(self)

    @property
    def operations(self) -> OperationList:
        return OperationList(self)

    def __iter__(self) -> Iterator[OpView]:
        return iter(self.operations)

    @property
    def arguments(self) -> ValueList[BlockArgument]:
        return ValueList(self, _c.cairnBlockGetNumArguments, _c.cairnBlockGetArgument)

    def add_argument(self, type: Type, loc: Location | None = None) -> BlockArgument:
        location = resolve_location(loc, self._context)
        return _c.cairnBlockInsertArgument(self, len(self.arguments), type, location)

    def erase_argument(self, index: int) -> None:
        call_when_unused(self._context, _c.cairnBlockEraseArgument, self, index)

    @property
    def successors(self) -> list[Block]:
        last = _c.cairnBlockGetLastOperation(self)
        return [] if last is None else list(last.successors)

    @property
    def predecessors(self) -> list[Block]:
        found = []
        use = _c.cairnBlockGetFirstUse(self)
        while use is not None:
            found.append(_c.cairnOperationGetBlock(use[0]))
            use = _c.cairnSuccessorGetNextUse(*use)
        return [block for block in found if block is not None]

    def append(self, operation: Operation | OpView) -> None:
        """Moves an op to the end of the block, from wherever it is."""
        operation.operation._move(self, None)

    def append_to(self, region: Region) -> None:
        """Moves the block to the end of a region."""
        old_root = _c.cairnOperationGetRoot(_c.cairnBlockGetOwner(self))
        try:
            _c.cairnBlockMove(self, region, None)
        finally:
            root = _c.cairnOperationGetRoot(_c.cairnBlockGetOwner(self))
            if root is not old_root:
                reroot([self._id, *(argument._id for argument in self.arguments)], root)
                for op in self:
                    reroot(_c.ids_inside(op), root)

    def erase(self) -> None:
        """Raises, and changes nothing, if the block or what it defines is used from outside."""
        call_when_unused(self._context, _c.cairnBlockErase, self)

    def __str__(self) -> str:
        return "".join(f"{op}\n" for op in self)


class InsertionPoint(Scoped):
    """The end of a block, or the place before an op."""

    _FRAME_FIELD = "insertion_point"

    current = Current(lambda: current_frame().insertion_point)

    def __init__(self, place: Block | Operation | OpView) -> None:
        self._place: Block | Operation = place if isinstance(place, Block) else place.operation
        if self._block() is None:
            raise ValueError("the operation is in no block")

    @staticmethod
    def at_block_begin(block: Block) -> InsertionPoint:
        return InsertionPoint(_c.cairnBlockGetFirstOperation(block) or block)

    @staticmethod
    def at_block_terminator(block: Block) -> InsertionPoint:
        last = _c.cairnBlockGetLastOperation(block)
        if last is None or not last.has_trait("Terminator"):
            raise ValueError("the block has no terminator")
        return InsertionPoint(last)

    @staticmethod
    def after(operation: Operation | OpView) -> InsertionPoint:
        block = InsertionPoint(operation).block
        return InsertionPoint(_c.cairnOperationGetNext(operation) or block)

    def _block(self) -> Block | None:
        self._place._check_live()
        if isinstance(self._place, Block):
            return self._place
        return _c.cairnOperationGetBlock(self._place)

    @property
    def context(self) -> Context:
        return self._place.context

    @property
    def block(self) -> Block:
        if (block := self._block()) is None:
            raise ValueError("the operation to insert before has left its block")
        return block

    @property
    def ref_operation(self) -> Operation | None:
        self._place._check_live()
        return None if isinstance(self._place, Block) else self._place

    def __enter__(self) -> InsertionPoint:
        self._place._check_live()
        return super().__enter__()

    def insert(self, operation: Operation | OpView) -> None:
        if operation.attached:
            raise ValueError("the operation is in a block already")
        block, before = self.block, self.ref_operation
        last = _c.cairnBlockGetLastOperation(block) if before is None else None
        if last is not None and last.has_trait("Terminator"):
            raise IndexError("the block has a terminator: use InsertionPoint.at_block_terminator")
        operation.operation._move(block, before)


_c.register_class("Region", Region, Region._wrap)
_c.register_class("Block", Block, Block._wrap)
