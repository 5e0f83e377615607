// Ops that go lane by lane loop over a scalable vector. Most hosts cannot run
// one, so the loops are run with a vector of twice the least length in its place.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: FileCheck %s < %t
// RUN: sed -e 's/vector<\[2\]x/vector<4x/g' \
// RUN:     -e 's/"llvm.intr.vscale"() : () -> i64/llvm.mlir.constant(2 : i64) : i64/' %t \
// RUN:   | %mlir_run | FileCheck %s --check-prefix=OUTPUT

// CHECK: llvm.intr.vscale
// CHECK: llvm.extractelement {{.*}} : vector<[2]xf32>
// CHECK-NEXT: llvm.call @cbrtf
// CHECK-NEXT: llvm.insertelement
// OUTPUT: ( ( 3, 3, 3, 3 ), ( 3, 3, 3, 3 ) )
func.func @main() {
  %cubes = arith.constant dense<27.0> : vector<[2]xf32>
  %roots = math.cbrt %cubes : vector<[2]xf32>
  vector.print punctuation <open>
  vector.print %roots : vector<[2]xf32> punctuation <comma>
  vector.print %roots : vector<[2]xf32> punctuation <close>
  return
}
