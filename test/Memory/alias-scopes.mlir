// Lowering tells LLVM which planned buffers are apart, and says nothing of those that may overlap.
// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --emit-llvm | FileCheck %s --check-prefix=IR
// RUN: cairn-opt %s --lower-to-llvm --emit-bytecode | cairn-opt --emit-llvm | FileCheck %s --check-prefix=IR
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --check-prefix=OUT

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O2 | FileCheck %s --check-prefix=OUT

// CHECK-LABEL: @apart
// CHECK: llvm.load {{.*}}{noalias_scopes = [#llvm.alias_scope<[[SCOPE:.*]]>]}
// CHECK: llvm.store {{.*}}{alias_scopes = [#llvm.alias_scope<[[SCOPE]]>]}
// IR-LABEL: @apart(
// IR: load i32, {{.*}}, !noalias [[LIST:![0-9]+]]
// IR: store i32 {{.*}}, !alias.scope [[LIST]]
func.func @apart(%arena: memref<32xi8>) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %in = memref.view %arena[%c0][] {cairn.bytes = 16} : memref<32xi8> to memref<4xi32>
  %out = memref.view %arena[%c16][] {cairn.bytes = 16} : memref<32xi8> to memref<4xi32>
  linalg.copy ins(%in : memref<4xi32>) outs(%out : memref<4xi32>)
  return
}

// CHECK-LABEL: @overlapping
// CHECK-NOT: scopes
func.func @overlapping(%arena: memref<32xi8>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %in = memref.view %arena[%c0][] {cairn.bytes = 16} : memref<32xi8> to memref<4xi32>
  %out = memref.view %arena[%c4][] {cairn.bytes = 16} : memref<32xi8> to memref<4xi32>
  linalg.add ins(%in, %out : memref<4xi32>, memref<4xi32>) outs(%out : memref<4xi32>)
  return
}

func.func @two_arenas(%first: memref<32xi8>, %second: memref<32xi8>) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %in = memref.view %first[%c0][] {cairn.bytes = 16} : memref<32xi8> to memref<4xi32>
  %out = memref.view %second[%c16][] {cairn.bytes = 16} : memref<32xi8> to memref<4xi32>
  linalg.copy ins(%in : memref<4xi32>) outs(%out : memref<4xi32>)
  return
}

// CHECK-LABEL: @main
// OUT: ( 1, 3, 6, 10, 11, 2, 3, 4 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %arena = memref.alloc() : memref<32xi8>
  %all = memref.view %arena[%c0][] : memref<32xi8> to memref<8xi32>
  %start = arith.constant dense<[1, 2, 3, 4, 0, 0, 0, 0]> : vector<8xi32>
  vector.store %start, %all[%c0] : memref<8xi32>, vector<8xi32>
  call @apart(%arena) : (memref<32xi8>) -> ()
  call @overlapping(%arena) : (memref<32xi8>) -> ()
  %end = vector.load %all[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %end : vector<8xi32>
  memref.dealloc %arena : memref<32xi8>
  return
}

// IR: [[DOMAIN:![0-9]+]] = distinct !{[[DOMAIN]]}
// IR: [[SCOPE:![0-9]+]] = distinct !{[[SCOPE]], [[DOMAIN]]}
// IR: [[LIST]] = !{[[SCOPE]]}
