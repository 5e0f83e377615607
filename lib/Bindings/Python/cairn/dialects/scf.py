"""The scf dialect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .. import ir
from ..ir._value import as_value, as_values
from . import _scf_gen, _shorthand, arith


class ForOp(_shorthand.LoopBody, _scf_gen.ForOp):  # type: ignore[misc]
    """A counted loop, with an empty body that still needs its `scf.yield`."""

    def __init__(
        self,
        lower_bound: ir.ValueLike,
        upper_bound: ir.ValueLike,
        step: ir.ValueLike,
        iter_args: ir.ValuesLike | None = None,
        **options: Any,
    ) -> None:
        carried = [] if iter_args is None else as_values(iter_args)
        types = [value.type for value in carried]
        super().__init__(types, lower_bound, upper_bound, step, carried, **options)
        self.regions[0].blocks.append(as_value(lower_bound).type, *types)


class IfOp(_shorthand.Branches, _scf_gen.IfOp):
    """A conditional, with empty blocks that still need their `scf.yield`."""

    def __init__(
        self,
        cond: ir.ValueLike,
        results_: Iterable[ir.Type] = (),
        *,
        has_else: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(results_, cond, **options)
        self._add_blocks(has_else)


def for_(
    start: Any, stop: Any = None, step: Any = 1, iter_args: Any = None, **options: Any
) -> Iterator[Any]:
    """`for i in for_(n):` builds a loop as `range` would run one. Numbers become indices.

    With `iter_args` it gives the index, the carried values and the loop's results, each of the
    last two alone if there is only one.
    """
    bounds = (0, start, step) if stop is None else (start, stop, step)
    lower, upper, stride = (
        arith.ConstantOp.create_index(bound, **options) if isinstance(bound, int) else bound
        for bound in bounds
    )
    return ForOp(lower, upper, stride, iter_args, **options)._inside()


_shorthand.add_generated(globals(), _scf_gen)
if TYPE_CHECKING:
    from ._scf_gen import *  # type: ignore  # noqa: F401, F403
