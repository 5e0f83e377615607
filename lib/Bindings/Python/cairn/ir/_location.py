"""Locations."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from .. import _native as _c
from ._context import Context, Current, Handle, Scoped, current_frame, resolve_context
from ._diagnostics import DiagnosticSeverity

if TYPE_CHECKING:
    from ._attributes import Attribute

# `CairnLocationKind`.
_FILE, _NAME, _CALL_SITE, _FUSED = 2, 3, 4, 5


class Location(Handle, Scoped):
    __slots__ = ()
    _KIND = "Location"
    _FRAME_FIELD = "location"

    current = Current(lambda: current_frame().location)

    @staticmethod
    def unknown(context: Context | None = None) -> Location:
        return _c.cairnUnknownLocGet(resolve_context(context))

    @staticmethod
    def file(
        filename: str,
        line: int,
        col: int,
        end_line: int | None = None,
        end_col: int | None = None,
        context: Context | None = None,
    ) -> Location:
        end = (line if end_line is None else end_line, col if end_col is None else end_col)
        return _c.cairnFileLocGetRange(resolve_context(context), filename, line, col, *end)

    @staticmethod
    def name(
        name: str, childLoc: Location | None = None, context: Context | None = None
    ) -> Location:
        return _c.cairnNameLocGet(resolve_context(context, childLoc), name, childLoc)

    @staticmethod
    def callsite(
        callee: Location, frames: Sequence[Location], context: Context | None = None
    ) -> Location:
        """`frames` are the callers, innermost first."""
        if not frames:
            raise ValueError("a call site needs at least one caller")
        result = frames[-1]
        for frame in reversed([callee, *frames[:-1]]):
            result = _c.cairnCallSiteLocGet(frame, result)
        return result

    @staticmethod
    def fused(
        locations: Iterable[Location],
        metadata: Attribute | None = None,
        context: Context | None = None,
    ) -> Location:
        return _c.cairnFusedLocGet(resolve_context(context), tuple(locations), metadata)

    @staticmethod
    def from_attr(attribute: Attribute, context: Context | None = None) -> Location:
        return _c.cairnLocationFromAttribute(attribute)

    @property
    def attr(self) -> Attribute:
        return _c.cairnLocationGetAttribute(self)

    def is_a_file(self) -> bool:
        return _c.cairnLocationGetKind(self) == _FILE

    def is_a_name(self) -> bool:
        return _c.cairnLocationGetKind(self) == _NAME

    def is_a_callsite(self) -> bool:
        return _c.cairnLocationGetKind(self) == _CALL_SITE

    def is_a_fused(self) -> bool:
        return _c.cairnLocationGetKind(self) == _FUSED

    @property
    def filename(self) -> str:
        return _c.cairnFileLocGetFile(self)

    @property
    def start_line(self) -> int:
        return _c.cairnFileLocGetLine(self)

    @property
    def start_col(self) -> int:
        return _c.cairnFileLocGetColumn(self)

    @property
    def end_line(self) -> int:
        return _c.cairnFileLocGetEndLine(self)

    @property
    def end_col(self) -> int:
        return _c.cairnFileLocGetEndColumn(self)

    @property
    def name_str(self) -> str:
        return _c.cairnNameLocGetName(self)

    def _children(self, kind: int) -> list[Location]:
        if _c.cairnLocationGetKind(self) != kind:
            raise ValueError(f"{self} is of another kind")
        count = _c.cairnLocationGetNumChildren(self)
        return [_c.cairnLocationGetChild(self, index) for index in range(count)]

    @property
    def child_loc(self) -> Location:
        return self._children(_NAME)[0]

    @property
    def callee(self) -> Location:
        return self._children(_CALL_SITE)[0]

    @property
    def caller(self) -> Location:
        return self._children(_CALL_SITE)[1]

    @property
    def locations(self) -> list[Location]:
        return self._children(_FUSED)

    def emit_error(self, message: str) -> None:
        _c.cairnEmitDiagnostic(self, DiagnosticSeverity.ERROR.value, message)

    def __repr__(self) -> str:
        return _c.cairnLocationPrint(self)


def resolve_location(loc: Location | None, context: Context | None = None) -> Location:
    """`loc`, or else the current location, or else the unknown one."""
    if loc is not None:
        return loc
    frame = current_frame()
    if frame.location is not None and context in (None, frame.context):
        return frame.location
    return Location.unknown(context)


_c.register_class("Location", Location, Location._new)
