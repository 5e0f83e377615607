// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// A later pass may rely on the 16 bytes that malloc gave.
// SHELL: %opt %s --promote-buffers-to-stack --convert-vector-to-llvm=use-vector-alignment --lower-to-llvm --emit-llvm | llc -O0 -relocation-model=pic -filetype=obj -o x.o
// SHELL: cc x.o %runtime && ./a.out | grep -F "( 1, 1, 1, 1 )"
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %z = arith.constant 0 : i32
  %k = arith.constant dense<1> : vector<4xi32>
  %pad = memref.alloc() : memref<1xi32>
  memref.store %z, %pad[%c0] : memref<1xi32>
  %b = memref.alloc() : memref<4xi32>
  vector.store %k, %b[%c0] : memref<4xi32>, vector<4xi32>
  %pad2 = memref.alloc() : memref<1xi32>
  memref.store %z, %pad2[%c0] : memref<1xi32>
  %v = vector.load %b[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  return %z : i32
}
