"""Listeners, diagnostics and backedges."""
# RUN: %package_python %s | FileCheck %s

import warnings

from cairn import ir
from cairn.passmanager import PassManager
from testing import SAMPLE, box, find, raises, run


class Printer(ir.Listener):
    """Prints every event."""

    def __getattribute__(self, name):
        if name.startswith("_") or name in ("attach", "detach"):
            return super().__getattribute__(name)
        return lambda *parts: print(name, *map(describe, parts))


def describe(part):
    if isinstance(part, ir.Operation):
        return part.name
    return type(part).__name__ if isinstance(part, (ir.Value, ir.Block)) else part


# CHECK-LABEL: TEST events
@run
def events():
    module = ir.Module.create()
    i32, f32, here = ir.IntegerType.get_signless(32), ir.F32Type.get(), ir.Location.name("here")
    (outer, block), (elsewhere, _) = box(), box()
    with Printer().attach(module):
        # CHECK-NEXT: op_inserted test.box
        module.body.append(outer)
        # CHECK-NEXT: argument_inserted BlockArgument
        # CHECK-NEXT: argument_location_changed BlockArgument loc(unknown)
        argument = block.add_argument(i32)
        argument.set_location(here)
        # CHECK-NEXT: op_inserted test.a
        # CHECK-NEXT: op_inserted test.b
        with ir.InsertionPoint(block):
            a = ir.Operation.create("test.a", [i32])
            b = ir.Operation.create("test.b", operands=[argument], successors=[block])
        # CHECK-NEXT: value_replaced BlockArgument OpResult
        # CHECK-NEXT: operand_changed test.b 0 BlockArgument
        # CHECK-NEXT: argument_erased BlockArgument
        argument.replace_all_uses_with(a.result)
        block.erase_argument(0)
        # CHECK-NEXT: attribute_changed test.a x None
        # CHECK-NEXT: attribute_changed test.a x unit
        a.attributes["x"] = ir.UnitAttr.get()
        del a.attributes["x"]
        # CHECK-NEXT: type_changed OpResult i32
        # CHECK-NEXT: location_changed test.a loc(unknown)
        # CHECK-NEXT: operands_resized test.b 0
        a.result.set_type(f32)
        a.location = here
        b.operands = []
        # CHECK-NEXT: block_inserted Block
        # CHECK-NEXT: successor_changed test.b 0 Block
        # CHECK-NEXT: block_moved Block
        second = b.successors[0] = block.create_after()
        block.append_to(block.region)
        # CHECK-NEXT: op_moved test.a Block
        # CHECK-NEXT: op_removed test.a
        # CHECK-NEXT: op_erased test.b
        a.move_after(b)
        a.detach_from_parent()
        b.erase()
        # CHECK-NEXT: block_removed Block
        # CHECK-NEXT: block_erased Block
        second.append_to(elsewhere.regions[0])
        block.erase()
    outer.erase()


# CHECK-NEXT: TEST hears_passes
# CHECK-NEXT: op_erased arith.muli
@run
def hears_passes():
    module = ir.Module.parse(SAMPLE)
    with Printer().attach(find(module, "func.func")):
        PassManager.parse("builtin.module(func.func(cse))").run(module)
    with raises(ValueError, "not isolated"):
        Printer().attach(find(module, "scf.if"))


class OnErase(ir.Listener):
    def __init__(self, action):
        self.op_erased = action


@run
def exceptions_propagate():
    module = ir.Module.parse(SAMPLE + SAMPLE.replace("@f", "@g"))
    calls = []

    def fail(op):
        calls.append(str(op))
        raise KeyError("from the listener")

    with OnErase(fail).attach(module), raises(KeyError, "from the listener"):
        PassManager.parse("any(cse)").run(module)
    assert len(calls) == 1 and "arith.muli" in calls[0]
    assert module.operation.verify() and "muli" not in str(module)


@run
def changing_raises():
    module = ir.Module.parse(SAMPLE)
    function = module.body.operations[0]
    for change in (
        lambda op: op.erase(),
        lambda op: op.clone(),
        lambda op: op.attributes.update(a=ir.UnitAttr.get()),
        lambda op: op.block.create_after(),
        lambda op: ir.Operation.create("test.op"),
        lambda op: PassManager.parse("any(cse)").run(module),
        lambda op: listener.detach(),
    ):
        before = str(module)
        extra = ir.Operation.create("test.op", ip=ir.InsertionPoint.at_block_begin(
            function.entry_block))
        with OnErase(change).attach(module) as listener, raises(RuntimeError, "may only read"):
            extra.erase()
        assert str(module) == before


@run
def dropping_an_op_in_a_listener():
    module = ir.Module.parse(SAMPLE)
    held = [ir.Operation.create("test.use", operands=[find(module, "arith.addi")])]
    with OnErase(lambda op: held.clear()).attach(module):
        find(module, "arith.muli").erase()
    module.body.operations[0].erase()


# CHECK-LABEL: TEST diagnostics
# CHECK-NEXT: the text is not valid IR:
# CHECK-NEXT: error: "in.mlir":2:1: redefinition of symbol 'f'
# CHECK-NEXT:  note: "in.mlir":1:1: first defined here
# CHECK-NEXT: inner ERROR loc("a":1:2) oops
# CHECK-NEXT: outer oops
@run
def diagnostics():
    try:
        ir.Module.parse("func.func private @f()\n" * 2, source_name="in.mlir")
    except ir.MLIRError as error:
        print(error)
        assert error.error_diagnostics[0].notes[0].location.start_line == 1

    context, place = ir.Context.current, ir.Location.file("a", 1, 2)
    with context.attach_diagnostic_handler(lambda d: print("outer", d) or True) as outer:
        with context.attach_diagnostic_handler(
            lambda d: print("inner", d.severity.name, d.location, d.message)
        ):
            place.emit_error("oops")
        with context.attach_diagnostic_handler(lambda d: 1 / 0), raises(ZeroDivisionError):
            place.emit_error("oops")
    assert not outer.attached


# CHECK-LABEL: TEST backedges
# CHECK:      "test.reg"(<<value from elsewhere>>)
# CHECK:      %0 = "test.reg"(%1) : (i8) -> i8
# CHECK-NEXT: %1 = "test.inc"(%0) : (i8) -> i8
@run
def backedges():
    module, i8 = ir.Module.create(), ir.IntegerType.get_signless(8)
    with ir.InsertionPoint(module.body):
        edge = ir.Backedge(i8, ir.Location.file("design.py", 7, 3))
        state = ir.Operation.create("test.reg", [i8], [edge])
        following = ir.Operation.create("test.inc", [i8], [state])
        wrong = ir.Operation.create("test.other", [ir.F32Type.get()], ip=False)
    with raises(ir.MLIRError, '"design.py":7:3: this backedge was never set'):
        module.operation.verify()
    print(module)
    with raises(ValueError, "has type"):
        edge.set(wrong)
    with raises(ValueError, "itself"):
        edge.set(edge)
    edge.set(following.result)
    assert module.operation.verify()
    print(module)
    with raises(ir.StaleHandleError):
        edge.set(following)

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        del edge
        ir.Backedge(i8, ir.Location.file("design.py", 9, 1))
    assert [str(item.message) for item in caught] == [
        'loc("design.py":9:1): this backedge was never set'
    ]
