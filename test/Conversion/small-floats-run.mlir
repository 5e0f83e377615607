// --lower-to-llvm converts the small floats that --arith-expand does, and
// constants that any of them holds exactly.
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines

func.func @scale(%x: f32, %by: f32) {
  %scale = arith.truncf %by : f32 to f8E8M0FNU
  %small = arith.scaling_truncf %x, %scale : f32, f8E8M0FNU to f4E2M1FN
  %plain = arith.extf %small : f4E2M1FN to f32
  %back = arith.scaling_extf %small, %scale : f4E2M1FN, f8E8M0FNU to f32
  vector.print %plain : f32
  vector.print %back : f32
  return
}

func.func @main() {
  %x = arith.constant 12.0 : f32
  %by = arith.constant 4.0 : f32
  // CHECK: 3
  // CHECK-NEXT: 12
  call @scale(%x, %by) : (f32, f32) -> ()
  // CHECK-NEXT: 74
  %small = arith.truncf %x : f32 to f8E5M2
  %bits = arith.bitcast %small : f8E5M2 to i8
  vector.print %bits : i8
  return
}
