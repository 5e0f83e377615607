"""Symbol tables."""

from __future__ import annotations

from collections.abc import Callable

from .. import _native as _c
from ._attributes import StringAttr
from ._block import InsertionPoint
from ._operation import Operation, OpView


class SymbolTable:
    """The symbols directly inside an op. It follows every change, whoever makes it."""

    def __init__(self, operation: Operation | OpView) -> None:
        self._table = operation.operation
        if not self._table.has_trait("SymbolTable"):
            raise TypeError(f"'{self._table.name}' is not a symbol table")

    def __contains__(self, name: str) -> bool:
        return _c.cairnSymbolTableLookup(self._table, name) is not None

    def __getitem__(self, name: str) -> OpView:
        if (symbol := _c.cairnSymbolTableLookup(self._table, name)) is None:
            raise KeyError(name)
        return symbol.opview

    def __delitem__(self, name: str) -> None:
        self[name].erase()

    def erase(self, operation: Operation | OpView) -> None:
        if operation.parent is not self._table:
            raise ValueError("the operation is not in this symbol table")
        operation.erase()

    def insert(self, operation: Operation | OpView) -> StringAttr:
        """Appends a symbol, unless it is in the table. Renames it if its name is taken."""
        name = self.get_symbol_name(operation).value
        if operation.parent is not self._table:
            if name in self:
                name = _c.cairnSymbolTableGetUniqueName(self._table, name)
            body = self._table.regions[0].blocks[0]
            has_end = body.operations and body.operations[-1].has_trait("Terminator")
            ip = InsertionPoint.at_block_terminator(body) if has_end else InsertionPoint(body)
            ip.insert(operation)
            self.set_symbol_name(operation, name)
        return self.get_symbol_name(operation)

    @staticmethod
    def get_symbol_name(symbol: Operation | OpView) -> StringAttr:
        if not isinstance(name := symbol.attributes.get("sym_name"), StringAttr):
            raise ValueError(f"'{symbol.operation.name}' defines no symbol")
        return name

    @staticmethod
    def set_symbol_name(symbol: Operation | OpView, name: str) -> None:
        SymbolTable.get_symbol_name(symbol)
        symbol.attributes["sym_name"] = StringAttr.get(name, symbol.context)

    @staticmethod
    def get_visibility(symbol: Operation | OpView) -> StringAttr:
        SymbolTable.get_symbol_name(symbol)
        return symbol.attributes.get("sym_visibility", StringAttr.get("public", symbol.context))

    @staticmethod
    def set_visibility(symbol: Operation | OpView, visibility: str) -> None:
        if visibility not in ("public", "private", "nested"):
            raise ValueError("the visibility must be 'public', 'private' or 'nested'")
        SymbolTable.get_symbol_name(symbol)
        symbol.attributes["sym_visibility"] = StringAttr.get(visibility, symbol.context)

    @staticmethod
    def replace_all_symbol_uses(
        old_symbol: str, new_symbol: str, from_op: Operation | OpView
    ) -> None:
        _c.cairnOperationReplaceSymbolUses(from_op, old_symbol, new_symbol)

    @staticmethod
    def walk_symbol_tables(
        from_op: Operation | OpView,
        all_sym_uses_visible: bool,
        callback: Callable[[Operation, bool], object],
    ) -> None:
        """Visits each table, innermost first, and says whether all uses of its symbols are seen."""

        def is_closed(table: Operation) -> bool:
            # A table that is private, or has no name, hides what is in it.
            op: Operation | None = table
            while op is not None:
                if not op.has_trait("SymbolTable") or "sym_name" not in op.attributes:
                    return True
                if SymbolTable.get_visibility(op).value == "private":
                    return True
                op = None if op is from_op.operation else op.parent
            return all_sym_uses_visible

        def visit(op: Operation) -> None:
            if op.has_trait("SymbolTable"):
                callback(op, is_closed(op))

        from_op.walk(visit)
