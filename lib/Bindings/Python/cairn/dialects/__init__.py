"""A module for each dialect, generated from its definition; and the loading of more."""

from __future__ import annotations

import os
from pathlib import Path
from types import ModuleType

from .. import _native as _c
from ..ir import Context
from ..ir._classes import classes_in
from ..ir._context import resolve_context
from ..ir._diagnostics import capturing_errors

__all__ = ["load", "loads"]


def load(path: str | os.PathLike[str], context: Context | None = None) -> ModuleType:
    """Loads a dialect's JSON or YAML file into a context, and returns a module of its classes."""
    return loads(Path(path).read_bytes(), context, source_name=os.fspath(path))


def loads(
    text: str | bytes, context: Context | None = None, *, source_name: str = "-"
) -> ModuleType:
    """As `load`, from the text of the file."""
    context = resolve_context(context)
    with capturing_errors(context):
        name = _c.cairnContextLoadDialect(context, text, source_name)
    module = ModuleType(f"{__name__}.{name}")
    module.__package__ = __name__
    # The generator lets no text of a definition become code.
    source = _c.cairnContextPrintPythonModule(context, name)
    exec(compile(source, f"<dialect {name}>", "exec"), module.__dict__)
    context._classes.update(classes_in(module))
    return module
