"""The generated classes, those of a loaded dialect, and symbol tables."""
# RUN: cairn-tblgen --gen-yaml -I %root/td %root/test/Examples/Pool/Pool.td -o %t.yaml
# RUN: %package_python %s %t.yaml | FileCheck %s

import importlib
import json
import pkgutil
import sys

from cairn import dialects, ir
from cairn.dialects import affine, arith, builtin, cf, func, llvm, memref, scf
from cairn.passmanager import PassManager
from testing import SAMPLE, find, raises, run


# CHECK-LABEL: TEST building
# CHECK:      func.func @sum(%arg0: memref<?xf32>) -> f32 {
# CHECK:        scf.for %{{.*}} iter_args(%[[ACC:.*]] = %cst) -> (f32) {
# CHECK-NEXT:     %[[X:.*]] = memref.load %arg0[%arg1]
# CHECK-NEXT:     arith.addf %[[ACC]], %[[X]] fastmath<nnan,nsz> : f32
# CHECK:      func.func private @main(%arg0: index) {
# CHECK-NEXT:   %alloc = memref.alloc(%arg0) {alignment = 64 : i64} : memref<?xf32>
# CHECK-NEXT:   call @sum(%alloc)
# CHECK-NEXT:   arith.cmpi ult, %arg0, %arg0 : index
# CHECK-NEXT:   scf.if
# CHECK:        cf.cond_br %1, ^bb1(%0 : f32), ^bb2
@run
def building():
    module = builtin.ModuleOp()
    f32, index = ir.F32Type.get(), ir.IndexType.get()
    buffer = ir.MemRefType.get([ir.ShapedType.get_dynamic_size()], f32)
    with ir.InsertionPoint(module.body):

        @func.FuncOp.from_py_func(buffer)
        def sum(values):
            size = memref.dim(values, arith.constant(index, 0))
            for i, so_far, total in scf.for_(size, iter_args=[arith.constant(f32, 0)]):
                flags = arith.FastMathFlags.nnan | arith.FastMathFlags.nsz
                scf.yield_([arith.addf(so_far, memref.load(values, [i]), fastmath=flags)])
            return total

        main = func.FuncOp("main", ([index], []), visibility="private")
    entry = main.add_entry_block()
    then, otherwise = main.body.blocks.append(f32), main.body.blocks.append()
    with ir.InsertionPoint(entry):
        size = main.arguments[0]
        alloc = memref.AllocOp(buffer, [size], [], alignment=64)
        total = sum(alloc)
        less = arith.CmpIOp(arith.CmpIPredicate.ult, size, size)
        with ir.InsertionPoint(scf.IfOp(less).then_block):
            scf.YieldOp([])
        branch = cf.CondBranchOp(less, [total], [], then, otherwise)
        with raises(IndexError, "terminator"):
            func.ReturnOp([])
    for block in (then, otherwise):
        func.ReturnOp([], ip=ir.InsertionPoint(block))
    assert module.verify()
    print(module)

    assert alloc.dynamicSizes == [size] and alloc.symbolOperands == []
    assert alloc.memref.type == buffer
    assert branch.trueOperands == [total] and branch.falseDest is otherwise
    assert entry.successors == [then, otherwise] and then.predecessors == [entry]
    assert less.predicate.value == arith.CmpIPredicate.ult
    assert main.name.value == "main" and main.operation.name == "func.func"
    main.no_inline, alloc.alignment = True, None
    assert main.no_inline is True and "alignment" not in alloc.attributes
    del alloc.attributes["operandSegmentSizes"]
    with raises(ValueError, "do not fit"):
        alloc.dynamicSizes
    assert '"memref.alloc"' in str(module)
    with raises(ValueError, "has no op"):
        ir.Operation.create("arith.nope")
    with raises(ValueError, "cannot be inferred"):
        ir.Operation.create("arith.addi", infer_type=True)


# CHECK-LABEL: TEST affine_loops
# CHECK:      affine.for %[[I:.*]] = 0 to #{{.*}}(%arg1) step 2 {
# CHECK-NEXT:   %[[J:.*]] = affine.apply #{{.*}}(%[[I]])
# CHECK-NEXT:   affine.if #{{.*}}(%[[J]]) {
# CHECK-NEXT:     %[[X:.*]] = affine.load %arg0[%[[J]]]
# CHECK-NEXT:     affine.store %[[X]], %arg0[%[[I]] + 1]
@run
def affine_loops():
    module, f32, d0 = ir.Module.create(), ir.F32Type.get(), ir.AffineDimExpr.get(0)
    following = ir.AffineMap.get(1, 0, [d0 + 1])
    with ir.InsertionPoint(module.body):

        @func.func(ir.MemRefType.get([8], f32), ir.IndexType.get())
        def shift(buffer, size):
            for i in affine.for_(0, size, 2):
                j = affine.apply(following, [i])
                positive = ir.IntegerSet.get(1, 0, [d0], [False])
                branch = affine.AffineIfOp(positive, cond_operands=[j])
                with ir.InsertionPoint(branch.then_block):
                    x = affine.load(f32, buffer, [j], ir.AffineMap.get_identity(1))
                    affine.store(x, buffer, [i], following)
                    affine.yield_([])
                affine.yield_([])

    assert module.operation.verify()
    print(module)
    loop = find(ir.Module.parse(str(module)), "affine.for")
    assert isinstance(loop, affine.AffineForOp) and loop.induction_variable.owner is loop.body


@run
def nodes():
    array = llvm.ArrayType.get(llvm.PointerType.get(1), 4)
    assert array == ir.Type.parse("!llvm.array<4 x ptr<1>>") and type(array) is llvm.ArrayType
    assert array.size == 4 and array.element_type.address_space == 1
    assert llvm.ArrayType.isinstance(array) and not llvm.PointerType.isinstance(array)
    assert ir.Attribute.parse("#arith.fastmath<nnan>").value == arith.FastMathFlags.nnan
    with raises(ValueError):
        llvm.PointerType(array)


@run
def every_op_has_a_class():
    context, count = ir.Context.current, 0
    for found in pkgutil.iter_modules(dialects.__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"cairn.dialects.{found.name}")
            for item in map(module.__dict__.get, module.__all__):
                if name := getattr(item, "OPERATION_NAME", None):
                    assert context.is_registered_operation(name)
                    op = ir.Operation.create(name)
                    assert isinstance(op.opview, item)
                    # With no parts most are invalid, which must not trouble the printer.
                    assert name.partition(".")[2] in str(op)
                    count += 1
    assert count > 250


# CHECK-LABEL: TEST loading
# CHECK:      %buffer = pool.alloc %arg0 fill zeros {tag = #pool.tag<"me", 2>} : !pool.arena<64>
# CHECK-NEXT: pool.free %buffer
@run
def loading():
    pool = dialects.load(sys.argv[1])
    module, arena = ir.Module.create(), pool.ArenaType.get(64)
    with ir.InsertionPoint(module.body):

        @func.func(arena)
        def use(memory):
            tag = pool.TagAttr.get("me", 2)
            assert (tag.owner, tag.rank, arena.bytes) == ("me", 2, 64)
            buffer = ir.Type.parse("memref<4xi8>")
            pool.free(pool.alloc(buffer, memory, fill=pool.Fill.zeros, tag=tag))

    print(module)
    assert type(find(module, "pool.alloc")) is pool.AllocOp
    assert type(find(module, "pool.alloc").arena.type) is pool.ArenaType
    PassManager.parse("any(simplify-dead-alloc)").run(module)
    assert "pool.alloc" not in str(module)

    with raises(ValueError, "must be"):
        pool.ArenaType.get(0)
    with raises(ValueError, "no loaded dialect"):
        pool.ArenaType.get(1, ir.Context())
    with raises(Exception, "pool"):
        dialects.load(sys.argv[1])
    with raises(ir.MLIRError, '"bad.json":1:'):
        dialects.loads('{"format": 1}', source_name="bad.json")


@run
def loading_after_use():
    early = ir.Operation.create("pool.free")
    pool = dialects.load(sys.argv[1])
    buffer = ir.Operation.create("test.op", [ir.Type.parse("memref<4xi8>")])
    assert pool.free(buffer).has_trait("KnownEffects") and not early.has_trait("KnownEffects")


@run
def text_in_a_definition_stays_text():
    summary = '"""\\"\n\0 é'
    anything = {"summary": "any"}
    op = {
        "name": "odd.class",
        "class": "None",
        "summary": summary,
        "operands": [{"name": name, "constraint": anything} for name in ("lambda", "loc", "_ir")],
    }
    odd = dialects.loads(json.dumps(
        {"format": "cairn-dialect", "version": 1, "dialect": {"name": "odd", "ops": [op]}}
    ))
    value = ir.Operation.create("test.op", [ir.IndexType.get()]).result
    made = odd.class_(value, value, value)
    assert odd.None_.__doc__ == summary and made.lambda_ == made.loc_ == made.x_ir == value


@run
def symbols():
    user = "func.func @g() { %f = constant @f : (i32, i1) -> i32 return }"
    module = ir.Module.parse(SAMPLE + user)
    table = ir.SymbolTable(module.operation)
    assert table["f"] is module.body.operations[0] and "h" not in table
    name = table.insert(table["f"].clone()).value
    assert name != "f" and table[name] is module.body.operations[-1]
    ir.SymbolTable.replace_all_symbol_uses("f", name, module.operation)
    del table["f"]
    ir.SymbolTable.set_visibility(table[name], "private")
    assert table[name].visibility.value == "private" and module.operation.verify()
    with raises(KeyError):
        table["f"]
    seen = []
    ir.SymbolTable.walk_symbol_tables(module.operation, False, lambda *args: seen.append(args))
    assert seen == [(module.operation, True)]


@run
def walking_and_printing():
    module, names = ir.Module.parse(SAMPLE), []

    def visit(op):
        names.append(op.name)
        return ir.WalkResult.SKIP if op.name == "scf.if" else ir.WalkResult.ADVANCE

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    assert names == ["builtin.module", "func.func", "arith.muli", "scf.if", "func.return"]
    with raises(ZeroDivisionError):
        module.operation.walk(lambda op: 1 / 0)
    assert module.operation.get_asm(print_generic_op_form=True).startswith('"builtin.module"')
    assert 'loc("-":2:1)' in module.operation.get_asm(enable_debug_info=True, use_local_scope=True)
    assert find(module, "scf.if").get_asm(binary=True, skip_regions=True).count(b"yield") == 0
    # A callback may erase the tree that is being walked.
    module.operation.walk(lambda op: module.body.operations[0].erase() if op.name == "arith.muli"
                          else names.append(op.name))
    assert names[-2:] == ["func.return", "builtin.module"]
