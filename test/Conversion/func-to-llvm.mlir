// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s
// RUN: cairn-opt %s --convert-func-to-llvm | FileCheck %s --check-prefix=PARTIAL
// RUN: cairn-opt %s --llvm-request-c-wrappers | FileCheck %s --check-prefix=REQUEST

// CHECK: llvm.func @types(i64, i8, i8, !llvm.struct<(f32, f32)>, vector<1xi64>, !llvm.array<2 x vector<[4]xf16>>, !llvm.ptr, !llvm.struct<(i64, ptr)>) attributes {sym_visibility = "private"}
// REQUEST: @types({{.*}}) attributes {llvm.emit_c_interface}
func.func private @types(index, ui8, f8E5M2, complex<f32>, vector<index>, vector<2x[4]xf16>,
                         () -> (), !llvm.struct<(index, ptr)>)

// An argument that becomes several loses its attributes.
// CHECK: llvm.func @memrefs(!llvm.ptr<1>, !llvm.ptr<1>, i64, i64, i64, i64, !llvm.ptr, !llvm.ptr {llvm.byval = i64})
// CHECK-SAME: -> !llvm.struct<(struct<(ptr, ptr, i64)>, struct<(i64, ptr)>)>
func.func private @memrefs(memref<4xf32, 1> {llvm.noalias}, memref<*xf32>, !llvm.ptr {llvm.byval = index})
    -> (memref<f32>, memref<*xf32>)

// CHECK: llvm.func extern_weak @pure() -> (i8 {llvm.signext})
// CHECK-SAME: attributes {app.note = 1 : i64, memory_effects = #llvm.memory_effects<other = none,
func.func private @pure() -> (i8 {llvm.signext})
    attributes {llvm.readnone, llvm.linkage = #llvm.linkage<extern_weak>, app.note = 1}

// CHECK: llvm.func fastcc @variadic(i32, ...)
func.func private @variadic(i32) attributes {func.varargs = true, CConv = #llvm.cconv<fastcc>}

// CHECK-LABEL: llvm.func @calls(
// CHECK-NEXT: llvm.call fastcc @variadic(%arg0) vararg(!llvm.func<void (i32, ...)>) {app.note}
// CHECK-NEXT: %[[F:.*]] = llvm.mlir.addressof @swap
// CHECK-NEXT: %[[PAIR:.*]] = llvm.call %[[F]](%arg0, %arg1) : !llvm.ptr, (i32, i64) -> !llvm.struct<(i64, i32)>
// CHECK-NEXT: %[[FIRST:.*]] = llvm.extractvalue %[[PAIR]][0]
// CHECK-NEXT: llvm.return %[[FIRST]]
func.func @calls(%x: i32, %n: index) -> index {
  call @variadic(%x) {app.note} : (i32) -> ()
  %f = constant @swap : (i32, index) -> (index, i32)
  %a, %b = call_indirect %f(%x, %n) : (i32, index) -> (index, i32)
  return %a : index
}

// PARTIAL-LABEL: llvm.func @swap(%arg0: i32, %arg1: i64)
// PARTIAL-NEXT: %[[N:.*]] = builtin.unrealized_conversion_cast %arg1 : i64 to index
// PARTIAL-NEXT: %[[SUM:.*]] = arith.addi %[[N]], %[[N]] : index
// PARTIAL-NEXT: builtin.unrealized_conversion_cast %[[SUM]] : index to i64
func.func @swap(%x: i32, %n: index) -> (index, i32) {
  %sum = arith.addi %n, %n : index
  return %sum, %x : index, i32
}

// CHECK-LABEL: llvm.func @bare(%arg0: !llvm.ptr {llvm.noalias}) -> !llvm.ptr
// CHECK-NEXT: %[[R:.*]] = llvm.call @bare(%arg0) : (!llvm.ptr) -> !llvm.ptr
// CHECK-NEXT: llvm.return %[[R]]
func.func @bare(%m: memref<2x2xf32> {llvm.noalias}) -> memref<2x2xf32> attributes {llvm.bareptr} {
  %r = call @bare(%m) : (memref<2x2xf32>) -> memref<2x2xf32>
  return %r : memref<2x2xf32>
}

// Each module declares what it needs.
// CHECK-LABEL: module @inner
// CHECK-NEXT: llvm.func @free(!llvm.ptr)
// CHECK-NEXT: llvm.func @release(
module @inner {
  func.func @release(%m: memref<f32>) {
    memref.dealloc %m : memref<f32>
    return
  }
}
