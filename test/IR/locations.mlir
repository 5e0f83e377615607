// Every kind of location reads in, and prints in its one canonical form.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect --mlir-print-local-scope | diff %t -

// CHECK: {v = [loc(unknown), loc("a.c":3:9), loc("a.c":3:0), loc("tag"), loc("tag"), loc("tag"("a.c":1:2))]}
"t.op"() {v = [loc(unknown), loc("a.c":3:9), loc("a.c":3), loc("tag"), loc("tag"(unknown)), loc("tag"("a.c":1:2))]} : () -> ()

// Ranges.
// CHECK: {v = [loc("a.c":3:9 to :12), loc("a.c":3:9 to 4:1), loc("a.c":3:9 to :12), loc("a.c":3:9)]}
"t.op"() {v = [loc("a.c":3:9 to :12), loc("a.c":3:9 to 4:1), loc("a.c":3:9 to 3:12), loc("a.c":3:9 to 3:9)]} : () -> ()

// CHECK: {v = loc(callsite("inner" at callsite("a.c":1:1 at unknown)))}
"t.op"() {v = loc(callsite("inner" at callsite("a.c":1:1 at unknown)))} : () -> ()

// Fusing flattens, and drops duplicates and unknowns.
// CHECK: {v = [loc(fused["a", "b"]), loc("a"), loc(unknown)]}
"t.op"() {v = [loc(fused["a", unknown, fused["b", "a"]]), loc(fused["a", "a"]), loc(fused[])]} : () -> ()

// CHECK: {v = [loc(fused<"why">["a"]), loc(fused<1 : i64>[unknown]), loc(fused<1 : i64>["a", "b", fused<2 : i64>["c"]])]}
"t.op"() {v = [loc(fused<"why">["a"]), loc(fused<1>[]), loc(fused<1>[fused<1>["a", "b"], fused<2>["c"]])]} : () -> ()
