"""Pipelines of passes."""

from __future__ import annotations

import sys

from . import _native as _c
from .ir import Context, Module, Operation, OpView
from .ir._context import Handle, resolve_context
from .ir._diagnostics import capturing_errors
from .ir._tracked import call_when_unused

__all__ = ["PassManager"]


class PassManager(Handle):
    """Pipelines are spelt as for `--pass-pipeline`."""

    _KIND = "PassManager"
    _MODULE = "passmanager"

    def __new__(cls, anchor_op: str = "any", context: Context | None = None) -> PassManager:
        return _c.cairnPassManagerCreate(resolve_context(context), anchor_op)

    def __init__(self, anchor_op: str = "any", context: Context | None = None) -> None:
        """An empty pipeline for the ops of that name."""

    @staticmethod
    def parse(pipeline: str, context: Context | None = None) -> PassManager:
        return _c.cairnPassManagerParse(resolve_context(context), pipeline)

    def add(self, pipeline: str) -> None:
        _c.cairnPassManagerAdd(self, pipeline)

    def enable_verifier(self, enable: bool) -> None:
        """Whether to verify after each pass, or only at the end."""
        _c.cairnPassManagerSetVerifyEach(self, enable)

    def enable_ir_printing(
        self, print_before_all: bool = False, print_after_all: bool = True
    ) -> None:
        _c.cairnPassManagerSetPrintBeforeAll(self, print_before_all)
        _c.cairnPassManagerSetPrintAfterAll(self, print_after_all)

    def run(self, operation: Operation | OpView | Module) -> None:
        """Handles to what the passes erase go stale. All others stay valid."""
        with capturing_errors(self._context):
            call_when_unused(self._context, _c.cairnPassManagerRun, self, operation)

    def __str__(self) -> str:
        return _c.cairnPassManagerPrint(self)

    def __del__(self) -> None:
        if not sys.is_finalizing():
            _c.cairnPassManagerDestroy(self)


def _wrap(context: Context, id: int, *unused: int) -> PassManager:
    # These ids are a series of their own.
    manager = context._objects.get(-id)
    if manager is None:
        manager = context._objects[-id] = PassManager._new(context, id)
    return manager


_c.register_class("PassManager", PassManager, _wrap)
