import sys

from cairn import ir
from testing import SAMPLE, find, raises

sys.path.insert(0, ".")
import outside  # noqa: E402

module = ir.Module.parse(SAMPLE, outside.new_context())
function, dead = find(module, "func.func"), find(module, "arith.muli")
assert outside.parent(dead) is function.operation
assert outside.parent(module) is None
assert outside.type_of(dead.result).width == 32
assert outside.clone(function).verify()

assert outside.erase(dead) and not dead.is_live
with raises(ir.StaleHandleError):
    outside.parent(dead)
with raises(TypeError, "cairn.ir.Operation"):
    outside.parent(function.entry_block)
