"""Contexts, what is current in a `with` block, and the base of every handle class."""

from __future__ import annotations

import sys
import threading
import weakref
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, NoReturn, TypeVar

from .. import _native as _c
from ._diagnostics import Diagnostic, DiagnosticHandler

if TYPE_CHECKING:
    from ._block import InsertionPoint
    from ._location import Location

PACKAGE = __name__.removesuffix(".ir._context")

T = TypeVar("T")
H = TypeVar("H", bound="Handle")
N = TypeVar("N", bound="Node")
S = TypeVar("S", bound="Scoped")


class Frame(NamedTuple):
    entered: Scoped | None = None
    context: Context | None = None
    location: Location | None = None
    insertion_point: InsertionPoint | None = None


class _Stack(threading.local):
    def __init__(self) -> None:
        self.frames = [Frame()]


_stack = _Stack()


def current_frame() -> Frame:
    return _stack.frames[-1]


class Scoped:
    """Something that a `with` block makes current, along with its context."""

    __slots__ = ()
    _FRAME_FIELD: ClassVar[str]

    @property
    def context(self) -> Context:
        raise NotImplementedError

    def __enter__(self: S) -> S:
        outer = current_frame()
        if outer.context is not self.context:
            outer = Frame(context=self.context)
        changes: dict[str, Any] = {"entered": self, self._FRAME_FIELD: self}
        _stack.frames.append(outer._replace(**changes))
        return self

    def __exit__(self, *exception: object) -> None:
        if current_frame().entered is not self:
            raise RuntimeError("`with` blocks must end in the reverse order of their start")
        _stack.frames.pop()


class Current(Generic[T]):
    """A property of a class."""

    def __init__(self, read: Callable[[], T]) -> None:
        self._read = read

    def __get__(self, instance: object, owner: object) -> T:
        return self._read()


class Uncopyable:
    """A copy of the fields of a handle would not keep the IR alive, nor be unique."""

    __slots__ = ()

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError(f"{type(self).__name__} cannot be pickled or copied")


class Context(Scoped, Uncopyable):
    """Owns IR, types and attributes. It lives as long as any object that is made in it."""

    _FRAME_FIELD = "context"
    _CAPSULE = f"{PACKAGE}.ir.Context._CAPIPtr"
    _by_address: ClassVar[weakref.WeakValueDictionary[int, Context]] = weakref.WeakValueDictionary()

    current = Current(lambda: current_frame().context)

    def __init__(self) -> None:
        self._adopt(_c.create_context())

    def _adopt(self, address: int) -> None:
        if hasattr(self, "_ptr"):
            raise RuntimeError("the context is initialised already")
        if not address:
            raise ValueError("there is no context; two of its dialects may have one name")
        self._ptr = address
        self._owner = _c.own_context(address)
        # The one object for each op, region, block and value, by the id of its handle.
        self._objects: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
        # Detached ops that were dropped when they could not be erased, and how many to wait for.
        self._orphans: dict[int, None] = {}
        self._orphan_limit = 16
        # What the C API calls back, which must stay alive until it is detached.
        self._callbacks: dict[int, object] = {}
        # The classes of the dialects that were loaded at run time.
        self._classes: dict[tuple[str, str], type] = {}
        Context._by_address[address] = self

    @property
    def context(self) -> Context:
        return self

    @property
    def allow_unregistered_dialects(self) -> bool:
        return _c.cairnContextGetAllowUnregisteredDialects(self)

    @allow_unregistered_dialects.setter
    def allow_unregistered_dialects(self, allow: bool) -> None:
        _c.cairnContextSetAllowUnregisteredDialects(self, allow)

    def enable_multithreading(self, enable: bool) -> None:
        _c.cairnContextSetThreadLimit(self, 0 if enable else 1)

    def is_registered_operation(self, operation_name: str) -> bool:
        return _c.cairnContextIsRegisteredOperation(self, operation_name)

    def load_all_available_dialects(self) -> None:
        """Does nothing: a context starts with every dialect of the package."""

    def attach_diagnostic_handler(
        self, callback: Callable[[Diagnostic], object]
    ) -> DiagnosticHandler:
        """`callback` returns whether it has dealt with the diagnostic."""
        return DiagnosticHandler(self, callback)

    @property
    def _CAPIPtr(self) -> object:
        return _c.make_capsule("Context", self._CAPSULE, self)

    @staticmethod
    def _CAPICreate(capsule: object) -> Context:
        """Takes over a context that Python does not know yet."""
        address = _c.capsule_context(capsule, Context._CAPSULE)
        context = Context._by_address.get(address)
        if context is None:
            context = Context.__new__(Context)
            context._adopt(address)
        return context


def resolve_context(context: Context | None, loc: Location | None = None) -> Context:
    if context is None:
        context = current_frame().context if loc is None else loc.context
    if context is None:
        raise RuntimeError("a Context is needed: pass `context=`, or use `with Context():`")
    return context


class Handle(Uncopyable):
    """A handle of the C API. Objects for equal handles are equal."""

    __slots__ = ("_context", "_id", "__weakref__")
    _context: Context
    _id: int
    # The class that the C API knows, and its module.
    _KIND: ClassVar[str]
    _MODULE: ClassVar[str] = "ir"

    def __init__(self) -> None:
        raise TypeError(f"{type(self).__name__} cannot be made directly")

    @classmethod
    def _new(cls: type[H], context: Context, id: int, *unused: int) -> H:
        self = object.__new__(cls)
        self._context, self._id = context, id
        return self

    @property
    def context(self) -> Context:
        return self._context

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Handle):
            return NotImplemented
        return (self._KIND, self._id, self._context) == (other._KIND, other._id, other._context)

    def __hash__(self) -> int:
        return hash(self._id)

    def _check_live(self) -> None:
        """Raises if the handle is stale."""

    @classmethod
    def _capsule_name(cls) -> str:
        return f"{PACKAGE}.{cls._MODULE}.{cls._KIND}._CAPIPtr"

    @property
    def _CAPIPtr(self) -> object:
        self._check_live()
        return _c.make_capsule(self._KIND, self._capsule_name(), self)

    @classmethod
    def _CAPICreate(cls: type[H], capsule: object) -> H:
        context = Context._by_address.get(_c.capsule_context(capsule, cls._capsule_name()))
        if context is None:
            raise ValueError("the capsule is null, or of a context that Python does not have")
        return _c.capsule_object(cls._KIND, cls._capsule_name(), capsule, context)


class Node(Handle):
    """A type, an attribute or an affine expression. `Class(node)` is a checked cast."""

    __slots__ = ()

    def __init__(self, cast_from: Node) -> None:
        if not self.isinstance(cast_from):
            raise ValueError(f"cannot cast {cast_from!r} to {type(self).__name__}")
        self._context, self._id = cast_from._context, cast_from._id

    def maybe_downcast(self) -> Any:
        """The same in its narrowest class, which is how the package returns all nodes."""
        raise NotImplementedError

    @classmethod
    def isinstance(cls, other: object) -> bool:
        # A user's subclass matches what its base does.
        ours = next(base for base in cls.__mro__ if base.__module__.startswith(f"{PACKAGE}.ir."))
        return isinstance(other, Node) and isinstance(other.maybe_downcast(), ours)

    def dump(self) -> None:
        print(self, file=sys.stderr)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self})"

    def __copy__(self: N) -> N:
        return self

    def __deepcopy__(self: N, memo: object) -> N:
        return self


_c.register_class("Context", Context, None)
