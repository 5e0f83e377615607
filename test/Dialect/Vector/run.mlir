// Each op prints as in mlir-opt, and means the same interpreted, folded and compiled.

// REQUIRES: mlir-opt, mlir-runner
// RUN: mlir-opt %s --mlir-print-op-generic > %t.generic
// RUN: mlir-opt %s > %t.custom
// RUN: cairn-opt %t.generic | diff - %t.custom
// RUN: cairn-opt %t.custom --mlir-print-op-generic | diff - %t.generic
// RUN: cairn-opt %s --run | FileCheck %s
// RUN: cairn-opt %s --canonicalize --cse --run | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --lower-vector-mask --lower-vector-multi-reduction --convert-vector-to-scf --find-miscompile -o %t.other
// RUN: not grep vector.multi_reduction %t.other

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %nine = arith.constant 9 : i32
  %a = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %zeros = arith.constant dense<0> : vector<2x2xi32>
  // CHECK: ( ( 5, 11 ), ( 11, 25 ) )
  %t = vector.transpose %a, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %product = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %a, %t, %zeros : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  vector.print %product : vector<2x2xi32>
  // CHECK-NEXT: ( 4, 9 )
  %row = vector.extract %a[0] : vector<2xi32> from vector<2x2xi32>
  %sums = vector.multi_reduction <add>, %a, %row [1] : vector<2x2xi32> to vector<2xi32>
  vector.print %sums : vector<2xi32>
  // CHECK-NEXT: ( ( 4, 9 ), ( 8, 18 ) )
  %outer = vector.outerproduct %row, %sums : vector<2xi32>, vector<2xi32>
  vector.print %outer : vector<2x2xi32>
  // CHECK-NEXT: ( 1, 4, 2, 9 )
  %woven = vector.interleave %row, %sums : vector<2xi32> -> vector<4xi32>
  vector.print %woven : vector<4xi32>
  // CHECK-NEXT: ( 9, 4, 3 )
  %flat = vector.shape_cast %a : vector<2x2xi32> to vector<4xi32>
  %picked = vector.shuffle %woven, %flat [3, 1, 6] : vector<4xi32>, vector<4xi32>
  vector.print %picked : vector<3xi32>
  // CHECK-NEXT: 6
  %mask = vector.create_mask %c3 : vector<4xi1>
  %total = vector.mask %mask { vector.reduction <add>, %flat : vector<4xi32> into i32 } : vector<4xi1> -> i32
  vector.print %total : i32
  // CHECK-NEXT: ( 1, 2, 3, 9 )
  %buffer = memref.alloca() : memref<3xi32>
  vector.maskedstore %buffer[%c0], %mask, %flat : memref<3xi32>, vector<4xi1>, vector<4xi32>
  %read = vector.transfer_read %buffer[%c0], %nine : memref<3xi32>, vector<4xi32>
  vector.print %read : vector<4xi32>
  // CHECK-NEXT: ( 3, 1, 2, 9 )
  %places = arith.constant dense<[2, 0, 1, 100]> : vector<4xi32>
  %nines = vector.broadcast %nine : i32 to vector<4xi32>
  %gathered = vector.gather %buffer[%c0] [%places], %mask, %nines : memref<3xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %gathered : vector<4xi32>
  // CHECK-NEXT: ( 9, 9, 2, 3 )
  %middle = vector.extract_strided_slice %flat {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
  %ended = vector.insert_strided_slice %middle, %nines {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
  vector.print %ended : vector<4xi32>
  return
}
