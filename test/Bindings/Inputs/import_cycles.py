"""Exits 1 if the modules of the package in the given folder import each other in a circle."""

import ast
import graphlib
import sys
from importlib.util import resolve_name
from pathlib import Path


def run_time_nodes(node):
    yield node
    is_for_typing = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if is_for_typing else ast.iter_child_nodes(node):
        yield from run_time_nodes(child)


def imports_of(path, package, modules):
    for node in run_time_nodes(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{source}.{alias.name}"
                yield submodule if submodule in modules else source


root = Path(sys.argv[1])
modules = {}
for path in [*root.rglob("*.pyi"), *root.rglob("*.py")]:
    parts = path.relative_to(root.parent).with_suffix("").parts
    modules[".".join(parts).removesuffix(".__init__")] = (path, ".".join(parts[:-1]))
assert modules, f"no modules in {root}"

graph = {name: set(imports_of(*place, modules)) for name, place in modules.items()}
try:
    graphlib.TopologicalSorter(graph).prepare()
except graphlib.CycleError as error:
    sys.exit("import cycle: " + " -> ".join(reversed(error.args[1])))
