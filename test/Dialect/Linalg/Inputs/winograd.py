"""Prints a program that uses each Winograd op in each variant, on both axes and on each alone.

With `convolve`, it prints how many elements differ from those of a direct convolution.
With `transform`, it prints what each op gives, scaled to whole numbers.
"""

import itertools
import math
import random
import sys

BATCH, CHANNELS, FILTERS, TILES = 2, 3, 4, (2, 3)
rng = random.Random(0)
names = (f"%v{n}" for n in itertools.count())
types = {}


def emit(text, shape):
    """Prints an op whose text ends just before the type of its result."""
    name = next(names)
    types[name] = "tensor<" + "".join(f"{size}x" for size in shape) + "f32>"
    print(f"  {name} = {text} {types[name]}")
    return name


def typed(*values):
    return ", ".join(values) + " : " + ", ".join(types[value] for value in values)


def noise(*shape):
    def nested(sizes):
        return [nested(sizes[1:]) for _ in range(sizes[0])] if sizes else float(rng.randint(-3, 3))
    return emit(f"arith.constant dense<{nested(shape)}> :", shape)


def winograd(step, variant, source, init, shape):
    return emit(f"linalg.winograd_{step}_transform fmr({variant}) "
                f"ins({typed(source)}) outs({typed(init)}) ->", shape)


def call(function, value, shape, scale):
    groups = [list(range(len(shape)))]
    flat = emit(f"tensor.collapse_shape {value} {groups} : {types[value]} into", [math.prod(shape)])
    dynamic = emit(f"tensor.cast {typed(flat)} to", ["?"])
    factor = next(names)
    print(f"  {factor} = arith.constant {scale}.0 : f32")
    print(f"  call @{function}({dynamic}, {factor}) : (tensor<?xf32>, f32) -> ()")


def add_case(m, r, axes):
    variant = f"F_{m}_{r}"
    taps = [r if is_transformed else 1 for is_transformed in axes]
    tile = [m + r - 1 if is_transformed else 1 for is_transformed in axes]
    outputs = [count * (m if is_transformed else 1) for count, is_transformed in zip(TILES, axes)]
    out_shape = [BATCH, *outputs, FILTERS]
    filter_shape = [*tile, CHANNELS, FILTERS]
    tiles_shape = [*tile, *TILES, BATCH, CHANNELS]
    product_shape = [*tile, *TILES, BATCH, FILTERS]

    image = noise(BATCH, *(size + window - 1 for size, window in zip(outputs, taps)), CHANNELS)
    weights, bias = noise(FILTERS, *taps, CHANNELS), noise(*out_shape)
    u = winograd("filter", variant, weights, noise(*filter_shape), filter_shape)
    v = winograd("input", variant, image, emit("tensor.empty() :", tiles_shape), tiles_shape)
    if sys.argv[1] == "transform":
        call("print", u, filter_shape, 3600)
        call("print", v, tiles_shape, 256)
        y = winograd("output", variant, noise(*product_shape), bias, out_shape)
        call("print", y, out_shape, 1)
        return

    zeros = emit("arith.constant dense<0.0> :", product_shape)
    maps = ", ".join(f"affine_map<(i, j, y, x, n, f, c) -> (i, j, {rest})>"
                     for rest in ("y, x, n, c", "c, f", "y, x, n, f"))
    product = emit(f"linalg.contract indexing_maps = [{maps}] "
                   f"ins({typed(v, u)}) outs({typed(zeros)}) ->", product_shape)
    fast = winograd("output", variant, product, bias, out_shape)
    direct = emit(f"linalg.conv_2d_nhwc_fhwc ins({typed(image, weights)}) outs({typed(bias)}) ->",
                  out_shape)
    call("count_nonzero", emit(f"arith.subf {fast}, {direct} :", out_shape), out_shape, 100)


def add_reader(name, inside, after):
    """A function that rounds each element of a tensor, times a factor, to `%n`."""
    print(f"""func.func private @{name}(%t: tensor<?xf32>, %factor: f32) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %size = tensor.dim %t, %c0 : tensor<?xf32>
  %total = scf.for %i = %c0 to %size step %c1 iter_args(%count = %zero) -> i32 {{
    %x = tensor.extract %t[%i] : tensor<?xf32>
    %scaled = arith.mulf %x, %factor : f32
    %rounded = math.round %scaled : f32
    %n = arith.fptosi %rounded : f32 to i32
    {inside}
    %is_nonzero = arith.cmpi ne, %n, %zero : i32
    %step = arith.extui %is_nonzero : i1 to i32
    %next = arith.addi %count, %step : i32
    scf.yield %next : i32
  }}
  {after}
  return
}}""")


add_reader("print", "vector.print %n : i32", "")
add_reader("count_nonzero", "", "vector.print %total : i32")
print("func.func @main() {")
for m, r in (2, 3), (4, 3), (2, 5):
    for axes in (True, True), (True, False), (False, True):
        add_case(m, r, axes)
print("  return\n}")
