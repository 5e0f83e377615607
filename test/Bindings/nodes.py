"""The builtin types, attributes, locations and affine expressions."""
# RUN: %package_python %s

import array

from cairn import ir
from testing import raises, run


def check(node, text):
    """It prints as `text`, and that parses to the same node in the same class."""
    assert str(node) == text, str(node)
    parsed = (ir.Type if isinstance(node, ir.Type) else ir.Attribute).parse(text)
    assert parsed == node and type(parsed) is type(node) and hash(parsed) == hash(node)
    return node


@run
def types():
    f32, i8 = ir.F32Type.get(), ir.IntegerType.get_signed(8)
    dynamic = ir.ShapedType.get_dynamic_size()
    assert check(i8, "si8").is_signed and i8.width == 8 and not i8.is_signless
    assert check(ir.Float8E5M2Type.get(), "f8E5M2").width == 8
    check(ir.IndexType.get(), "index")
    check(ir.NoneType.get(), "none")
    assert check(ir.ComplexType.get(f32), "complex<f32>").element_type == f32
    pair = check(ir.TupleType.get_tuple([i8, f32]), "tuple<si8, f32>")
    assert pair.num_types == 2 and pair.get_type(1) == f32
    function = check(ir.FunctionType.get([i8], [f32]), "(si8) -> f32")
    assert (function.inputs, function.results) == ([i8], [f32])
    vector = check(ir.VectorType.get([2, 4], f32, scalable_dims=[1]), "vector<2x[4]xf32>")
    assert vector.scalable_dims == [False, True] and vector.has_static_shape
    tensor = check(ir.RankedTensorType.get([dynamic], i8, ir.UnitAttr.get()), "tensor<?xsi8, unit>")
    assert tensor.is_dynamic_dim(0) and tensor.encoding == ir.UnitAttr.get()
    assert not check(ir.UnrankedTensorType.get(f32), "tensor<*xf32>").has_rank
    space = ir.StringAttr.get("fast")
    unranked = check(ir.UnrankedMemRefType.get(f32, space), 'memref<*xf32, "fast">')
    assert unranked.memory_space == space
    plain = check(ir.MemRefType.get([2, 3], f32), "memref<2x3xf32>")
    assert plain.get_strides_and_offset() == ([3, 1], 0) and plain.shape == [2, 3]
    assert plain.layout.value == ir.AffineMap.get_identity(2) and plain.memory_space is None
    layout = ir.StridedLayoutAttr.get(1, [2])
    check(ir.MemRefType.get([2], f32, layout), "memref<2xf32, strided<[2], offset: 1>>")
    assert isinstance(ir.Type.parse("!other.thing"), ir.OpaqueType)

    assert ir.ShapedType(ir.Type(plain)).rank == 2 and ir.Type(plain).maybe_downcast().rank == 2
    assert ir.FloatType.isinstance(f32) and not ir.F64Type.isinstance(f32)
    for wrong in (
        lambda: ir.IntegerType(f32),
        lambda: ir.IntegerType.get_signless(2**24),
        lambda: ir.ComplexType.get(pair),
        lambda: ir.VectorType.get([0], f32),
        lambda: ir.VectorType.get([1], f32, scalable=[True, True]),
        lambda: ir.RankedTensorType.get([-1], f32),
        lambda: ir.MemRefType.get([1], function),
        lambda: ir.MemRefType.get([1, 1], f32, layout),
    ):
        with raises(ValueError):
            wrong()
    with raises(IndexError):
        pair.get_type(2)
    with raises(ir.MLIRError):
        ir.Type.parse("i32 i32")


@run
def attributes():
    i8, f32 = ir.IntegerType.get_signless(8), ir.F32Type.get()
    assert check(ir.IntegerAttr.get(i8, 255), "-1 : i8").value == -1
    for name, value in (("ui64", 2**64 - 1), ("i64", -(2**63)), ("si100", -(2**90)), ("i65", -1)):
        assert check(ir.IntegerAttr.get(ir.Type.parse(name), value),
                     f"{value} : {name}").value == value
    assert check(ir.BoolAttr.get(True), "true").value is True
    assert check(ir.FloatAttr.get(f32, 0.5), "5.000000e-01 : f32").value == 0.5
    assert check(ir.StringAttr.get(b"\xff\0"), r'"\FF\00"').value_bytes == b"\xff\0"
    assert ir.StringAttr.get("é").value == "é"
    assert ir.StringAttr.get_typed(ir.NoneType.get(), "a") == ir.StringAttr.get("a")
    assert check(ir.TypeAttr.get(i8), "i8").value == i8
    unit = ir.UnitAttr.get()
    assert list(check(ir.ArrayAttr.get([unit]) + [unit], "[unit, unit]")) == [unit, unit]
    table = check(ir.DictAttr.get({"b": unit, "a": unit}), "{a, b}")
    assert table[0].name == "a" and table["b"] == unit and "c" not in table
    assert check(ir.FlatSymbolRefAttr.get("f"), "@f").value == "f"
    assert check(ir.SymbolRefAttr.get(["m", "f"]), "@m::@f").value == ["m", "f"]
    assert list(check(ir.DenseI32ArrayAttr.get([1, -2]), "array<i32: 1, -2>")) == [1, -2]
    assert check(ir.DenseBoolArrayAttr.get([True]), "array<i1: true>")[0] is True

    dense = check(ir.DenseElementsAttr.get(array.array("h", [1, -2])),
                  "dense<[1, -2]> : tensor<2xi16>")
    assert list(dense) == [1, -2] and dense[-1] == -2 and dense.raw_data == b"\1\0\xfe\xff"
    half, vector = ir.FloatAttr.get(f32, 0.5), ir.VectorType.get([3], f32)
    splat = check(ir.DenseElementsAttr.get_splat(vector, half),
                  "dense<5.000000e-01> : vector<3xf32>")
    assert splat.get_splat_value() == half and list(splat) == [0.5] * 3
    assert ir.DenseElementsAttr.get([half] * 3, type=vector) == splat

    for wrong in (
        lambda: ir.IntegerAttr.get(i8, 256),
        lambda: ir.IntegerAttr.get(i8, 2**70),
        lambda: ir.IntegerAttr.get(f32, 1),
        lambda: ir.FloatAttr.get(i8, 1),
        lambda: ir.FloatAttr.get(ir.Float4E2M1FNType.get(), float("nan")),
        lambda: ir.DictAttr.get({"": unit}),
        lambda: ir.SymbolRefAttr.get([]),
        lambda: ir.DenseI8ArrayAttr.get([300]),
        lambda: ir.DenseElementsAttr.get([half] * 2, type=vector),
        lambda: ir.DenseElementsAttr.get_splat(vector, unit),
        lambda: ir.DenseElementsAttr.get(b"\2", type=ir.IntegerType.get_signless(1)),
        lambda: ir.DenseElementsAttr.get(b"12345", type=vector),
    ):
        with raises(ValueError):
            wrong()


@run
def odd_scalars_never_crash():
    for name in ("i0", "i1", "index", "ui7", "i64"):
        assert ir.IntegerAttr.get(ir.Type.parse(name), 0).value == 0
    for kind in ir.FloatType.__subclasses__():
        for value in (0.0, -0.0, 1.0, -1.0, 1e300, float("inf"), float("-inf"), float("nan")):
            try:
                attr = ir.FloatAttr.get(kind.get(), value)
            except ValueError:
                assert value != 1.0
            else:
                assert ir.Attribute.parse(str(attr)) == attr


@run
def locations():
    place = ir.Location.file("a.py", 1, 2, 3, 4)
    assert (place.filename, place.start_line, place.start_col) == ("a.py", 1, 2)
    assert (place.end_line, place.end_col) == (3, 4)
    name = ir.Location.name("n", place)
    assert name.is_a_name() and name.name_str == "n" and name.child_loc == place
    call = ir.Location.callsite(name, [place, name])
    assert call.callee == name and call.caller.caller == name
    assert ir.Location.fused([place, name]).locations == [place, name]
    assert ir.Location.from_attr(call.attr) == call
    with name:
        assert ir.Location.current == ir.Operation.create("test.op").location == name
    with raises(ValueError):
        name.filename


@run
def affine():
    d0, s0 = ir.AffineDimExpr.get(0), ir.AffineExpr.get_symbol(0)
    expr = (1 + d0 * 2 - s0) % 4
    assert isinstance(expr, ir.AffineModExpr) and expr.rhs.value == 4
    mapped = ir.AffineMap.get(1, 1, [expr, ir.AffineExpr.get_floor_div(d0, s0)])
    check(ir.AffineMapAttr.get(mapped),
          "affine_map<(d0)[s0] -> ((d0 * 2 - s0 + 1) mod 4, d0 floordiv s0)>")
    assert mapped.results[0] == expr and mapped.n_inputs == 2 and not mapped.is_permutation
    assert str(ir.AffineMap.get_permutation([1, 0])) == "(d0, d1) -> (d1, d0)"
    points = ir.IntegerSet.get(1, 0, [d0 - 1], [True])
    check(ir.IntegerSetAttr.get(points), "affine_set<(d0) : (d0 - 1 == 0)>")
    assert points.constraints[0].is_eq
    for wrong in (lambda: d0 * d0, lambda: s0 % d0, lambda: ir.AffineMap.get(0, 0, [d0]),
                  lambda: ir.IntegerSet.get(0, 0, [], [])):
        with raises(ValueError):
            wrong()
