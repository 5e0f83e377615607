"""One object for each op, and no handle that dangles."""
# RUN: %package_python %s

import copy
import gc
import pickle
import weakref

from cairn import ir
from cairn.dialects import arith
from cairn.passmanager import PassManager
from testing import SAMPLE, box, find, raises, run

# Lifetimes must not depend on the collector of cycles.
gc.disable()


@run
def identity():
    module = ir.Module.parse(SAMPLE)
    add = find(module, "arith.addi")
    assert type(add) is arith.AddIOp
    assert add is add.block.operations[0] is add.result.owner is add.operation.opview
    assert sum(use.owner is add for use in add.lhs.uses) == 2
    assert add == add.operation and hash(add) == hash(add.operation)
    assert ir.Operation._CAPICreate(add._CAPIPtr) is add.operation
    assert ir.OpView._CAPICreate(add._CAPIPtr) is add
    assert ir.Module._CAPICreate(module._CAPIPtr) is module
    for handle in (module.context, add.block, add.block.region, add.result, PassManager()):
        assert type(handle)._CAPICreate(handle._CAPIPtr) is handle
        with raises(TypeError):
            pickle.dumps(handle)
    for node in (add.result.type, add.overflowFlags, add.location, ir.AffineMap.get_identity(1)):
        assert type(node)._CAPICreate(node._CAPIPtr) == node
    assert '"cairn.ir.Operation._CAPIPtr"' in repr(add._CAPIPtr)
    with raises(TypeError, "capsule"):
        ir.Value._CAPICreate(add._CAPIPtr)
    with raises(TypeError):
        copy.copy(add.operation)


def uses_of_handles(add):
    """For each kind of handle in or around `add`, something that uses it."""
    block, result, operation = add.block, add.result, add.operation
    region, operands, attributes = block.region, add.operands, add.attributes
    argument = add.lhs
    ops, blocks, uses, ended = iter(block), iter(region), result.uses, iter(block)
    list(ended)
    before, at_end = ir.InsertionPoint(add), ir.InsertionPoint(block)
    return [
        lambda: add.lhs, lambda: operation.name, lambda: str(add), add.erase, add.verify,
        lambda: add._CAPIPtr, lambda: result.type, lambda: argument.owner, lambda: block.owner,
        lambda: region.blocks, lambda: operands[0], lambda: len(attributes), lambda: next(ops),
        lambda: next(blocks), lambda: next(uses), lambda: next(ended), at_end.__enter__,
        lambda: ir.Operation.create("test.op", ip=before),
        lambda: ir.Operation.create("test.op", ip=at_end), lambda: arith.addi(result, result),
    ]


@run
def erasing_invalidates_all_inside():
    module = ir.Module.parse(SAMPLE)
    uses = uses_of_handles(find(module, "arith.addi"))
    module.body.operations[0].erase()
    # The same IR again takes the same addresses.
    again = [ir.Module.parse(SAMPLE) for _ in range(3)]
    for use in uses:
        with raises(ir.StaleHandleError):
            use()
    assert all(other.operation.verify() for other in again)


@run
def so_does_a_pass():
    module = ir.Module.parse(SAMPLE.replace("func.func", "func.func private"))
    dead, add = find(module, "arith.muli"), find(module, "arith.addi")
    PassManager.parse("builtin.module(cse)").run(module.operation)
    assert not dead.is_live and add.is_live
    assert "erased" in repr(dead.operation)
    uses = uses_of_handles(add)
    PassManager.parse("builtin.module(symbol-dce)").run(module.operation)
    for use in uses:
        with raises(ir.StaleHandleError):
            use()


@run
def an_op_with_uses_stays():
    module = ir.Module.parse(SAMPLE)
    before = str(module)
    with raises(RuntimeError, "still used by 'func.return'"):
        find(module, "scf.if").erase()
    assert str(module) == before

    # The use may be of something deep inside.
    user = ir.Operation.create("test.use", operands=[find(module, "arith.addi")])
    with raises(RuntimeError, "still used by 'test.use'"):
        module.body.operations[0].erase()
    assert str(module) == before
    del user
    module.body.operations[0].erase()


@run
def erasing_while_iterating():
    module = ir.Module.parse('"t.a"() : () -> ()\n' * 4)
    for op in module.body:
        op.erase()
    assert len(module.body.operations) == 0


def a_child_keeps_its_parent_and_context():
    context = ir.Context()
    value = find(ir.Module.parse(SAMPLE, context), "arith.addi").result
    watch = weakref.ref(context)
    del context
    assert value.owner.parent.parent.parent.verify()
    del value
    assert watch() is None


a_child_keeps_its_parent_and_context()


class Erasures(ir.Listener):
    count = 0

    def op_erased(self, op):
        self.count += 1


@run
def a_detached_op_is_freed_once():
    # By being dropped; by being erased and then dropped; and with the tree that it was put in.
    function = ir.Module.parse(SAMPLE).body.operations[0].detach_from_parent()
    erasures = Erasures().attach(function)
    del function
    assert erasures.count == 1

    function = ir.Operation.parse(SAMPLE)
    erasures.attach(function)
    function.erase()
    del function
    assert erasures.count == 2

    function, module = ir.Operation.parse(SAMPLE), ir.Module.create()
    erasures.attach(function)
    module.body.append(function)
    del function
    assert erasures.count == 2
    del module
    assert erasures.count == 3


@run
def ownership_follows_moves():
    first, (outer, block) = ir.Module.parse(SAMPLE), box()
    value = find(first, "arith.addi").result
    block.append(first.body.operations[0])
    watch_first, watch_outer = weakref.ref(first.operation), weakref.ref(outer)
    del first, outer, block
    assert watch_first() is None and watch_outer() is value.owner.parent.parent.parent

    other, _ = box()
    watch_other = weakref.ref(other)
    value.owner.parent.parent.block.append_to(other.regions[0])
    del other, _
    assert watch_outer() is None and watch_other() is not None and value.is_live


@run
def a_dropped_op_waits_for_its_users():
    module = ir.Module.parse(SAMPLE)
    argument = module.body.operations[0].arguments[0]
    user = arith.addi(arith.addi(argument, argument), argument)
    assert user.owner.lhs.owner.name == "arith.addi"
    with raises(RuntimeError, "still used"):
        PassManager.parse("any(cse)").run(module)
    del user
    PassManager.parse("any(cse)").run(module)


@run
def contexts_do_not_mix():
    module, other = ir.Module.parse(SAMPLE), ir.Module.parse(SAMPLE, ir.Context())
    add, foreign = find(module, "arith.addi"), find(other, "arith.addi")
    for mix in (
        lambda: add.move_before(foreign),
        lambda: add.operands.__setitem__(0, foreign.lhs),
        lambda: add.attributes.__setitem__("a", foreign.overflowFlags),
        lambda: arith.addi(add, foreign),
        lambda: ir.TupleType.get_tuple([foreign.result.type]),
        lambda: PassManager().run(other),
    ):
        with raises(ValueError, "different contexts"):
            mix()
    assert str(module) == str(other)


@run
def misuse():
    outer, block = box()
    with raises(ValueError, "into itself"):
        block.append(outer)
    with raises(TypeError, "expected Value"):
        ir.Operation.create("test.op", operands=[ir.IndexType.get()])
    with raises(TypeError, "expected Type"):
        ir.Operation.create("test.op", results=[ir.UnitAttr.get()])
    with raises(TypeError):
        ir.Operation()
    with raises(ValueError, "deeper than 1000"):
        for _ in range(1001):
            block = box(ip=ir.InsertionPoint(block))[1]
    assert str(outer).count("test.box") == 1001
