// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s

// Only the prefix of the direct parent's default dialect is dropped.
// CHECK:      {{^}}module {
// CHECK-NEXT:   {{^ *}}func.func @f
// CHECK-NEXT:     {{^ *}}call @f
// CHECK-NEXT:     scf.if
// CHECK-NEXT:       func.call @f
// CHECK:          builtin.module {
// CHECK-NEXT:       {{^ *}}module {
// CHECK:          "t.region"
// CHECK-NEXT:       func.call @f
// CHECK:          {{^ *}}return
builtin.module {
  func.func @f(%c: i1) {
    func.call @f(%c) : (i1) -> ()
    scf.if %c {
      func.call @f(%c) : (i1) -> ()
    }
    builtin.module {
      builtin.module {}
    }
    // An op in generic form leaves the parser's default as it is.
    "t.region"() ({
      call @f(%c) : (i1) -> ()
      "t.end"() : () -> ()
    }) : () -> ()
    func.return
  }
}
