"""Operations, their views, and modules."""

from __future__ import annotations

import enum
import os
import sys
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from pathlib import Path
from typing import IO, Any, ClassVar, Literal, TypeVar

from .. import _native as _c
from ._attributes import Attribute, DictAttr, from_end
from ._block import Block, InsertionPoint, Region, ValueList
from ._classes import find_class
from ._context import Context, Uncopyable, current_frame, resolve_context
from ._diagnostics import capturing_errors
from ._location import Location, resolve_location
from ._tracked import IndexedList, Tracked, call_when_unused, release, reroot
from ._types import Type
from ._value import OpResult, Value, ValueLike, ValuesLike, as_value, as_values

V = TypeVar("V", bound="OpView")


class WalkOrder(enum.Enum):
    PRE_ORDER = 0
    POST_ORDER = 1


class WalkResult(enum.Enum):
    ADVANCE = 0
    INTERRUPT = 1
    SKIP = 2


class OpOperandList(ValueList[Value]):
    def __setitem__(self, index: int, value: ValueLike) -> None:
        _c.cairnOperationSetOperand(self._owner, from_end(index, len(self)), as_value(value))


class OpSuccessors(IndexedList[Block]):
    def __setitem__(self, index: int, block: Block) -> None:
        _c.cairnOperationSetSuccessor(self._owner, from_end(index, len(self)), block)


class OpAttributeMap(MutableMapping[str, Any]):
    """Inherent and discardable attributes by name. A position gives a `NamedAttribute`."""

    def __init__(self, op: Operation) -> None:
        self._op = op
        op._check_live()

    def _all(self) -> DictAttr:
        return _c.cairnOperationGetAttributes(self._op)

    def __len__(self) -> int:
        return len(self._all())

    def __iter__(self) -> Iterator[str]:
        return (entry.name for entry in self._all())

    def __getitem__(self, key: str | int) -> Any:
        if isinstance(key, int):
            return self._all()[key]
        if (value := _c.cairnOperationGetAttribute(self._op, key)) is None:
            raise KeyError(key)
        return value

    def __setitem__(self, name: str, value: Attribute) -> None:
        if value is None:
            raise TypeError("expected Attribute, but got None")
        _c.cairnOperationSetAttribute(self._op, name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        _c.cairnOperationSetAttribute(self._op, name, None)

    def clear(self) -> None:
        # One with a default comes back, so this cannot go on until none is left.
        for name in list(self):
            del self[name]


class _OperationBase:
    """What an op and its view have in common."""

    __slots__ = ()

    @property
    def operation(self) -> Operation:
        raise NotImplementedError

    @property
    def name(self) -> Any:
        """The full name of the op, unless its view has an attribute or a symbol of that name."""
        return _c.cairnOperationGetName(self)

    @property
    def location(self) -> Location:
        return _c.cairnOperationGetLocation(self)

    @location.setter
    def location(self, loc: Location) -> None:
        _c.cairnOperationSetLocation(self, loc)

    def has_trait(self, name: str) -> bool:
        """`name` is that of a trait in Base.td, such as "Terminator"."""
        return _c.cairnOperationHasTrait(self, name)

    @property
    def attributes(self) -> OpAttributeMap:
        return OpAttributeMap(self.operation)

    @property
    def operands(self) -> OpOperandList:
        return OpOperandList(
            self.operation, _c.cairnOperationGetNumOperands, _c.cairnOperationGetOperand
        )

    @operands.setter
    def operands(self, values: ValuesLike) -> None:
        _c.cairnOperationSetOperands(self, tuple(as_values(values)))

    @property
    def results(self) -> ValueList[OpResult]:
        return ValueList(self.operation, _c.cairnOperationGetNumResults, _c.cairnOperationGetResult)

    @property
    def result(self) -> OpResult:
        if (count := _c.cairnOperationGetNumResults(self)) != 1:
            raise ValueError(f"'{self.operation.name}' has {count} results, not one")
        return _c.cairnOperationGetResult(self, 0)

    @property
    def regions(self) -> IndexedList[Region]:
        return IndexedList(
            self.operation, _c.cairnOperationGetNumRegions, _c.cairnOperationGetRegion
        )

    @property
    def successors(self) -> OpSuccessors:
        return OpSuccessors(
            self.operation, _c.cairnOperationGetNumSuccessors, _c.cairnOperationGetSuccessor
        )

    @property
    def parent(self) -> Operation | None:
        return _c.cairnOperationGetParent(self)

    @property
    def block(self) -> Block | None:
        return _c.cairnOperationGetBlock(self)

    @property
    def attached(self) -> bool:
        return _c.cairnOperationIsAttached(self)

    def is_before_in_block(self, other: _OperationBase) -> bool:
        return _c.cairnOperationIsBeforeInBlock(self, other)

    def move_before(self, other: Operation | OpView) -> None:
        self.operation._move(InsertionPoint(other).block, other.operation)

    def move_after(self, other: Operation | OpView) -> None:
        self.operation._move(InsertionPoint(other).block, _c.cairnOperationGetNext(other))

    def detach_from_parent(self) -> OpView:
        if not self.attached:
            raise ValueError("the operation is in no block")
        self.operation._move(None, None)
        return self.operation.opview

    def clone(self, ip: InsertionPoint | Literal[False] | None = None) -> OpView:
        return insert_new(_c.cairnOperationClone(self), ip).opview

    def erase(self) -> None:
        """Raises, and changes nothing, if anything that it defines is used from outside it."""
        call_when_unused(self.operation.context, _c.cairnOperationErase, self)

    def verify(self) -> bool:
        """Returns true, or raises `MLIRError`."""
        with capturing_errors(self.operation.context):
            return _c.cairnOperationVerify(self)

    def walk(
        self,
        callback: Callable[[Operation], WalkResult | None],
        walk_order: WalkOrder = WalkOrder.POST_ORDER,
    ) -> None:
        """The callback may change anything. Ops that are erased meanwhile are passed over."""

        def visit(op: Operation) -> int:
            return WalkResult(callback(op) or WalkResult.ADVANCE).value

        _c.cairnOperationWalk(self, walk_order.value, (self.operation.context, visit))

    def get_asm(
        self,
        binary: bool = False,
        large_elements_limit: int | None = None,
        *,
        enable_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        skip_regions: bool = False,
        assume_verified: bool = False,
    ) -> Any:
        """Invalid IR is printed in generic form, whatever `assume_verified` says."""
        # In the order of `CairnPrintFlags`.
        switches = (print_generic_op_form, enable_debug_info, use_local_scope, skip_regions)
        flags = sum(1 << bit for bit, is_on in enumerate(switches) if is_on)
        limit = -1 if large_elements_limit is None else large_elements_limit
        text = _c.cairnOperationPrint(self, flags, limit)
        return text.encode(errors="surrogateescape") if binary else text

    def print(self, *, file: IO[Any] | None = None, binary: bool = False, **options: Any) -> None:
        """Takes the options of `get_asm`."""
        (sys.stdout if file is None else file).write(self.get_asm(binary, **options))

    def write_bytecode(self, file: IO[bytes], desired_version: int | None = None) -> None:
        """`Module.parse` reads it back."""
        with capturing_errors(self.operation.context):
            text = _c.cairnOperationWriteBytecode(
                self, -1 if desired_version is None else desired_version
            )
        file.write(text.encode(errors="surrogateescape"))

    def __str__(self) -> str:
        return self.get_asm()


class Operation(_OperationBase, Tracked):
    """A live op has exactly one of these. That of a detached op frees it when it is dropped."""

    __slots__ = ("_view", "_module")
    _KIND = "Operation"
    _view: weakref.ref[OpView]
    _module: weakref.ref[Module]

    @staticmethod
    def create(
        name: str,
        results: Iterable[Type] | None = None,
        operands: ValuesLike | None = None,
        attributes: Mapping[str, Attribute] | None = None,
        successors: Iterable[Block] | None = None,
        regions: int = 0,
        loc: Location | None = None,
        ip: InsertionPoint | Literal[False] | None = None,
        infer_type: bool = False,
    ) -> Operation:
        """Inserts the op at `ip`, or at the current insertion point unless `ip` is False."""
        op = _c.createOperation(
            name,
            resolve_location(loc, ip.context if ip else None),
            tuple(results or ()),
            () if operands is None else tuple(as_values(operands)),
            tuple((attributes or {}).items()),
            tuple(successors or ()),
            regions,
            infer_type,
        )
        return insert_new(op, ip)

    @staticmethod
    def parse(source: str, *, source_name: str = "-", context: Context | None = None) -> OpView:
        context = resolve_context(context)
        with capturing_errors(context):
            return _c.cairnOperationParse(context, source, source_name).opview

    @property
    def operation(self) -> Operation:
        return self

    @property
    def opview(self) -> OpView:
        """Its one view, in the class that its dialect has for it."""
        view = self._view() if hasattr(self, "_view") else None
        if view is None:
            cls = find_class(self._context, "Operation", self.name, OpView)
            view = object.__new__(cls)
            OpView.__init__(view, self)
        return view

    def _move(self, block: Block | None, before: Operation | None) -> None:
        old_root = _c.cairnOperationGetRoot(self)
        try:
            if block is None:
                _c.cairnOperationDetach(self)
            else:
                _c.cairnOperationMove(self, block, before)
        finally:
            # The op has moved even if a listener raised.
            if (root := _c.cairnOperationGetRoot(self)) is not old_root:
                reroot(_c.ids_inside(self), root)

    def __del__(self) -> None:
        if getattr(self, "_root", self) is None and not sys.is_finalizing():
            # Python clears weak references only after a finalizer has run.
            if self._context._objects.get(self._id) is self:
                del self._context._objects[self._id]
            release(self._context, self._id)


def insert_new(op: Operation, ip: InsertionPoint | Literal[False] | None) -> Operation:
    if ip is None:
        ip = current_frame().insertion_point
    if ip:
        try:
            ip.insert(op)
        except BaseException:
            if not op.attached:
                op.erase()
            raise
    return op


class OpView(_OperationBase, Uncopyable):
    """An op with the accessors of its definition. It equals its `Operation`."""

    OPERATION_NAME: ClassVar[str]
    # For each group of parts: "1" if it is single, "?" if optional and "*" if variadic.
    _OPERANDS: ClassVar[str] = ""
    _RESULTS: ClassVar[str] = ""
    _REGIONS: ClassVar[str] = ""
    _SUCCESSORS: ClassVar[str] = ""
    _HAS_SEGMENTS: ClassVar[bool] = False

    def __init__(self, operation: Operation | OpView) -> None:
        self._operation = operation.operation
        if not hasattr(self._operation, "_view") or self._operation._view() is None:
            self._operation._view = weakref.ref(self)

    @property
    def operation(self) -> Operation:
        return self._operation

    @property
    def opview(self: V) -> V:
        return self

    @property
    def context(self) -> Context:
        return self._operation.context

    @property
    def is_live(self) -> bool:
        return self._operation.is_live

    @property
    def _CAPIPtr(self) -> object:
        return self._operation._CAPIPtr

    @staticmethod
    def _CAPICreate(capsule: object) -> OpView:
        return Operation._CAPICreate(capsule).opview

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _OperationBase) and self._operation is other.operation

    def __hash__(self) -> int:
        return hash(self._operation)


class Module(Uncopyable):
    """A `builtin.module`. In a capsule it is that op."""

    _operation: Operation

    def __init__(self) -> None:
        raise TypeError("use Module.create or Module.parse")

    @staticmethod
    def _of(op: Operation) -> Module:
        if op.name != "builtin.module":
            raise ValueError(f"'{op.name}' is not a module")
        module = op._module() if hasattr(op, "_module") else None
        if module is None:
            module = object.__new__(Module)
            module._operation, op._module = op, weakref.ref(module)
        return module

    @staticmethod
    def create(loc: Location | None = None) -> Module:
        return Module._of(_c.cairnModuleCreate(resolve_location(loc)))

    @staticmethod
    def parse(
        asm: str | bytes, context: Context | None = None, *, source_name: str = "-"
    ) -> Module:
        context = resolve_context(context)
        with capturing_errors(context):
            return Module._of(_c.cairnModuleParse(context, asm, source_name))

    @staticmethod
    def parseFile(path: str | os.PathLike[str], context: Context | None = None) -> Module:
        return Module.parse(Path(path).read_bytes(), context, source_name=os.fspath(path))

    @property
    def operation(self) -> Operation:
        return self._operation

    @property
    def context(self) -> Context:
        return self._operation.context

    @property
    def body(self) -> Block:
        return self._operation.regions[0].blocks[0]

    def dump(self) -> None:
        self._operation.print(file=sys.stderr)

    @property
    def _CAPIPtr(self) -> object:
        return self._operation._CAPIPtr

    @staticmethod
    def _CAPICreate(capsule: object) -> Module:
        return Module._of(Operation._CAPICreate(capsule))

    def __str__(self) -> str:
        return str(self._operation)


Tracked._ROOT_CLASS = Operation
_c.register_class("Operation", Operation, Operation._wrap)
