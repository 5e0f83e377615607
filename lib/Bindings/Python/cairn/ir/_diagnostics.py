"""Diagnostics, their handlers, and the exceptions of the package."""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from .. import _native as _c

if TYPE_CHECKING:
    from ._context import Context
    from ._location import Location

A = TypeVar("A", bound="Attachment")


class DiagnosticSeverity(enum.Enum):
    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3


@dataclass(frozen=True)
class Diagnostic:
    """A copy, which may be kept after its handler returns."""

    severity: DiagnosticSeverity
    location: Location
    message: str
    notes: tuple[Diagnostic, ...]

    def __str__(self) -> str:
        return self.message

    def _describe(self) -> str:
        place = str(self.location).removeprefix("loc(").removesuffix(")")
        notes = "".join(f"\n {note._describe()}" for note in self.notes)
        return f"{self.severity.name.lower()}: {place}: {self.message}{notes}"


def _make_diagnostic(parts: Any) -> Diagnostic:
    severity, location, message, notes = parts
    return Diagnostic(
        DiagnosticSeverity(severity), location, message, tuple(map(_make_diagnostic, notes))
    )


class MLIRError(Exception):
    """Parsing, verification or a pass failed."""

    def __init__(self, message: str, error_diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.error_diagnostics = list(error_diagnostics)

    def __str__(self) -> str:
        return ":\n".join([self.message, *(error._describe() for error in self.error_diagnostics)])


class StaleHandleError(RuntimeError):
    """The op, region, block or value has been erased."""


class InUseError(RuntimeError):
    """What would be erased or transformed is used from elsewhere."""


# By `CairnError`.
_EXCEPTIONS: dict[int, type[Exception]] = {
    1: MLIRError,
    2: TypeError,
    3: StaleHandleError,
    5: IndexError,
    7: InUseError,
    8: RuntimeError,
}


def _make_exception(error: int, message: str) -> Exception:
    if error == 2:
        message = "an argument that is required is None"
    return _EXCEPTIONS.get(error, ValueError)(message)


class Attachment:
    """A callback that the C API holds, until `detach` or the end of a `with` block."""

    def __init__(
        self,
        context: Context,
        target: object,
        attach: Callable[..., Attachment],
        detach: Callable[[Attachment], None],
        callback: Callable[[Any], int],
    ) -> None:
        self._context, self._detach = context, detach
        held = (context, callback)
        self._id: Any = attach(target, held)
        context._callbacks[self._id] = held

    @property
    def attached(self) -> bool:
        return self._id in self._context._callbacks

    def detach(self) -> None:
        if self.attached:
            self._detach(self)
            del self._context._callbacks[self._id]

    def __enter__(self: A) -> A:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()


class DiagnosticHandler(Attachment):
    def __init__(self, context: Context, callback: Callable[[Diagnostic], object]) -> None:
        super().__init__(
            context,
            context,
            _c.cairnDiagnosticHandlerAttach,
            _c.cairnDiagnosticHandlerDetach,
            lambda parts: bool(callback(_make_diagnostic(parts))),
        )


@contextmanager
def capturing_errors(context: Context) -> Iterator[None]:
    """Puts the errors that are reported meanwhile in the `MLIRError` that follows."""
    errors: list[Diagnostic] = []

    def capture(diagnostic: Diagnostic) -> bool:
        if diagnostic.severity is DiagnosticSeverity.ERROR:
            errors.append(diagnostic)
        return diagnostic.severity is DiagnosticSeverity.ERROR

    with DiagnosticHandler(context, capture):
        try:
            yield
        except MLIRError as error:
            error.error_diagnostics += errors
            raise


def attachment_id(context: Context, id: int, *unused: int) -> int:
    return id


_c.register_error_factory(_make_exception)
_c.register_class("DiagnosticHandler", DiagnosticHandler, attachment_id)
