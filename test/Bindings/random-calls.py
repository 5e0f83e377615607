"""Makes random calls, most of them wrong. Each must work, or raise one of our exceptions."""
# RUN: %package_python %s 1 100000

import collections
import gc
import random
import sys
import warnings

from cairn import ir
from cairn.dialects import arith, cf, func, memref, scf
from cairn.passmanager import PassManager
from testing import SAMPLE

SOURCES = [
    SAMPLE,
    """
    func.func private @g(%n: index) -> index { return %n : index }
    func.func @h(%n: index, %x: f32) {
      %m = memref.alloc() : memref<4xf32>
      %k = call @g(%n) : (index) -> index
      affine.for %i = 0 to 4 {
        %j = affine.apply affine_map<(d) -> (3 - d)>(%i)
        affine.store %x, %m[%j] : memref<4xf32>
      }
      memref.dealloc %m : memref<4xf32>
      cf.br ^loop(%k : index)
    ^loop(%v: index):
      %c = arith.cmpi ult, %v, %n : index
      cf.cond_br %c, ^loop(%n : index), ^end
    ^dead:
      %d = arith.addi %v, %v : index
      cf.br ^loop(%d : index)
    ^end:
      return
    }
    """,
]
PIPELINES = [
    "canonicalize", "cse", "inline", "symbol-dce", "simplify-dead-alloc", "lower-affine",
    "convert-scf-to-cf", "lower-to-llvm", "loop-invariant-code-motion", "strip-debuginfo",
]
ATTRIBUTES = ["unit", "1 : i32", '"f"', "@g", "array<i32: 1, 0, 0>", "(i32) -> i32", "[{}]"]
NAMES = ["value", "sym_name", "callee", "function_type", "operandSegmentSizes", "map", "a.b"]
EXPECTED = (ir.MLIRError, RuntimeError, ValueError, IndexError, KeyError)

rng = random.Random(int(sys.argv[1]))
pools = collections.defaultdict(list)
counts = collections.Counter()
warnings.simplefilter("ignore", RuntimeWarning)


def keep(item):
    """Remembers a result, and forgets an old one."""
    if isinstance(item, (ir.OpView, ir.Module)):
        keep(item.operation)
    for kind in (ir.Operation, ir.Region, ir.Block, ir.Value, ir.InsertionPoint, ir.Listener):
        if isinstance(item, kind):
            pool = pools[kind]
            pool.append(item)
            if len(pool) > 24:
                forget(pool.pop(rng.randrange(len(pool))))


def forget(item):
    if isinstance(item, ir.Listener):
        item.detach()


def pick(kind):
    return rng.choice(pools[kind])


def op():
    return pick(ir.Operation)


def block():
    return pick(ir.Block)


def value():
    return pick(ir.Value)


def place():
    return rng.choice([False, pick(ir.InsertionPoint)])


def root():
    item = op()
    while item.parent:
        item = item.parent
    return item


def keep_parts(top):
    def visit(item):
        if rng.random() < 0.4:
            parts = [item, *item.results, *item.regions, *(b for r in item.regions for b in r)]
            keep(rng.choice(parts))

    top.operation.walk(visit)
    return top


def new_context():
    global context
    context = ir.Context()
    context.allow_unregistered_dialects = True


class Meddler(ir.Listener):
    """Looks at what it hears of, keeps it, and sometimes makes a call of its own."""

    def hear(self, *parts):
        counts["events"] += 1
        for part in parts:
            keep(part)
        if rng.random() < 0.1:
            step(may_raise=rng.random() < 0.2)

    op_erased = op_removed = op_inserted = op_moved = operand_changed = value_replaced = hear
    block_erased = block_inserted = block_moved = argument_erased = successor_changed = hear


def run_passes(target):
    passes = ",".join(rng.sample(PIPELINES, rng.randint(1, 3)))
    PassManager.parse(f"any({passes})", target.context).run(target)
    counts["pipelines"] += 1


def parse_and_transform():
    module = keep_parts(ir.Module.parse(rng.choice(SOURCES), context))
    with Meddler().attach(module):
        run_passes(module.operation)


def erase():
    victim, inside = op(), []
    victim.walk(inside.append)
    try:
        victim.erase()
    finally:
        # All of it goes, or none.
        assert {item.is_live for item in inside} == {victim.is_live}
    counts["erasures"] += 1


def check_identity():
    item = op()
    assert ir.Operation._CAPICreate(item._CAPIPtr) is item
    assert not item.block or any(other.operation is item for other in item.block)


def check_kept_alive():
    """Dropping the other references, and collecting, must not take an op's ancestors away."""
    item = op()
    if item.is_live and rng.random() < 0.05:
        pools[ir.Operation][:] = [item]
        gc.collect(0)
        assert item.is_live


def iterate():
    for item in block():
        keep(item)
        if rng.random() < 0.2:
            step()


def create():
    values = [value() for _ in range(rng.randint(0, 2))]
    types = [item.type for item in values]
    loc = ir.Location.unknown(context)
    return ir.Operation.create("test.op", types, values, regions=rng.randint(0, 1), loc=loc,
                               ip=place())


def backedge():
    edge = ir.Backedge(value().type)
    op().operands[0] = edge
    if rng.random() < 0.7:
        edge.set(value())
    return edge


def set_attribute():
    item = op()
    item.attributes[rng.choice(NAMES)] = ir.Attribute.parse(rng.choice(ATTRIBUTES), item.context)


def read_view():
    view = op().opview
    names = [name for name in dir(view) if name[0] != "_"]
    return getattr(view, rng.choice(names))


CALLS = [
    lambda: keep_parts(ir.Module.parse(rng.choice(SOURCES), context)),
    parse_and_transform, erase, erase, check_identity, check_kept_alive, iterate, create, backedge,
    set_attribute, read_view,
    lambda: run_passes(root()),
    lambda: run_passes(op()),
    lambda: arith.AddIOp(value(), value(), ip=place(), loc=op().location),
    lambda: memref.LoadOp(value(), [value()], ip=place(), loc=op().location),
    lambda: cf.BranchOp([value()], block(), ip=place(), loc=op().location),
    lambda: func.ReturnOp([value()], ip=place(), loc=op().location),
    lambda: scf.ForOp(value(), value(), value(), ip=place(), loc=op().location),
    lambda: op().clone(place()),
    lambda: op().move_before(op()),
    lambda: op().move_after(op()),
    lambda: op().detach_from_parent(),
    lambda: op().verify(),
    lambda: op().parent,
    lambda: op().block,
    lambda: op().operands[0],
    lambda: op().results[0],
    lambda: op().regions[0],
    lambda: op().operands.__setitem__(0, value()),
    lambda: op().successors.__setitem__(0, block()),
    lambda: op().attributes.pop(rng.choice(NAMES)),
    lambda: op().get_asm(use_local_scope=rng.random() < 0.5),
    lambda: op().walk(lambda item: step() if rng.random() < 0.1 else None),
    lambda: ir.SymbolTable(root().opview)["g"] if root().name == "builtin.module" else None,
    lambda: block().append(op()),
    lambda: block().append_to(pick(ir.Region)),
    lambda: block().erase(),
    lambda: block().create_after(value().type),
    lambda: block().erase_argument(0),
    lambda: block().arguments[0],
    lambda: block().predecessors,
    lambda: block().operations[-1],
    lambda: pick(ir.Region).blocks.append(),
    lambda: value().replace_all_uses_with(value()),
    lambda: value().set_type(value().type),
    lambda: value().owner,
    lambda: [keep(use.owner) for use in value().uses],
    lambda: ir.InsertionPoint(rng.choice([op, block])()),
    lambda: Meddler().attach(root()),
    lambda: forget(rng.choice(list(pools.values())).pop()),
    lambda: gc.collect(rng.choice([0] * 50 + [2])),
    lambda: new_context() if rng.random() < 0.05 else None,
]


def step(may_raise=False):
    counts["calls"] += 1
    call = rng.choice(CALLS)
    try:
        keep(call())
        counts["worked"] += 1
    except EXPECTED as error:
        counts[type(error).__name__] += 1
        if may_raise:
            error.is_on_purpose = True
            raise
    except TypeError as error:
        # Two picks of a root may differ.
        assert "symbol table" in str(error), error


def fail_on_unraisable(report):
    # A listener may hear of an op that the garbage collector erases, and then has no caller.
    if getattr(report.exc_value, "is_on_purpose", False):
        return
    counts["unraisable"] += 1
    sys.__unraisablehook__(report)


sys.unraisablehook = fail_on_unraisable
new_context()
while counts["calls"] < int(sys.argv[2]):
    step()
print(dict(counts))
assert not counts["unraisable"]
# The run must have been about more than stale handles.
for name in ("worked", "pipelines", "erasures", "events", "StaleHandleError", "MLIRError"):
    assert counts[name] > counts["calls"] // 500, name
