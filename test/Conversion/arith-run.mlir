// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --arith-expand --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --canonicalize --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-vector-to-llvm --convert-index-to-llvm --convert-ub-to-llvm --convert-arith-to-llvm \
// RUN:   --finalize-memref-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts \
// RUN:   | %mlir_run | FileCheck %s --match-full-lines

func.func @divisions() {
  %a = arith.constant dense<[[7, -7, 7, -7], [0, -128, 127, 6]]> : vector<2x4xi8>
  %b = arith.constant dense<[[2, 2, -2, -2], [-3, 3, 1, -3]]> : vector<2x4xi8>
  // CHECK: ( ( 4, -3, -3, 4 ), ( 0, -42, 127, -2 ) )
  %up = arith.ceildivsi %a, %b : vector<2x4xi8>
  vector.print %up : vector<2x4xi8>
  // CHECK-NEXT: ( ( 3, -4, -4, 3 ), ( 0, -43, 127, -2 ) )
  %down = arith.floordivsi %a, %b : vector<2x4xi8>
  vector.print %down : vector<2x4xi8>
  // CHECK-NEXT: ( ( 4, 125, 1, 1 ), ( 0, 43, 127, 1 ) )
  %unsigned = arith.ceildivui %a, %b : vector<2x4xi8>
  vector.print %unsigned : vector<2x4xi8>
  return
}

func.func @extended() {
  %a = arith.constant dense<[[-56], [3]]> : vector<2x1xi8>
  %b = arith.constant dense<100> : vector<2x1xi8>
  // CHECK-NEXT: ( ( 44 ), ( 103 ) )
  // CHECK-NEXT: ( ( 1 ), ( 0 ) )
  %sum, %carry = arith.addui_extended %a, %b : vector<2x1xi8>, vector<2x1xi1>
  vector.print %sum : vector<2x1xi8>
  vector.print %carry : vector<2x1xi1>
  // CHECK-NEXT: ( ( 32 ), ( 44 ) )
  // CHECK-NEXT: ( ( -22 ), ( 1 ) )
  // CHECK-NEXT: ( ( 78 ), ( 1 ) )
  %signed:2 = arith.mulsi_extended %a, %b : vector<2x1xi8>
  %unsigned:2 = arith.mului_extended %a, %b : vector<2x1xi8>
  vector.print %signed#0 : vector<2x1xi8>
  vector.print %signed#1 : vector<2x1xi8>
  vector.print %unsigned#1 : vector<2x1xi8>
  // CHECK-NEXT: ( ( 100 ), ( 3 ) )
  %chosen = arith.select %carry, %b, %a : vector<2x1xi1>, vector<2x1xi8>
  vector.print %chosen : vector<2x1xi8>
  return
}

func.func @extremes() {
  %a = arith.constant dense<[0.0, -0.0, 0x7FC00000, 1.0, 5.0]> : vector<5xf32>
  %b = arith.constant dense<[-0.0, 0.0, 2.0, 0x7FC00000, 3.0]> : vector<5xf32>
  // CHECK-NEXT: ( 0, 0, nan, nan, 5 )
  %max = arith.maximumf %a, %b : vector<5xf32>
  vector.print %max : vector<5xf32>
  // CHECK-NEXT: ( -0, -0, nan, nan, 3 )
  %min = arith.minimumf %a, %b : vector<5xf32>
  vector.print %min : vector<5xf32>
  // CHECK-NEXT: ( {{-?}}0, {{-?}}0, 2, 1, 5 )
  %number = arith.maxnumf %a, %b : vector<5xf32>
  vector.print %number : vector<5xf32>
  return
}

func.func @indices() {
  %a = index.constant -7
  %b = index.constant 2
  // CHECK-NEXT: -4
  %down = index.floordivs %a, %b
  %narrow = index.casts %down : index to i16
  vector.print %narrow : i16
  // CHECK-NEXT: 65532
  %wide = index.castu %narrow : i16 to index
  vector.print %wide : index
  // CHECK-NEXT: 64
  %bits = index.sizeof
  vector.print %bits : index
  // CHECK-NEXT: ( 9 )
  %rankless = arith.constant dense<9> : vector<index>
  %byte = arith.index_cast %rankless : vector<index> to vector<i8>
  %poison = ub.poison : vector<i8>
  %true = index.bool.constant true
  %chosen = arith.select %true, %byte, %poison : vector<i8>
  vector.print %chosen : vector<i8>
  return
}

func.func @buffers(%first: i1) {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %a = memref.alloca(%c2) : memref<?xf32>
  %b = memref.alloca(%c5) : memref<?xf32>
  %chosen = arith.select %first, %a, %b : memref<?xf32>
  %c0 = arith.constant 0 : index
  %size = memref.dim %chosen, %c0 : memref<?xf32>
  // CHECK-NEXT: 5
  vector.print %size : index
  %one = arith.constant 1.0 : f32
  memref.store %one, %b[%c0] : memref<?xf32>
  %words = arith.bitcast %chosen : memref<?xf32> to memref<?xi32>
  %word = memref.load %words[%c0] : memref<?xi32>
  // CHECK-NEXT: 1065353216
  vector.print %word : i32
  return
}

func.func @main() {
  call @divisions() : () -> ()
  call @extended() : () -> ()
  call @extremes() : () -> ()
  call @indices() : () -> ()
  %false = arith.constant false
  call @buffers(%false) : (i1) -> ()
  return
}
