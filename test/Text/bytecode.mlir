// Each version goes through us and through mlir-opt, in both directions.
// The blob asks for little alignment, since mlir-opt refuses a file whose
// buffer does not happen to be aligned as a section asks.

// REQUIRES: mlir-opt
// RUN: cairn-opt %s --mlir-print-debuginfo > %t.text
// DEFINE: %{version} =
// DEFINE: %{check} = cairn-opt %s --emit-bytecode --emit-bytecode-version=%{version} -o %t.ours \
// DEFINE:   && mlir-opt %s --emit-bytecode --emit-bytecode-version=%{version} -o %t.theirs \
// DEFINE:   && cairn-opt %t.ours --mlir-print-debuginfo | diff - %t.text \
// DEFINE:   && mlir-opt %t.ours --mlir-print-debuginfo | diff - %t.text \
// DEFINE:   && cairn-opt %t.theirs --mlir-print-debuginfo | diff - %t.text
// REDEFINE: %{version} = 0
// RUN: %{check}
// REDEFINE: %{version} = 1
// RUN: %{check}
// REDEFINE: %{version} = 2
// RUN: %{check}
// REDEFINE: %{version} = 3
// RUN: %{check}
// REDEFINE: %{version} = 4
// RUN: %{check}
// REDEFINE: %{version} = 5
// RUN: %{check}
// REDEFINE: %{version} = 6
// RUN: %{check}

// A flag that is no attribute to mlir-opt, beside the sizes of operand groups.
// RUN: sed 's/linearize_index \[/linearize_index disjoint [/' %s | cairn-opt --emit-bytecode -o %t.flag
// RUN: cairn-opt %t.flag | FileCheck %s --check-prefix=FLAG
// RUN: mlir-opt %t.flag | FileCheck %s --check-prefix=FLAG
// RUN: mlir-opt %t.flag --emit-bytecode | cairn-opt | FileCheck %s --check-prefix=FLAG
// FLAG: affine.linearize_index disjoint [%arg0, %arg0] by (%arg0, 4)

// RUN: head -c 300 %t.theirs | not cairn-opt 2>&1 | FileCheck %s --check-prefix=CUT
// CUT: error: cannot read this bytecode, at byte {{[0-9]+}}: it ends too early
// RUN: echo 'func.func private @f(!quant.uniform<i8:f32, 1.0>)' | mlir-opt --emit-bytecode \
// RUN:   | not cairn-opt --allow-unregistered-dialect 2>&1 | FileCheck %s --check-prefix=FOREIGN
// FOREIGN: only the dialect 'quant' can read; convert the file to text

// No change to one byte makes the reader crash.
// RUN: %python %S/Inputs/corrupt_each_byte.py %t.theirs %t.corrupt cairn-fuzz-bytecode

llvm.mlir.global internal constant @number(7 : i32) : i32
memref.global "private" constant @weights : memref<2xf32> = dense_resource<blob>
func.func @f(%n: index, %c: i1) -> memref<?x2xf32> attributes {
    a.numbers = [1 : i4, -2 : si16, 300 : ui32, -5 : i100, 0.5 : bf16, 2.0 : f80, array<i16: 1, -1>, true],
    a.bulk = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : vector<9xi1>, dense<[1.5, 2.5]> : tensor<2xf32>,
              sparse<[[0, 1]], [5]> : tensor<2x2xi32>],
    a.names = [@outer::@inner, "text", unit, distinct[0]<1>, distinct[0]<1>],
    a.types = [vector<[4]x2xf16>, tensor<*xcomplex<f64>>, tensor<?xi8, "encoding">, memref<*xi8, 1>, memref<2xi8, strided<[2]>, 3>,
               tuple<none>]} {
  %buffer = memref.alloc(%n) : memref<?x2xf32> loc(callsite("a"("f":1:2) at fused<"why">["g":3:4 to 5:6, "h":7:8 to :9]))
  %flat = affine.linearize_index [%n, %n] by (%n, 4) : index
  %loose = affine.linearize_index [%n, %flat] by (2, 4) : index
  cf.br ^define
^use:
  cf.cond_br %c, ^use, ^done(%later : index)
^define:
  %later = arith.addi %n, %n overflow<nsw> : index
  cf.br ^use
^done(%unused: index):
  return %buffer : memref<?x2xf32>
}

{-# dialect_resources: { builtin: { blob: "0x080000000000803F00000040" } } #-}
