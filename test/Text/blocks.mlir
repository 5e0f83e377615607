// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s --strict-whitespace --match-full-lines

//      CHECK:  func.func @labels(%arg0: i1) {
// CHECK-NEXT:    cf.cond_br %arg0, ^bb2(%arg0 : i1), ^bb2(%arg0 : i1)
// CHECK-NEXT:  ^bb1:  // no predecessors
// CHECK-NEXT:    cf.br ^bb2(%arg0 : i1)
// CHECK-NEXT:  ^bb2(%0: i1):  // 3 preds: ^bb0, ^bb0, ^bb1
// CHECK-NEXT:    "t.region"() ({
// CHECK-NEXT:      "t.jump"()[^bb1] : () -> ()
// CHECK-NEXT:    ^bb1:  // pred: ^bb0
// CHECK-NEXT:      "t.end"() : () -> ()
// CHECK-NEXT:    }, {
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0:
// CHECK-NEXT:    }) : () -> ()
// CHECK-NEXT:    cf.br ^bb3
// CHECK-NEXT:  ^bb3:  // pred: ^bb2
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @labels(%c: i1) {
  cf.cond_br %c, ^join(%c : i1), ^join(%c : i1)
^dead():
  cf.br ^join(%c : i1)
^join(%v: i1):
  // The labels of the region around this one mean nothing in it.
  "t.region"() ({
    "t.jump"()[^join] : () -> ()
  ^join:
    "t.end"() : () -> ()
  }, {}, { ^empty: }) : () -> ()
  cf.br ^exit
^exit:
  return
}
