// RUN: cairn-opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=STRIP
// RUN: cairn-opt %s --snapshot-op-locations=filename=%t --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=SNAP -DFILE=%t
// RUN: FileCheck %s --check-prefix=FILE < %t
// RUN: cairn-opt %s --snapshot-op-locations='filename=%t tag=late print-op-generic' --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=TAG -DFILE=%t
// RUN: not cairn-opt %s --snapshot-op-locations=filename=%t/no/folder 2>&1 | FileCheck %s --check-prefix=BAD

// STRIP: @negate(%arg0: f32 loc(unknown))
// STRIP-NEXT: arith.negf %arg0 : f32 loc(unknown)

// SNAP: arith.negf %arg0 : f32 loc("[[FILE]]":3:4)
// FILE: func.func @negate
// TAG: arith.negf %arg0 : f32 loc(fused["model.py":4:2, "late"("[[FILE]]":4:4)])
// BAD: error: {{.*}}no/folder
func.func @negate(%x: f32 loc("x")) -> f32 {
  %0 = arith.negf %x : f32 loc("model.py":4:2)
  return %0 : f32
}
