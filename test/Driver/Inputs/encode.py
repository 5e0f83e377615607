"""Writes the inputs of encodings.test into the current folder."""

from pathlib import Path

TEXT = '// A comment.\n\nfunc.func private @f() attributes {note = "caf\u00e9"}\n'
WINDOWS = TEXT.replace("\n", "\r\n")

FILES = {
    "clean": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": WINDOWS.encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf16le": ("\ufeff" + WINDOWS).encode("utf-16-le"),
    "utf16be": ("\ufeff" + WINDOWS).encode("utf-16-be"),
    "utf16-unmarked": WINDOWS.encode("utf-16-le"),
    "no-last-newline": TEXT.rstrip().encode(),
    "non-breaking": TEXT.replace(" ", "\u00a0").encode(),
    "utf16-cut": TEXT.encode("utf-16")[:-1],
    "bytecode": b"ML\xefR\x0d",
    "bitcode": b"BC\xc0\xde\x35",
    "gzip": b"\x1f\x8b\x08\x00",
    "nul": b"module {\n  \0}\n",
    "module.ll": b"; ModuleID = 'a.c'\n",
    "function.ll": b"\ndefine void @f() {\n  ret void\n}\n",
}

for name, contents in FILES.items():
    Path(name).write_bytes(contents)
