"""The builtin dialect."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import ir
from . import _builtin_gen, _shorthand


class ModuleOp(_builtin_gen.ModuleOp):
    """A module, with its one block."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:  # type: ignore[override]
        return self.regions[0].blocks[0]


def module(**options: Any) -> ModuleOp:
    return ModuleOp(**options)


_shorthand.add_generated(globals(), _builtin_gen)
if TYPE_CHECKING:
    from ._builtin_gen import *  # type: ignore  # noqa: F401, F403
