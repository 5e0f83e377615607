// `!dialect.name` and `!dialect<name>` mean the same.

// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --verify-roundtrip | FileCheck %s

// CHECK: known = [!llvm.ptr, !llvm.ptr, !llvm.ptr<1>]
"t.op"() {known = [!llvm.ptr, !llvm<ptr>, !llvm< ptr<1> >]} : () -> ()

// A name that only starts like a known one is not that one.
// CHECK: unknown = [!llvm<ptr-like>, !llvm<ptr-like>, !far<a-<b>>]
"t.op"() {unknown = [!llvm.ptr-like, !llvm<ptr-like>, !far.a-<b>]} : () -> ()

// The dotted form is printed only if the first bracket closes last.
// CHECK: split = [!far<a<b> c<d>>, #far<a<b> -> <c>>, !far<a<"x"> "\">" <>>]
"t.op"() {split = [!far<a<b> c<d>>, #far<a<b> -> <c>>, !far<a<"x"> "\">" <>>]} : () -> ()
// CHECK: whole = [!far.a<b -> <c>>, !far.a<"\">", (b >= 0)>]
"t.op"() {whole = [!far<a<b -> <c>>>, !far<a<"\">", (b >= 0)>>]} : () -> ()

// -----

// expected-error @below {{the name of this type cannot end in '-'}}
"t.op"() {v = !far.a- } : () -> ()
