"""Who keeps IR alive, and the one object that each piece of it has.

A tree of IR belongs to the object for its root, a detached op, which erases the tree when it is
dropped. Every other object holds its root. Passes move things only within a tree, so they never
make that wrong; whatever moves something to another tree calls `reroot`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, ClassVar, TypeVar, overload

from .. import _native as _c
from ._attributes import from_end
from ._context import Context, Handle
from ._diagnostics import InUseError, StaleHandleError

T = TypeVar("T")
K = TypeVar("K", bound="Tracked")


class Tracked(Handle):
    """An op, a region, a block or a value. Once that is erased, using the handle raises."""

    __slots__ = ("_root",)
    # None in the root itself.
    _root: Tracked | None
    _ROOT_CLASS: ClassVar[type[Tracked]]

    @classmethod
    def _wrap(cls: type[K], context: Context, id: int, subkind: int, root: int) -> K:
        self = context._objects.get(id)
        if self is None:
            # The root comes first, since making it may run finalizers.
            held = None if root in (0, id) else cls._ROOT_CLASS._wrap(context, root, 0, root)
            self = context._objects[id] = cls._new(context, id)
            self._root = held
        return self

    @property
    def is_live(self) -> bool:
        """Whether it has not been erased."""
        return getattr(_c, f"cairn{self._KIND}IsLive")(self)

    def _check_live(self) -> None:
        if not self.is_live:
            raise StaleHandleError(f"the {self._KIND.lower()} has been erased")

    def __repr__(self) -> str:
        return f"<{'' if self.is_live else 'erased '}{type(self).__name__} {self._id:#x}>"


def reroot(ids: Iterable[int], root: Tracked) -> None:
    """Makes the objects with these ids hold `root`, and let go of their old one."""
    for item in [root._context._objects.get(id) for id in ids]:
        if item is not None:
            item._root = None if item is root else root


def _try_to_erase(context: Context, id: int) -> bool:
    """Returns false if the op is still nobody's, but cannot be erased yet."""
    if id in context._objects:
        return True
    op = Tracked._ROOT_CLASS._new(context, id)
    # This object is only for asking, and must not release the op again.
    op._root = op
    try:
        if op.is_live and not _c.cairnOperationIsAttached(op):
            _c.cairnOperationErase(op)
        return True
    except RuntimeError:
        return False
    finally:
        del op._root


def release(context: Context, id: int) -> None:
    """Erases a detached op whose object is gone, or else keeps it in mind.

    It must wait while another tree uses its values, and while a listener runs.
    """
    if _try_to_erase(context, id):
        return
    context._orphans[id] = None
    if len(context._orphans) >= context._orphan_limit:
        release_orphans(context)


def release_orphans(context: Context) -> None:
    progress = True
    while progress:
        waiting, context._orphans = context._orphans, {}
        # Users tend to be newer than what they use.
        left = [id for id in reversed(waiting) if not _try_to_erase(context, id)]
        context._orphans.update(dict.fromkeys(reversed(left)))
        progress = len(left) < len(waiting)
    context._orphan_limit = 2 * len(context._orphans) + 16


def call_when_unused(context: Context, function: Callable[..., object], *arguments: object) -> None:
    """Calls a function that refuses IR with uses outside it. Those may be in dropped ops."""
    try:
        function(*arguments)
    except InUseError:
        if not context._orphans:
            raise
    else:
        return
    release_orphans(context)
    function(*arguments)


class IndexedList(Sequence[T]):
    """The operands, results, regions, successors or arguments of `owner`, as they are now."""

    def __init__(self, owner: Any, size: Callable[[Any], int], item: Callable[[Any, int], T]):
        self._owner, self._size, self._item = owner, size, item
        owner._check_live()

    def __len__(self) -> int:
        return self._size(self._owner)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> list[T]: ...

    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self[position] for position in range(len(self))[index]]
        return self._item(self._owner, index if index >= 0 else from_end(index, len(self)))

    def __add__(self, more: Iterable[T]) -> list[T]:
        return [*self, *more]


class _LinkedIterator(Iterator[T]):
    """Looks one ahead, so that the item in hand may be erased or moved."""

    def __init__(self, items: LinkedList[T], first: Any, step: Callable[[Any], Any]) -> None:
        self._items, self._next, self._step = items, first, step

    def __next__(self) -> T:
        self._items._owner._check_live()
        item = self._next
        if item is None:
            raise StopIteration
        if self._items._parent(item) is not self._items._owner:
            raise RuntimeError("the next item was moved away during iteration")
        self._next = self._step(item)
        return self._items._present(item)


class LinkedList(Sequence[T]):
    """The ops of a block or the blocks of a region. Indexing walks from the nearer end."""

    _first: ClassVar[Any]
    _last: ClassVar[Any]
    _next: ClassVar[Any]
    _previous: ClassVar[Any]
    _parent: ClassVar[Any]

    def __init__(self, owner: Tracked) -> None:
        self._owner = owner
        owner._check_live()

    def _present(self, item: Any) -> T:
        return item

    def __iter__(self) -> Iterator[T]:
        return _LinkedIterator(self, self._first(self._owner), self._next)

    def __reversed__(self) -> Iterator[T]:
        return _LinkedIterator(self, self._last(self._owner), self._previous)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return self._first(self._owner) is not None

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> list[T]: ...

    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return list(iter(self))[index]
        items, skipped = (iter(self), index) if index >= 0 else (reversed(self), -1 - index)
        for item in islice(items, skipped, None):
            return item
        raise IndexError(f"index {index} is out of range")
