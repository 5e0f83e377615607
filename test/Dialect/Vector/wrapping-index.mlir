// An index so large that its address wraps back into the buffer is still out of bounds.
// RUN: not cairn-opt %s --run 2>&1 | FileCheck %s
func.func @main() {
  %least = arith.constant -9223372036854775808 : index
  %ones = arith.constant dense<1.0> : vector<2xf32>
  %buffer = memref.alloca() : memref<4xf32>
  // CHECK: [[@LINE+1]]:3: error: {{.*}}out of bounds
  vector.transfer_write %ones, %buffer[%least] {in_bounds = [true]} : vector<2xf32>, memref<4xf32>
  return
}
