"""What the modules that are written by hand have in common."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any

from .. import ir


def add_generated(namespace: dict[str, Any], generated: ModuleType) -> None:
    """Completes a module with the generated names that it does not define.

    To a type checker, which keeps the first definition of a name, a final `import *` says the same.
    """
    own = [name for name, item in namespace.items() if hasattr(item, "OPERATION_NAME")]
    # Of two classes for one op, the later is that of its views.
    namespace["__all__"] = [name for name in generated.__all__ if name not in own] + own
    for name in generated.__all__:
        namespace.setdefault(name, getattr(generated, name))


def context_of(options: Mapping[str, Any]) -> ir.Context | None:
    """That of the keyword `loc` or `ip`, if one is given."""
    place = options.get("loc") or options.get("ip")
    return place.context if place else None


class LoopBody(ir.OpView):
    """Comes before a generated class, whose `body` is the region."""

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]

    @property
    def induction_variable(self) -> ir.BlockArgument:
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> Sequence[ir.BlockArgument]:
        return self.body.arguments[1:]

    def _inside(self) -> Iterator[Any]:
        """Gives what `for_` does, once, with the body as the insertion point."""
        carried = self.inner_iter_args
        with ir.InsertionPoint(self.body):
            if len(carried) == 1:
                yield self.induction_variable, carried[0], self.results[0]
            elif carried:
                yield self.induction_variable, carried, self.results
            else:
                yield self.induction_variable


class Branches(ir.OpView):
    def _add_blocks(self, has_else: bool) -> None:
        for region in self.regions[: 2 if has_else else 1]:
            region.blocks.append()

    @property
    def then_block(self) -> ir.Block:
        return self.regions[0].blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        return next(iter(self.regions[1]), None)
