// Calls and wrappers have the attributes that are theirs, and only those.

// REQUIRES: mlir-opt, llc
// RUN: cairn-opt %s --lower-to-llvm --emit-llvm -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llc %t.ll -o /dev/null
// RUN: cairn-opt %s --canonicalize --lower-to-llvm --emit-llvm | FileCheck %s --check-prefix=FOLDED
// RUN: cairn-opt %s --lower-to-llvm | mlir-opt -o /dev/null

// CHECK-DAG: declare i32 @puts(ptr)
// CHECK-DAG: declare i32 @fflush(ptr)
// CHECK-DAG: declare void @printF16(i16 zeroext)
// CHECK-LABEL: define void @runtime(
// CHECK: call i32 @puts(
// CHECK: call void @printF16(i16 zeroext %
func.func @runtime(%ok: i1, %x: f16) {
  cf.assert %ok, "no"
  vector.print %x : f16
  return
}

func.func private @narrow(memref<f32>, i8 {llvm.signext, llvm.noundef}, !llvm.ptr {llvm.byval = index, llvm.align = 16})
  -> (i8 {llvm.zeroext}) attributes {CConv = #llvm.cconv<fastcc>}
func.func private @plain(i8) -> i8

// CHECK-LABEL: define void @calls(
// FOLDED-LABEL: define void @calls(
func.func @calls(%f: (memref<f32>, i8) -> i8, %m: memref<f32>, %x: i8, %p: !llvm.ptr) {
  // CHECK: call fastcc zeroext i8 @narrow(ptr %{{[^,]*}}, ptr %{{[^,]*}}, i64 0, i8 signext %{{[^,]*}}, ptr align 16 byval(i64) %{{[^,]*}}) noinline
  %0 = call @narrow(%m, %x, %p) {no_inline} : (memref<f32>, i8, !llvm.ptr) -> i8
  // CHECK-NEXT: call signext i8 %{{.*}}(ptr %{{[^,]*}}, ptr %{{[^,]*}}, i64 0, i8 zeroext %
  %1 = "func.call_indirect"(%f, %m, %x) <{arg_attrs = [{llvm.align = 64}, {llvm.zeroext}], res_attrs = [{llvm.signext}]}>
    : ((memref<f32>, i8) -> i8, memref<f32>, i8) -> i8
  // The callee decides how a value is passed, and the call keeps its promises.
  // CHECK-NEXT: call fastcc zeroext i8 @narrow({{.*}}, i8 signext %{{[^,]*}}, ptr align 16 byval(i64) nonnull %
  %2 = "func.call"(%m, %x, %p) <{callee = @narrow, arg_attrs = [{}, {llvm.zeroext}, {llvm.nonnull}]}>
    : (memref<f32>, i8, !llvm.ptr) -> i8
  // CHECK-NEXT: call fastcc zeroext i8 @narrow({{.*}}, i8 signext %
  %g = constant @narrow : (memref<f32>, i8, !llvm.ptr) -> i8
  %3 = call_indirect %g(%m, %x, %p) : (memref<f32>, i8, !llvm.ptr) -> i8
  // FOLDED: call i8 @plain(i8 signext %
  %h = constant @plain : (i8) -> i8
  %4 = "func.call_indirect"(%h, %x) <{arg_attrs = [{llvm.signext}]}> : ((i8) -> i8, i8) -> i8
  return
}

// CHECK-LABEL: define weak_odr { ptr, ptr, i64 } @to_c(
// CHECK-SAME: i8 signext %{{[^,]*}}) {{.*}}noinline
// CHECK: define weak_odr void @_mlir_ciface_to_c(ptr %{{[^,]*}}, ptr %{{[^,]*}}, i8 signext %{{[^,]*}}) "target-cpu"="generic" {
// CHECK: call { ptr, ptr, i64 } @to_c({{.*}}, i8 signext %
func.func @to_c(%m: memref<f32> {llvm.align = 64, llvm.noalias, llvm.writeonly}, %x: i8 {llvm.signext})
    -> (memref<f32> {llvm.noalias})
    attributes {llvm.emit_c_interface, llvm.linkage = #llvm.linkage<weak_odr>, no_inline, target_cpu = "generic"} {
  return %m : memref<f32>
}

// CHECK-LABEL: define private { i8, i8 } @from_c(
// CHECK: call void @_mlir_ciface_from_c(ptr %{{[^,]*}}, ptr %{{[^,]*}}, i16 zeroext %
// CHECK: declare void @_mlir_ciface_from_c(ptr, ptr, i16 zeroext)
func.func private @from_c(memref<*xf32> {llvm.dereferenceable = 4096}, i16 {llvm.zeroext, llvm.returned})
  -> (i8 {llvm.signext}, i8) attributes {llvm.emit_c_interface}

// CHECK-LABEL: define private signext i8 @scalar_from_c(
// CHECK: call signext i8 @_mlir_ciface_scalar_from_c(
func.func private @scalar_from_c() -> (i8 {llvm.signext}) attributes {llvm.emit_c_interface}
