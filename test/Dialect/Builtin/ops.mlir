// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

// CHECK:      module @"two words" attributes {sym_visibility = "private", t.flag} {
// CHECK-NEXT: }
module @"two words" attributes {t.flag, sym_visibility = "private"} {}

// CHECK-NEXT: module {
// CHECK-NEXT:   %0:2 = unrealized_conversion_cast to i1, i2
// CHECK-NEXT:   %1 = unrealized_conversion_cast %0#0, %0#1 : i1, i2 to tuple<i1, i2> {note}
module {
  %a, %b = builtin.unrealized_conversion_cast to i1, i2
  %c = unrealized_conversion_cast %a, %b : i1, i2 to tuple<i1, i2> {note}
}
