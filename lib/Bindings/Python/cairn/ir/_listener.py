"""Listeners, which hear of every change to the IR."""

from __future__ import annotations

from typing import Any, TypeVar

from .. import _native as _c
from ._attributes import Attribute
from ._block import Block
from ._diagnostics import Attachment, attachment_id
from ._location import Location
from ._operation import Module, Operation, OpView
from ._types import Type
from ._value import BlockArgument, Value

L = TypeVar("L", bound="Listener")

# The members of `CairnEvent`, after its kind.
_OP, _BLOCK, _VALUE, _INDEX, _NAME, _OLD_VALUE, _OLD_ATTR, _OLD_TYPE, _OLD_LOC = range(1, 10)

# By `CairnEventKind`: the method, and the members that it is given.
_EVENTS = [
    ("op_erased", [_OP]),
    ("op_removed", [_OP]),
    ("block_erased", [_BLOCK]),
    ("block_removed", [_BLOCK]),
    ("argument_erased", [_VALUE]),
    ("value_replaced", [_OLD_VALUE, _VALUE]),
    ("op_inserted", [_OP]),
    ("op_moved", [_OP, _BLOCK]),
    ("block_inserted", [_BLOCK]),
    ("block_moved", [_BLOCK]),
    ("argument_inserted", [_VALUE]),
    ("operand_changed", [_OP, _INDEX, _OLD_VALUE]),
    ("operands_resized", [_OP, _INDEX]),
    ("successor_changed", [_OP, _INDEX, _BLOCK]),
    ("attribute_changed", [_OP, _NAME, _OLD_ATTR]),
    ("type_changed", [_VALUE, _OLD_TYPE]),
    ("location_changed", [_OP, _OLD_LOC]),
    ("argument_location_changed", [_VALUE, _OLD_LOC]),
]


class Listener:
    """Override the events that matter, and `attach` to an op that is isolated from above.

    A method may read the IR; changing it raises. If a method raises, the call that caused the event
    runs to its end, with no more events, and then raises that exception.
    """

    _attachment: Attachment | None = None

    def attach(self: L, operation: Operation | OpView | Module) -> L:
        """Listens until `detach`, or until the end of a `with` block."""
        self.detach()
        self._attachment = Attachment(
            operation.context, operation, _c.cairnListenerAttach, _c.cairnListenerDetach, self._hear
        )
        return self

    def detach(self) -> None:
        if self._attachment is not None:
            self._attachment.detach()
            self._attachment = None

    def __enter__(self: L) -> L:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()

    def _hear(self, event: Any) -> int:
        method, members = _EVENTS[event[0]]
        getattr(self, method)(*(event[member] for member in members))
        return 0

    def op_erased(self, op: Operation) -> None:
        """Before the change, as are the next five. Not sent for the ops inside `op`."""

    def op_removed(self, op: Operation) -> None:
        """The op leaves what is listened to, but lives on."""

    def block_erased(self, block: Block) -> None:
        """Not sent for the ops inside `block`."""

    def block_removed(self, block: Block) -> None:
        """The block leaves what is listened to, but lives on."""

    def argument_erased(self, argument: BlockArgument) -> None:
        """Several that go at once are announced from last to first."""

    def value_replaced(self, value: Value, replacement: Value) -> None:
        """Gives the reason for the changes of operands that follow."""

    def op_inserted(self, op: Operation) -> None:
        """After the change, as are all that follow."""

    def op_moved(self, op: Operation, old_block: Block) -> None:
        """Within what is listened to."""

    def block_inserted(self, block: Block) -> None:
        """Not sent for the ops inside `block`."""

    def block_moved(self, block: Block) -> None:
        """Within what is listened to."""

    def argument_inserted(self, argument: BlockArgument) -> None:
        """Not sent for the arguments that a new block comes with."""

    def operand_changed(self, op: Operation, index: int, old_value: Value | None) -> None:
        """Not sent when an operand loses its value, as a pass erases ops that use each other."""

    def operands_resized(self, op: Operation, start: int) -> None:
        """The operands from `start` on have changed, and so has their number."""

    def successor_changed(self, op: Operation, index: int, old_block: Block | None) -> None:
        """Not sent when a successor loses its block."""

    def attribute_changed(self, op: Operation, name: str, old_value: Attribute | None) -> None:
        """An attribute was added, replaced or removed."""

    def type_changed(self, value: Value, old_type: Type) -> None:
        """Of a result or of a block argument."""

    def location_changed(self, op: Operation, old_location: Location) -> None:
        """Of an op."""

    def argument_location_changed(self, argument: BlockArgument, old_location: Location) -> None:
        """Of a block argument."""


_c.register_class("Listener", Attachment, attachment_id)
