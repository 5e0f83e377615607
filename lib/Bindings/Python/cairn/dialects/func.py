"""The func dialect."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from .. import ir
from . import _func_gen, _shorthand, _support


class FuncOp(_func_gen.FuncOp):
    """A function. It is a declaration until it is given an entry block."""

    def __init__(
        self,
        name: str,
        type: ir.Type | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | None = None,
        body_builder: Callable[[Any], object] | None = None,
        **options: Any,
    ) -> None:
        if isinstance(type, tuple):
            type = ir.FunctionType.get(*type, context=_shorthand.context_of(options))
        options.setdefault("sym_visibility", visibility)
        super().__init__(name, type, **options)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def name(self) -> ir.StringAttr:
        return self.sym_name

    @property
    def type(self) -> ir.FunctionType:
        return ir.FunctionType(self.function_type.value)

    @property
    def visibility(self) -> ir.StringAttr:
        return ir.SymbolTable.get_visibility(self)

    @property
    def is_external(self) -> bool:
        return not self.body.blocks

    @property
    def entry_block(self) -> ir.Block:
        if self.is_external:
            raise IndexError("the function has no body")
        return self.body.blocks[0]

    @property
    def arguments(self) -> Sequence[ir.BlockArgument]:
        return self.entry_block.arguments

    def add_entry_block(self, arg_locs: Iterable[ir.Location] | None = None) -> ir.Block:
        if not self.is_external:
            raise IndexError("the function has a body already")
        return self.body.blocks.append(*self.type.inputs, arg_locs=arg_locs)

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
        """A decorator that builds a function by running its body, and gives one that emits calls.

        Without `results`, what the body returns is returned by the function, and decides its
        type. A body with a parameter `func_op` is given the op.
        """

        def decorate(body: Callable[..., Any]) -> Callable[..., Any]:
            op = cls(name or body.__name__, (inputs, results or ()))
            extra = {"func_op": op} if "func_op" in inspect.signature(body).parameters else {}
            with ir.InsertionPoint(op.add_entry_block()):
                returned = body(*op.arguments, **extra)
                if results is None:
                    if returned is None or isinstance(returned, ir.Value):
                        returned = [] if returned is None else [returned]
                    types = _func_gen.ReturnOp(returned).operands.types
                    op.function_type = ir.FunctionType.get(inputs, types)

            def emit_call(*arguments: ir.ValueLike) -> Any:
                emitted = CallOp(op, arguments)
                return _support.results_or_op(emitted) if emitted.results else None

            emit_call.__name__ = body.__name__
            setattr(emit_call, "func_op", op)
            return emit_call

        return decorate


class CallOp(_func_gen.CallOp):
    """`CallOp(function, arguments)`, or `CallOp(result types, name, arguments)`."""

    def __init__(self, first: Any, second: Any = (), third: Any = (), **options: Any) -> None:
        if isinstance(first, _func_gen.FuncOp):
            results = ir.FunctionType(first.function_type.value).results
            super().__init__(results, first.sym_name.value, second, **options)
        else:
            super().__init__(first, second, third, **options)


func = FuncOp.from_py_func


_shorthand.add_generated(globals(), _func_gen)
if TYPE_CHECKING:
    from ._func_gen import *  # type: ignore  # noqa: F401, F403
