// RUN: cairn-opt %s --canonicalize | FileCheck %s

func.func private @callee(i8) -> i8

// CHECK-LABEL: @known
// CHECK-NEXT:    %0 = call @callee(%arg0) : (i8) -> i8
// CHECK-NEXT:    return %0
func.func @known(%x: i8) -> i8 {
  %f = constant @callee : (i8) -> i8
  %0 = call_indirect %f(%x) : (i8) -> i8
  return %0 : i8
}

// CHECK-LABEL: @unknown
// CHECK-NEXT:    call_indirect %arg0()
func.func @unknown(%f: () -> ()) {
  call_indirect %f() : () -> ()
  return
}
