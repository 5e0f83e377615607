"""Finds the class for an op, a type or an attribute that a dialect defines."""

from __future__ import annotations

import importlib
import importlib.util
from types import ModuleType
from typing import Any, TypeVar

from ._context import PACKAGE, Context

C = TypeVar("C", bound=type)

# By kind of handle and full name. A context has a table of its own for the dialects that it loads.
_classes: dict[tuple[str, str], type] = {}
_searched: set[str] = set()


def classes_in(module: ModuleType) -> dict[tuple[str, str], type]:
    found: dict[tuple[str, str], type] = {}
    for name in module.__all__:
        item = getattr(module, name)
        if hasattr(item, "OPERATION_NAME"):
            found["Operation", item.OPERATION_NAME] = item
        elif hasattr(item, "NODE_NAME"):
            found[item._KIND, item.NODE_NAME] = item
    return found


def _search(dialect: str) -> None:
    module = f"{PACKAGE}.dialects.{dialect.lower()}"
    if dialect.isidentifier() and dialect[0] != "_" and importlib.util.find_spec(module):
        for key, item in classes_in(importlib.import_module(module)).items():
            _classes.setdefault(key, item)
    _searched.add(dialect)


def find_class(context: Context, kind: str, name: str, default: type) -> Any:
    """Imports the dialect's module, if the package has one."""
    if (dialect := name.partition(".")[0]) not in _searched:
        _search(dialect)
    return _classes.get((kind, name)) or context._classes.get((kind, name), default)


def register_operation(cls: C) -> C:
    """Makes a subclass of `OpView` the class for the ops named by its `OPERATION_NAME`."""
    _classes["Operation", getattr(cls, "OPERATION_NAME")] = cls
    return cls
