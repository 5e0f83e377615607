"""The affine dialect. The classes that start with `Affine` take what MLIR's do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .. import ir
from ..ir._value import as_value, as_values
from . import _affine_gen, _shorthand

AffineStoreOp = _affine_gen.StoreOp
AffineYieldOp = _affine_gen.YieldOp


class AffineApplyOp(_affine_gen.ApplyOp):
    def __init__(self, map: Any, mapOperands: ir.ValuesLike, **options: Any) -> None:
        super().__init__(mapOperands, map, **options)


class AffineMinOp(_affine_gen.MinOp):
    def __init__(self, map: Any, mapOperands: ir.ValuesLike, **options: Any) -> None:
        super().__init__(mapOperands, map, **options)


class AffineMaxOp(_affine_gen.MaxOp):
    def __init__(self, map: Any, mapOperands: ir.ValuesLike, **options: Any) -> None:
        super().__init__(mapOperands, map, **options)


class AffineLoadOp(_affine_gen.LoadOp):
    def __init__(
        self,
        result: ir.Type,
        memref: ir.ValueLike,
        indices: ir.ValuesLike,
        map: Any,
        **options: Any,
    ) -> None:
        super().__init__(memref, indices, map, results=[result], **options)


def _bound(
    bound: Any, operands: ir.ValuesLike | None, context: ir.Context | None
) -> tuple[ir.AffineMap, ir.ValuesLike]:
    if isinstance(bound, ir.AffineMap):
        return bound, operands or []
    if operands is not None:
        raise ValueError("only a bound that is a map has operands")
    if isinstance(bound, int):
        return ir.AffineMap.get_constant(bound, context), []
    value = as_value(bound)
    return ir.AffineMap.get_identity(1, value.context), [value]


class AffineForOp(_shorthand.LoopBody, _affine_gen.ForOp):  # type: ignore[misc]
    """A loop whose bounds are numbers, values or maps. Its body still needs an `affine.yield`."""

    def __init__(
        self,
        lower_bound: Any,
        upper_bound: Any,
        step: int = 1,
        iter_args: ir.ValuesLike | None = None,
        *,
        lower_bound_operands: ir.ValuesLike | None = None,
        upper_bound_operands: ir.ValuesLike | None = None,
        **options: Any,
    ) -> None:
        context = _shorthand.context_of(options)
        lower, lower_operands = _bound(lower_bound, lower_bound_operands, context)
        upper, upper_operands = _bound(upper_bound, upper_bound_operands, context)
        carried = [] if iter_args is None else as_values(iter_args)
        types = [value.type for value in carried]
        super().__init__(
            types, lower_operands, upper_operands, carried, lower, upper, step, **options
        )
        self.regions[0].blocks.append(ir.IndexType.get(self.context), *types)


class AffineIfOp(_shorthand.Branches, _affine_gen.IfOp):
    """A conditional, with empty blocks that still need their `affine.yield`."""

    def __init__(
        self,
        cond: ir.IntegerSet,
        results_: Iterable[ir.Type] = (),
        *,
        cond_operands: ir.ValuesLike = (),
        has_else: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(results_, cond_operands, cond, **options)
        self._add_blocks(has_else)


def apply(map: Any, map_operands: ir.ValuesLike, **options: Any) -> ir.OpResult:
    return AffineApplyOp(map, map_operands, **options).result


def min(map: Any, map_operands: ir.ValuesLike, **options: Any) -> ir.OpResult:
    return AffineMinOp(map, map_operands, **options).result


def max(map: Any, map_operands: ir.ValuesLike, **options: Any) -> ir.OpResult:
    return AffineMaxOp(map, map_operands, **options).result


def load(
    result: ir.Type, memref: ir.ValueLike, indices: ir.ValuesLike, map: Any, **options: Any
) -> ir.OpResult:
    return AffineLoadOp(result, memref, indices, map, **options).result


def for_(
    start: Any, stop: Any = None, step: int = 1, iter_args: Any = None, **options: Any
) -> Iterator[Any]:
    """As `scf.for_`."""
    bounds = (0, start) if stop is None else (start, stop)
    return AffineForOp(*bounds, step, iter_args, **options)._inside()


_shorthand.add_generated(globals(), _affine_gen)
if TYPE_CHECKING:
    from ._affine_gen import *  # type: ignore  # noqa: F401, F403
