// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines

memref.global "private" @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>

func.func @accesses() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %grid = memref.get_global @grid : memref<3x4xi32>
  // CHECK: ( ( 5, 6, 7 ), ( 9, 10, 11 ) )
  %tile = vector.load %grid[%c1, %c1] : memref<3x4xi32>, vector<2x3xi32>
  vector.print %tile : vector<2x3xi32>
  // CHECK-NEXT: ( ( 5, 6, 7, 3 ), ( 9, 10, 11, 7 ) )
  vector.store %tile, %grid[%c0, %c0] : memref<3x4xi32>, vector<2x3xi32>
  %top = vector.load %grid[%c0, %c0] : memref<3x4xi32>, vector<2x4xi32>
  vector.print %top : vector<2x4xi32>

  // Scalar and vector accesses agree on where a bit lies.
  %flags = memref.alloca() : memref<3xi1>
  %pattern = arith.constant dense<[false, true, false]> : vector<3xi1>
  vector.store %pattern, %flags[%c0] : memref<3xi1>, vector<3xi1>
  // CHECK-NEXT: 1
  %second = memref.load %flags[%c1] : memref<3xi1>
  vector.print %second : i1
  // CHECK-NEXT: ( 1, 0 )
  %tail = vector.load %flags[%c1] : memref<3xi1>, vector<2xi1>
  vector.print %tail : vector<2xi1>

  // CHECK-NEXT: ( 1.5, 2.5 )
  %pairs = memref.alloca() : memref<2xvector<2xf32>>
  %pair = arith.constant dense<[1.5, 2.5]> : vector<2xf32>
  vector.store %pair, %pairs[%c1] : memref<2xvector<2xf32>>, vector<2xf32>
  %same = vector.load %pairs[%c1] : memref<2xvector<2xf32>>, vector<2xf32>
  vector.print %same : vector<2xf32>
  return
}

func.func @prints() {
  %byte = arith.constant -1 : i8
  %index = arith.constant -1 : index
  %unsigned = index.castu %index : index to ui8
  %half = arith.constant 1.5 : f16
  %brain = arith.constant 2.5 : bf16
  // CHECK-NEXT: ( -1, 255, 18446744073709551615, 1.5, 2.5 ) done
  vector.print punctuation <open>
  vector.print %byte : i8 punctuation <comma>
  vector.print %unsigned : ui8 punctuation <comma>
  vector.print %index : index punctuation <comma>
  vector.print %half : f16 punctuation <comma>
  vector.print %brain : bf16 punctuation <no_punctuation>
  vector.print punctuation <close>
  vector.print str " done\n"
  return
}

func.func @main() {
  call @accesses() : () -> ()
  call @prints() : () -> ()
  return
}
