// The llvm ops that no lowering in the other tests emits, and the C library.

// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --match-full-lines
// RUN: %if mlir-runner %{ cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines %}

llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @aligned_alloc(i64, i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @printString(!llvm.ptr)
llvm.func @fmod(f64, f64) -> f64

llvm.mlir.global private constant @text("borrowed\0A\00")
llvm.mlir.global private @record() : !llvm.struct<(i8, ptr)> {
  %0 = llvm.mlir.zero : !llvm.struct<(i8, ptr)>
  %1 = llvm.mlir.addressof @text : !llvm.ptr
  %2 = llvm.insertvalue %1, %0[1] : !llvm.struct<(i8, ptr)>
  llvm.return %2 : !llvm.struct<(i8, ptr)>
}

func.func @main() {
  %c1 = llvm.mlir.constant(1 : i64) : i64
  %c3 = llvm.mlir.constant(3 : i64) : i64
  %c16 = llvm.mlir.constant(16 : i64) : i64
  // A pointer keeps its origin through a copy of its bytes, and through a number.
  %record = llvm.mlir.addressof @record : !llvm.ptr
  %copy = llvm.call @aligned_alloc(%c16, %c16) : (i64, i64) -> !llvm.ptr
  "llvm.intr.memcpy"(%copy, %record, %c16) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %field = llvm.getelementptr %copy[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, ptr)>
  %text = llvm.load %field : !llvm.ptr -> !llvm.ptr
  %number = llvm.ptrtoint %text : !llvm.ptr to i64
  %later = llvm.add %number, %c3 : i64
  %tail = llvm.inttoptr %later : i64 to !llvm.ptr
  %print = llvm.mlir.addressof @printString : !llvm.ptr
  // CHECK: rowed
  llvm.call %print(%tail) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.call @free(%copy) : (!llvm.ptr) -> ()

  %zeros = llvm.call @calloc(%c1, %c16) : (i64, i64) -> !llvm.ptr
  %byte = llvm.mlir.constant(2 : i8) : i8
  "llvm.intr.memset"(%zeros, %byte, %c1) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %two = llvm.atomicrmw umax %zeros, %c3 monotonic : !llvm.ptr, i64
  %failed = llvm.cmpxchg %zeros, %two, %c1 monotonic monotonic : !llvm.ptr, i64
  %swapped = llvm.cmpxchg %zeros, %c3, %c16 monotonic monotonic : !llvm.ptr, i64
  %no = llvm.extractvalue %failed[1] : !llvm.struct<(i64, i1)>
  %yes = llvm.extractvalue %swapped[1] : !llvm.struct<(i64, i1)>
  %lanes = llvm.load %zeros : !llvm.ptr -> vector<2xi64>
  // CHECK-NEXT: 0, 1, ( 16, 0 )
  vector.print %no : i1 punctuation <comma>
  vector.print %yes : i1 punctuation <comma>
  vector.print %lanes : vector<2xi64>

  %both = llvm.insertelement %c3, %lanes[%c1 : i64] : vector<2xi64>
  %halves = llvm.bitcast %both : vector<2xi64> to vector<4xi32>
  %picked = llvm.shufflevector %halves, %halves [2, 4, 1] : vector<4xi32>
  // CHECK-NEXT: ( 3, 16, 0 )
  vector.print %picked : vector<3xi32>

  %x = llvm.mlir.constant(7.5 : f64) : f64
  %y = llvm.mlir.constant(2.0 : f64) : f64
  %rest = llvm.call @fmod(%x, %y) : (f64, f64) -> f64
  // CHECK-NEXT: 1.5
  vector.print %rest : f64
  return
}
