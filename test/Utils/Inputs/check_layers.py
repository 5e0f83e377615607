"""Prints each line of a source tree that breaks the layering, and then fails."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
# A part of the dialects, such as lib/Dialect/*/Lowering, is a layer named "Dialect/Lowering".
layers = [
    folder or f"Dialect/{part}"
    for folder, part in re.findall(
        r"add_subdirectory\((\w+)|cairn_add_dialect_layer\((\w+)",
        (root / "lib/CMakeLists.txt").read_text(),
    )
]
dialects = {
    name
    for path in root.glob("td/*.td")
    for name in re.findall(r'(?m)^def \w+ : Dialect<"(\w+)">', path.read_text())
} - {"builtin"}
assert dialects

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
DIALECT_HEADER = re.compile(r"(?:cairn/)?Dialect/(?!Builtin/)(\w+)/")
STRING_OR_COMMENT = re.compile(r"""'(?:\\.|[^'\\\n])'|"(?:\\.|[^"\\\n])*"|(//.*|/\*(?s:.*?)\*/)""")
# As a C++ namespace, where `llvm::` is LLVM itself; as the prefix of a name in the IR; or alone
# in a string, unless that is also a keyword of the builtin types.
NAMES_DIALECT = re.compile(
    r'\b({namespaces})::|["\'!#`]({names})\.(?!\w+\(\))|"({plain})"'.format(
        namespaces="|".join(dialects - {"llvm"} | {"LLVM"}),
        names="|".join(dialects),
        plain="|".join(dialects - {"complex", "index", "memref", "tensor", "vector"}),
    )
)


def is_public(header):
    return header.startswith(("cairn/", "cairn-c/"))


def layer_of(header):
    """The layer of a file that is named as an #include names it, if it is in one."""
    if header.startswith("cairn-c/"):
        return "CAPI"
    folder, *rest = header.removeprefix("cairn/").split("/")
    if folder == "Dialect" and len(rest) > 2 and rest[1] != "IR":
        folder = f"Dialect/{rest[1]}"
    return folder if folder in layers else None


def include_fault(path, layer, header):
    if ".." in header.split("/"):
        return "is relative"
    other = layer_of(header)
    if path.is_relative_to(root / "include") and not is_public(header):
        if other or (root / "lib" / header).exists():
            return "is private"
    if other and layers.index(other) > layers.index(layer):
        return f"is from {other}, which comes after {layer}"
    return None


def is_dialect_free(path, layer):
    drivers = (root / "lib/Conversion/Driver", root / "include/cairn/Conversion")
    return layers.index(layer) <= layers.index("Pass") or path.parent in drivers


def faults(path, layer):
    code = STRING_OR_COMMENT.sub(
        lambda match: "\n" * match[1].count("\n") if match[1] else match[0], path.read_text()
    )
    for number, line in enumerate(code.split("\n"), 1):
        if include := INCLUDE.match(line):
            if fault := include_fault(path, layer, include[1]):
                yield number, f"{include[1]} {fault}"
            elif is_dialect_free(path, layer) and (used := DIALECT_HEADER.match(include[1])):
                yield number, f"{layer} includes the dialect {used[1]}"
        elif is_dialect_free(path, layer):
            if named := NAMES_DIALECT.search(line):
                yield number, f"{layer} names the dialect {named[named.lastindex]}"


found = []
for top in (root / "include", root / "lib"):
    for path in sorted(top.glob("*/**/*")):
        if path.suffix not in (".c", ".cpp", ".h", ".inc"):
            continue
        layer = layer_of(path.relative_to(top).as_posix())
        for number, fault in faults(path, layer) if layer else [(1, "this is in no layer")]:
            found.append(f"{path.relative_to(root)}:{number}: {fault}")
sys.exit("\n".join(found) or None)
