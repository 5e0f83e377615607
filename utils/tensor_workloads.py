"""Workloads on tensors, each of about `size` operations."""

import random
from collections.abc import Callable

from hard_workloads import Lines


def layers(size: int, rng: random.Random) -> Lines:
    """One function of dense layers on tensors, with skip connections, as an exported network."""
    count = max(1, size // 12)
    t = "tensor<16x64xf32>"
    pointwise = ('{indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>,'
                 ' affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}')
    yield f"func.func @layers(%x0: {t}, %w: tensor<64x64xf32>) -> {t} {{"
    yield "  %zero = arith.constant 0.0 : f32"
    for k in range(count):
        skip = rng.randrange(max(0, k - 4), k + 1)
        yield f"""\
  %e{k} = tensor.empty() : {t}
  %z{k} = linalg.fill ins(%zero : f32) outs(%e{k} : {t}) -> {t}
  %m{k} = linalg.matmul ins(%x{k}, %w : {t}, tensor<64x64xf32>) outs(%z{k} : {t}) -> {t}
  %h{k} = tensor.expand_shape %m{k} [[0], [1, 2]] output_shape [16, 8, 8] \
: {t} into tensor<16x8x8xf32>
  %f{k} = tensor.empty() : tensor<16x8x8xf32>
  %t{k} = linalg.transpose ins(%h{k} : tensor<16x8x8xf32>) outs(%f{k} : tensor<16x8x8xf32>) \
permutation = [0, 2, 1]
  %c{k} = tensor.collapse_shape %t{k} [[0], [1, 2]] : tensor<16x8x8xf32> into {t}
  %o{k} = tensor.empty() : {t}
  %x{k + 1} = linalg.generic {pointwise} ins(%c{k}, %x{skip} : {t}, {t}) outs(%o{k} : {t}) {{
  ^bb0(%a: f32, %b: f32, %out: f32):
    %sum = arith.addf %a, %b : f32
    %relu = arith.maximumf %sum, %zero : f32
    linalg.yield %relu : f32
  }} -> {t}"""
    yield f"  return %x{count} : {t}\n}}"


def updates(size: int, rng: random.Random) -> Lines:
    """One tensor, updated row by row in an unrolled loop. An old version is sometimes read."""
    count = max(1, size // 5)
    t, row = "tensor<256x32xf32>", "tensor<32xf32>"
    yield f"func.func @updates(%t0: {t}, %i: index) -> {t} {{"
    for k in range(count):
        old = k - 1 if k and rng.randrange(50) == 0 else k
        source, target = (f"[{rng.randrange(256)}, 0] [1, 32] [1, 1]" for _ in range(2))
        yield f"""\
  %r{k} = tensor.extract_slice %t{k}{source} : {t} to {row}
  %v{k} = tensor.extract %t{old}[%i, %i] : {t}
  %s{k} = arith.mulf %v{k}, %v{k} : f32
  %u{k} = tensor.insert %s{k} into %r{k}[%i] : {row}
  %t{k + 1} = tensor.insert_slice %u{k} into %t{k}{target} : {row} into {t}"""
    yield f"  return %t{count} : {t}\n}}"


def tiles(size: int, rng: random.Random) -> Lines:
    """Many tiled and partly vectorized kernels on tensors, each calling an earlier one."""
    t, tile, v = "tensor<64x64xf32>", "tensor<8x64xf32>", "vector<8xf32>"
    for k in range(max(1, size // 20)):
        source = (f"call @tiles_{rng.randrange(k)}(%a, %b) : ({t}, {t}) -> {t}" if k
                  else f"linalg.copy ins(%a : {t}) outs(%b : {t}) -> {t}")
        yield f"""\
func.func @tiles_{k}(%a: {t}, %b: {t}) -> {t} {{
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  %in = {source}
  %empty = tensor.empty() : {t}
  %init = linalg.fill ins(%zero : f32) outs(%empty : {t}) -> {t}
  %r = scf.for %i = %c0 to %c64 step %c8 iter_args(%acc = %init) -> ({t}) {{
    %lhs = tensor.extract_slice %in[%i, 0] [8, 64] [1, 1] : {t} to {tile}
    %out = tensor.extract_slice %acc[%i, 0] [8, 64] [1, 1] : {t} to {tile}
    %p = linalg.matmul ins(%lhs, %a : {tile}, {t}) outs(%out : {tile}) -> {tile}
    %x = vector.transfer_read %p[%c0, %i], %zero {{in_bounds = [true]}} : {tile}, {v}
    %y = arith.{rng.choice(["addf", "mulf"])} %x, %x : {v}
    %q = vector.transfer_write %y, %p[%c0, %i] {{in_bounds = [true]}} : {v}, {tile}
    %next = tensor.insert_slice %q into %acc[%i, 0] [8, 64] [1, 1] : {tile} into {t}
    scf.yield %next : {t}
  }}
  return %r : {t}
}}"""


def residual_network(size: int, rng: random.Random) -> Lines:
    """A program that runs blocks of two convolutions and a skip connection, and prints a result."""
    image, padded = "tensor<1x28x28x64xf32>", "tensor<1x30x30x64xf32>"
    filters = "tensor<3x3x64x64xf32>"

    def filled(name: str, tensor: str, scale: float) -> str:
        factors = [rng.randrange(1, 97) for _ in range(4)]
        mixed = " + ".join(f"d{axis} * {factor}" for axis, factor in enumerate(factors))
        return f"""\
  %{name} = tensor.generate {{
  ^bb0(%i: index, %j: index, %k: index, %l: index):
    %mixed = affine.apply affine_map<(d0, d1, d2, d3) -> (({mixed}) mod 97 - 45)>(%i, %j, %k, %l)
    %whole = arith.index_cast %mixed : index to i32
    %real = arith.sitofp %whole : i32 to f32
    %scale = arith.constant {scale:.1e} : f32
    %scaled = arith.mulf %real, %scale : f32
    tensor.yield %scaled : f32
  }} : {tensor}"""

    def convolution(name: str, source: str) -> str:
        return f"""\
{filled(f"{name}_filters", filters, 2e-4)}
  %{name}_padded = tensor.pad %{source} low[0, 1, 1, 0] high[0, 1, 1, 0] {{
  ^bb0(%i: index, %j: index, %k: index, %l: index):
    tensor.yield %zero : f32
  }} : {image} to {padded}
  %{name}_empty = tensor.empty() : {image}
  %{name}_zeros = linalg.fill ins(%zero : f32) outs(%{name}_empty : {image}) -> {image}
  %{name} = linalg.conv_2d_nhwc_hwcf ins(%{name}_padded, %{name}_filters : {padded}, {filters})
      outs(%{name}_zeros : {image}) -> {image}"""

    count = max(1, size // 32)
    yield "func.func @main() {"
    yield "  %zero = arith.constant 0.0 : f32"
    yield f"  %floor = arith.constant dense<0.0> : {image}"
    yield filled("x0", image, 1e-2)
    for k in range(count):
        yield convolution(f"first{k}", f"x{k}")
        yield f"  %active{k} = arith.maximumf %first{k}, %floor : {image}"
        yield convolution(f"second{k}", f"active{k}")
        yield f"  %sum{k} = arith.addf %second{k}, %x{k} : {image}"
        yield f"  %x{k + 1} = arith.maximumf %sum{k}, %floor : {image}"
    yield f"""\
  %c0 = arith.constant 0 : index
  %pixel = vector.transfer_read %x{count}[%c0, %c0, %c0, %c0], %zero : {image}, vector<8xf32>
  vector.print %pixel : vector<8xf32>
  return
}}"""


TENSOR_SHAPES: dict[str, Callable[[int, random.Random], Lines]] = {
    "layers": layers,
    "updates": updates,
    "tiles": tiles,
    "residual-network": residual_network,
}
