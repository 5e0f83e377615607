"""The dialect from Python."""

from tally import ir
from tally.dialects import func, tally
from tally.passmanager import PassManager

with ir.Context(), ir.Location.unknown():
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):

        @func.func(tally.CounterType.get(9))
        def count(counter):
            idle = tally.add(counter, tally.StepAttr.get(0, "idle"))
            return tally.add(idle, tally.StepAttr.get(2, "pair"))

    PassManager.parse("builtin.module(drop-zero-steps)").run(module)
    add = count.func_op.entry_block.operations[0]
    assert isinstance(add, tally.AddOp) and add.step.reason == "pair"
    print(module)
