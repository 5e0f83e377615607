# The C API, under its own names. Call.h says how its arguments and results are converted.

from typing import Any


def __getattr__(name: str) -> Any: ...
