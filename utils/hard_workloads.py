"""Shapes of IR that are each hard on one kind of algorithm, for finding costs that grow too fast.

Each function yields the lines of a module with about `size` operations.
"""

from collections.abc import Callable, Iterator

Lines = Iterator[str]
BUFFER = "memref<4xf32>"


def many_uses(size: int) -> Lines:
    """One number and one buffer that nearly every op uses, and one constant again and again."""
    count = max(1, size // 5)
    yield "func.func @many_uses(%x: f32, %s0: f32) -> f32 {"
    yield f"  %m = memref.alloc() : {BUFFER}"
    for k in range(count):
        yield f"""\
  %i{k} = arith.constant 1 : index
  %square{k} = arith.mulf %x, %x : f32
  memref.store %square{k}, %m[%i{k}] : {BUFFER}
  %y{k} = memref.load %m[%i{k}] : {BUFFER}
  %s{k + 1} = arith.addf %s{k}, %y{k} : f32"""
    yield f"  memref.dealloc %m : {BUFFER}\n  return %s{count} : f32\n}}"


def many_predecessors(size: int) -> Lines:
    """A ladder of blocks that each may leave for one exit, with a buffer of their own."""
    count = max(1, size // 4)
    yield "func.func @many_predecessors(%x: i32, %i: index) -> f32 {\n  cf.br ^rung0"
    for k in range(count):
        yield f"""\
^rung{k}:
  %m{k} = memref.alloc() : {BUFFER}
  %c{k} = arith.constant {k} : i32
  %p{k} = arith.cmpi eq, %x, %c{k} : i32
  cf.cond_br %p{k}, ^exit(%m{k} : {BUFFER}), ^rung{k + 1}"""
    yield f"""\
^rung{count}:
  cf.br ^exit(%m0 : {BUFFER})
^exit(%m: {BUFFER}):
  %y = memref.load %m[%i] : {BUFFER}
  return %y : f32
}}"""


def wide_switch(size: int) -> Lines:
    """One switch whose cases lead through blocks of their own to one exit."""
    count = max(1, size // 2)
    yield "func.func @wide_switch(%x: i32) -> i32 {"
    yield "  cf.switch %x : i32, [\n    default: ^exit(%x : i32)"
    for k in range(count):
        yield f"    , {k}: ^case{k}(%x : i32)"
    yield "  ]"
    for k in range(count):
        yield f"^case{k}(%a{k}: i32):\n  %b{k} = arith.muli %a{k}, %x : i32"
        yield f"  cf.br ^exit(%{'ab'[k % 2]}{k} : i32)"
    yield "^exit(%y: i32):\n  return %y : i32\n}"


def block_chain(size: int) -> Lines:
    """Blocks that all merge into one, written last first."""
    count = max(1, size // 2)
    yield "func.func @block_chain(%x: i64) -> i64 {\n  cf.br ^b0(%x : i64)"
    yield f"^b{count}(%y: i64):\n  return %y : i64"
    for k in reversed(range(count)):
        yield f"^b{k}(%a{k}: i64):\n  %n{k} = arith.muli %a{k}, %x : i64"
        yield f"  cf.br ^b{k + 1}(%n{k} : i64)"
    yield "}"


def fold_chain(size: int) -> Lines:
    """Sums and affine maps, each of which folds into the next."""
    count = max(1, size // 3)
    yield "func.func @fold_chain(%a0: index, %b0: index) -> (index, index) {"
    for k in range(count):
        yield f"""\
  %c{k} = arith.constant {k} : index
  %a{k + 1} = arith.addi %a{k}, %c{k} : index
  %b{k + 1} = affine.apply affine_map<(d0) -> (d0 + {k})>(%b{k})"""
    yield f"  return %a{count}, %b{count} : index, index\n}}"


def copy_chain(size: int) -> Lines:
    """Two chains of buffers that are each copied to the next. Only one is read in the end."""
    count = max(1, size // 6)
    yield "func.func @copy_chain(%i: index) -> f32 {"
    for chain in ("dead", "live"):
        yield f"  %{chain}0 = memref.alloc() : {BUFFER}"
        for k in range(count):
            yield f"""\
  %{chain}{k + 1} = memref.alloc() : {BUFFER}
  memref.copy %{chain}{k}, %{chain}{k + 1} : {BUFFER} to {BUFFER}
  memref.dealloc %{chain}{k} : {BUFFER}"""
    yield f"  %y = memref.load %live{count}[%i] : {BUFFER}\n  return %y : f32\n}}"


def select_chain(size: int) -> Lines:
    """A value that may be any of the buffers before it."""
    count = max(1, size // 4)
    yield "func.func @select_chain(%p: i1, %i: index, %x: f32) -> f32 {"
    yield f"  %s0 = memref.alloc() : {BUFFER}"
    for k in range(count):
        yield f"""\
  %m{k} = memref.alloc() : {BUFFER}
  %q{k} = memref.load %s{k}[%i] : {BUFFER}
  %p{k} = arith.cmpf olt, %q{k}, %x : f32
  %s{k + 1} = arith.select %p{k}, %s{k}, %m{k} : {BUFFER}"""
    yield f"  %y = memref.load %s{count}[%i] : {BUFFER}\n  return %y : f32\n}}"


def call_chain(size: int) -> Lines:
    """Private functions that each hand a buffer of their own to the one before."""
    count = max(1, size // 6)
    yield f"func.func private @f0(%a: {BUFFER}) {{\n  return\n}}"
    for k in range(count):
        yield f"""\
func.func {"private " if k + 1 < count else ""}@f{k + 1}(%a: {BUFFER}) {{
  %m = memref.alloc() : {BUFFER}
  memref.copy %a, %m : {BUFFER} to {BUFFER}
  call @f{k}(%m) : ({BUFFER}) -> ()
  memref.dealloc %m : {BUFFER}
  return
}}"""


def live_buffers(size: int) -> Lines:
    """Buffers that are all allocated before any is read or freed."""
    count = max(1, size // 5)
    yield "func.func @live_buffers(%i: index, %s0: f32) -> f32 {"
    for k in range(count):
        yield f"  %m{k} = memref.alloc() : {BUFFER}\n  memref.store %s0, %m{k}[%i] : {BUFFER}"
    for k in range(count):
        yield f"  %x{k} = memref.load %m{k}[%i] : {BUFFER}"
        yield f"  %s{k + 1} = arith.addf %s{k}, %x{k} : f32"
    for k in range(count):
        yield f"  memref.dealloc %m{k} : {BUFFER}"
    yield f"  return %s{count} : f32\n}}"


def wide_loop(size: int) -> Lines:
    """One loop that carries every value, each from the one before. Half of them are unused."""
    count = max(2, size // 2)
    types = ", ".join(["i64"] * count)
    yield "func.func @wide_loop(%x: i64, %n: index, %step: index) -> i64 {"
    yield f"  %r:{count} = scf.for %i = %step to %n step %step iter_args("
    yield ", ".join(f"%a{k} = %x" for k in range(count)) + f") -> ({types}) {{"
    for k in range(count):
        yield f"    %b{k} = arith.muli %a{k}, %a{max(0, k - 1)} : i64"
    yield "    scf.yield " + ", ".join(f"%b{k}" for k in range(count)) + f" : {types}"
    yield f"  }}\n  return %r#{count // 2} : i64\n}}"


def many_loops(size: int) -> Lines:
    """Loops and conditionals side by side in one block, with stack buffers and invariants."""
    yield f"func.func @many_loops(%out: {BUFFER}, %n: index, %end: index, %x: f32, %p: i1) {{"
    for _ in range(max(1, size // 10)):
        yield f"""\
  scf.for %i = %n to %end step %n {{
    %m = memref.alloca() : {BUFFER}
    %y = arith.mulf %x, %x : f32
    memref.store %y, %m[%i] : {BUFFER}
    memref.copy %m, %out : {BUFFER} to {BUFFER}
  }}
  scf.if %p {{
    memref.store %x, %out[%n] : {BUFFER}
  }}"""
    yield "  return\n}"


def deep_nests(size: int) -> Lines:
    """Nests of 200 loops, with ops at the bottom that use values from the top."""
    depth = 200
    yield f"func.func @deep_nests(%out: {BUFFER}, %n: index, %end: index, %x: f32) {{"
    for _ in range(max(1, size // (4 * depth))):
        for k in range(depth):
            yield f"scf.for %i{k} = %n to %end step %n {{"
        for k in range(depth):
            yield f"%y{k} = arith.mulf %x, %x : f32\nmemref.store %y{k}, %out[%i{k}] : {BUFFER}"
        yield "}" * depth
    yield "return\n}"


def many_types(size: int) -> Lines:
    """Globals that each have a type and a layout map of their own, and one user."""
    count = max(1, size // 4)
    for k in range(count):
        yield f'memref.global "private" @g{k} : memref<{k + 1}xf32> = uninitialized'
    yield "func.func @many_types(%x: f32, %i: index) {"
    for k in range(count):
        plain = f"memref<{k + 1}xf32>"
        mapped = f"memref<?xf32, affine_map<(d0)[s0] -> (d0 * {k + 1} + s0)>>"
        yield f"""\
  %g{k} = memref.get_global @g{k} : {plain}
  %v{k} = memref.reinterpret_cast %g{k} to offset: [%i], sizes: [%i], strides: [{k + 1}]
    : {plain} to {mapped}
  memref.store %x, %v{k}[%i] : {mapped}"""
    yield "  return\n}"


HARD_SHAPES: dict[str, Callable[[int], Lines]] = {
    shape.__name__.replace("_", "-"): shape
    for shape in (many_uses, many_predecessors, wide_switch, block_chain, fold_chain, copy_chain,
                  select_chain, call_chain, live_buffers, wide_loop, many_loops, deep_nests,
                  many_types)
}
