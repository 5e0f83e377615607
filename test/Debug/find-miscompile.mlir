// DEFINE: %{hunt} = %python %S/Inputs/status.py 2 cairn-test-opt --find-miscompile

// The pass, the rewrite, both results, a diff of that step alone, and history.
// RUN: %{hunt} %S/Inputs/report.mlir --cse --test-miscompile --lower-to-llvm 2>&1 | FileCheck %s --check-prefix=MAIN
// MAIN:      Miscompile of @main by pass 2 of 3, --test-miscompile
// MAIN-NEXT:   rewrite: halve-by-shift (#[[N:[0-9]+]])
// MAIN-NEXT:   differs: line 3 of the output
// MAIN-NEXT:   before: "-3"
// MAIN-NEXT:   after: "-4"
// MAIN:      What the rewrite did:
// MAIN-NOT:  {{^[-+]}}
// MAIN:      {{^}}- {{.*}} arith.divsi
// MAIN-NEXT: {{^}}+ {{.*}} arith.constant 1
// MAIN-NEXT: {{^}}+ {{.*}} arith.shrsi
// MAIN-NOT:  {{^[-+] .* arith.addi}}
// MAIN:      Rewrites:
// MAIN:        test-miscompile: halve-by-shift (#[[N]])
// MAIN:      It comes from:
// MAIN:        report.mlir:19: %mean = arith.divsi

// The number is the one that --rewrite-limit counts.
// RUN: %{hunt} %S/Inputs/report.mlir --inline --pipe=cat --test-miscompile 2>&1 | sed -n 's/.*rewrite: .*#\(.*\))/\1/p' > %t.number
// RUN: xargs -I N cairn-test-opt %S/Inputs/report.mlir --inline --pipe=cat --test-miscompile --rewrite-limit=N < %t.number 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: the last was test-miscompile: halve-by-shift

// A fold is a rewrite too. With no @main, arguments are generated.
// RUN: %{hunt} %s --test-miscompile=rule=fold-self-difference 2>&1 | FileCheck %s --check-prefix=FOLD
// FOLD:      Miscompile of @difference by pass 1 of 1, --test-miscompile=rule=fold-self-difference
// FOLD-NEXT:   rewrite: {{.*}}fold
// FOLD-NEXT:   argument 0: nan : f32
// FOLD-NEXT:   differs: result 0
// FOLD-NEXT:   before: nan
// FOLD-NEXT:   after: 0
func.func @difference(%x: f32) -> f32 {
  %0 = arith.subf %x, %x : f32
  return %0 : f32
}

// RUN: %{hunt} %s --test-miscompile=rule=free-early 2>&1 | FileCheck %s --check-prefix=FREE
// FREE:      Miscompile of @scratch
// FREE-NEXT:   rewrite: free-early
// FREE:        before: it returns
// FREE-NEXT:   after: undefined behaviour: {{.*}}free
// FREE-NEXT:     it goes wrong, at {{.*}}find-miscompile.mlir:[[@LINE+4]]
func.func @scratch(%x: i32) -> i32 {
  %buffer = memref.alloc() : memref<i32>
  memref.store %x, %buffer[] : memref<i32>
  %0 = memref.load %buffer[] : memref<i32>
  memref.dealloc %buffer : memref<i32>
  return %0 : i32
}

// This one shows only if the arguments alias.
// RUN: %{hunt} %s --test-miscompile=rule=drop-store 2>&1 | FileCheck %s --check-prefix=ALIAS
// ALIAS: Miscompile of @restore
// ALIAS:   argument 1: the buffer of argument 0 : memref<2xi32>
// ALIAS:   differs: element 0 of the buffer of argument 0
func.func @restore(%a: memref<2xi32>, %b: memref<2xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %old = memref.load %a[%c0] : memref<2xi32>
  memref.store %x, %b[%c0] : memref<2xi32>
  memref.store %old, %a[%c0] : memref<2xi32>
  return
}

// RUN: %{hunt} %s --test-miscompile=rule=unnamed-swap 2>&1 | FileCheck %s --check-prefix=UNNAMED
// UNNAMED:      Miscompile of @subtract
// UNNAMED-NOT:  rewrite:
// UNNAMED:      No optional rewrite is to blame. What the pass did:
// UNNAMED:      - %0 = arith.subi %arg0, %arg1
// UNNAMED-NEXT: + %0 = arith.subi %arg1, %arg0

// Signatures change on the way, and the guilty pass comes after that.
// RUN: %{hunt} %s --lower-to-llvm --pipe='sed s/llvm.sub/llvm.add/' 2>&1 | FileCheck %s --check-prefix=LOWERED
// LOWERED:      Miscompile of @subtract by pass 2 of 2, --pipe='sed s/llvm.sub/llvm.add/'
// LOWERED:      What the command did:
// LOWERED:      - %0 = llvm.sub
// LOWERED-NEXT: + %0 = llvm.add
func.func @subtract(%x: i32, %y: i32) -> i32 {
  %0 = arith.subi %x, %y : i32
  return %0 : i32
}

// Layouts vary: a stride of one is not to be assumed.
// RUN: %{hunt} %s --pipe='sed "s/return %%stride /return %%c1 /"' 2>&1 | FileCheck %s --check-prefix=LAYOUT
// LAYOUT: Miscompile of @stride
// LAYOUT:   argument 0: {{.*}}, sizes [4], strides [{{[23]}}], offset
func.func @stride(%m: memref<?xf32, strided<[?], offset: ?>>) -> index {
  %c1 = arith.constant 1 : index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
    : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
  return %stride : index
}

// Calls of unknown functions are behaviour, and so are public globals.
// RUN: %{hunt} %s --pipe='sed "/call @log/d"' 2>&1 | FileCheck %s --check-prefix=CALL
// RUN: %{hunt} %s --pipe='sed s/41/42/g' 2>&1 | FileCheck %s --check-prefix=CALL-ARGUMENT
// RUN: %{hunt} %s --pipe='sed s/77/78/g' 2>&1 | FileCheck %s --check-prefix=GLOBAL
// CALL:          differs: external call 1
// CALL-NEXT:     before: @log
// CALL-NEXT:     after: none
// CALL-ARGUMENT: differs: argument 0 of external call 1, to @log
// GLOBAL:        differs: global @state
func.func private @log(i32)
memref.global @state : memref<i32> = dense<0>
func.func @effects() {
  %logged = arith.constant 41 : i32
  %stored = arith.constant 77 : i32
  call @log(%logged) : (i32) -> ()
  %state = memref.get_global @state : memref<i32>
  memref.store %stored, %state[] : memref<i32>
  return
}

// The same seed gives the same report, and another seed other arguments.
// RUN: %{hunt} %s --test-miscompile=rule=drop-store --seed=5 2> %t.first
// RUN: %{hunt} %s --test-miscompile=rule=drop-store --seed=5 2>&1 | diff %t.first -
// RUN: %{hunt} %s --test-miscompile=rule=drop-store --seed=6 2>&1 | not diff %t.first -

// Right passes agree, across lowering too. Only a file gets the IR.
// RUN: cairn-opt %s --canonicalize --lower-to-llvm --find-miscompile --trials=20 2> %t.report | count 0
// RUN: FileCheck %s --check-prefix=AGREE < %t.report
// RUN: cairn-opt %s --lower-to-llvm --find-miscompile -o %t.out && grep llvm.func %t.out
// AGREE: @difference: 20 runs agreed
// AGREE: @effects: 20 runs agreed
// AGREE: No difference in 120 runs of 6 functions. That is a test, not a proof.
