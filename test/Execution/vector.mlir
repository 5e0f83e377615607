// Vectors of any rank.

// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --match-full-lines
// RUN: %if mlir-runner %{ cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines %}

memref.global "private" @grid : memref<3x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]>

func.func private @printMemrefVector4x4xf32(memref<1x1xvector<4x4xf32>>) attributes {llvm.emit_c_interface}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %grid = memref.get_global @grid : memref<3x3xf32>
  %tile = vector.load %grid[%c1, %c1] : memref<3x3xf32>, vector<2x2xf32>
  %limit = arith.constant dense<7.0> : vector<2x2xf32>
  %above = arith.cmpf ogt, %tile, %limit : vector<2x2xf32>
  %square = arith.mulf %tile, %tile : vector<2x2xf32>
  %mixed = arith.select %above, %square, %tile : vector<2x2xi1>, vector<2x2xf32>
  // CHECK: ( ( 5, 6 ), ( 64, 81 ) )
  vector.print %mixed : vector<2x2xf32>
  vector.store %mixed, %grid[%c0, %c0] : memref<3x3xf32>, vector<2x2xf32>
  %row = vector.load %grid[%c1, %c0] : memref<3x3xf32>, vector<3xf32>
  %small = arith.fptosi %row : vector<3xf32> to vector<3xi8>
  %twice = arith.addi %small, %small : vector<3xi8>
  // CHECK-NEXT: ( -128, -94, 12 )
  vector.print %twice : vector<3xi8>

  // The lanes of an element are packed into bits.
  %masks = memref.alloc() : memref<2xvector<2x2xi1>>
  memref.store %above, %masks[%c1] : memref<2xvector<2x2xi1>>
  %mask = memref.load %masks[%c1] : memref<2xvector<2x2xi1>>
  // CHECK-NEXT: ( ( 0, 0 ), ( 1, 1 ) )
  vector.print %mask : vector<2x2xi1>

  %tiles = memref.alloc() : memref<1x1xvector<4x4xf32>>
  %twos = arith.constant dense<2.0> : vector<4x4xf32>
  memref.store %twos, %tiles[%c0, %c0] : memref<1x1xvector<4x4xf32>>
  // CHECK{LITERAL}: [[((2, 2, 2, 2), (2, 2, 2, 2), (2, 2, 2, 2), (2, 2, 2, 2))]]
  call @printMemrefVector4x4xf32(%tiles) : (memref<1x1xvector<4x4xf32>>) -> ()
  return
}
