"""What the tests of the Python package share."""

import contextlib

from cairn import ir

SAMPLE = """
func.func @f(%a: i32, %c: i1) -> i32 {
  %dead = arith.muli %a, %a : i32
  %r = scf.if %c -> i32 {
    %inner = arith.addi %a, %a : i32
    scf.yield %inner : i32
  } else {
    scf.yield %a : i32
  }
  return %r : i32
}
"""


def run(test):
    """Runs a test at once, in a context of its own, after a line for CHECK-LABEL."""
    print("TEST", test.__name__)
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        test()


@contextlib.contextmanager
def raises(kind, text=""):
    try:
        yield
    except kind as error:
        assert text in str(error), f"{text!r} is not in {str(error)!r}"
    else:
        raise AssertionError(f"no {kind.__name__} was raised")


def find(root, name):
    found = []
    root.operation.walk(lambda op: found.append(op) if op.name == name else None)
    return found[0].opview


def box(**options):
    """An unregistered op with one empty block, and that block."""
    op = ir.Operation.create("test.box", regions=1, **options)
    return op, op.regions[0].blocks.append()
