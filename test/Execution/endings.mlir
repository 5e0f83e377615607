// Each way for a run to end, with its exit status.

// DEFINE: %{run} = %python %S/Inputs/status.py cairn-opt %s --allow-unregistered-dialect

// RUN: %{run} --run=spin --max-steps=1000 | FileCheck %s --check-prefixes=STEPS,THREE
// STEPS: error: the budget of 1000 steps ran out
func.func @spin() {
  cf.br ^again
^again:
  cf.br ^again
}

// RUN: %{run} --run=hoard --max-memory=100000 | FileCheck %s --check-prefixes=MEMORY,THREE
// MEMORY: error: the budget of 100000 bytes of memory ran out
func.func @hoard() {
  affine.for %i = 0 to 200 {
    %0 = memref.alloc() : memref<1000xi8>
  }
  return
}

// What has ended does not count.
// RUN: %{run} --run=reuse --max-memory=100000 | FileCheck %s --check-prefix=ZERO
func.func @reuse() {
  affine.for %i = 0 to 200 {
    %0 = memref.alloc() : memref<1000xi8>
    %1 = memref.alloca() : memref<1000xi8>
    memref.dealloc %0 : memref<1000xi8>
  }
  return
}

// Calls take none of the host's stack, and a report shows both ends of theirs.
// RUN: %{run} --run=descend | FileCheck %s --check-prefixes=DEPTH,THREE -DN=100000 -DM=99983
// RUN: %{run} --run=descend --max-call-depth=20 | FileCheck %s --check-prefixes=DEPTH,THREE -DN=20 -DM=3
// DEPTH: error: the budget of [[N]] nested calls ran out
// DEPTH-COUNT-8: note: in @descend, called from here
// DEPTH: note: and [[M]] more calls
// DEPTH-COUNT-8: note: in @descend, called from here
// DEPTH-NOT: note:
func.func @descend() {
  call @descend() : () -> ()
  return
}

// RUN: %{run} --run=foreign --run-args=false | FileCheck %s --check-prefix=ZERO
// RUN: %{run} --run=foreign --run-args=true | FileCheck %s --check-prefixes=FOREIGN,THREE
// FOREIGN: before
// FOREIGN: error: cannot interpret 'other.op'
func.func @foreign(%reached: i1) {
  scf.if %reached {
    vector.print str "before\n"
    "other.op"() : () -> ()
  }
  return
}

// RUN: %{run} --run=tuples | FileCheck %s --check-prefixes=TUPLE,THREE
// TUPLE: error: cannot interpret 'ub.poison' on the type 'tuple<i8>'
func.func @tuples() {
  %0 = ub.poison : tuple<i8>
  return
}

// The host has this function, and it is not used.
// RUN: %{run} --run=host | FileCheck %s --check-prefixes=HOST,THREE
// HOST: error: cannot interpret a call of @getpid, which has no body and is not emulated
func.func private @getpid() -> i32
func.func @host() {
  %0 = call @getpid() : () -> i32
  return
}

// RUN: %{run} --run=divide --run-args=0 | FileCheck %s --check-prefix=TWO
// RUN: %{run} --run=divide --run-args=0 --convert-to-llvm | FileCheck %s --check-prefix=TWO
// TWO: endings.mlir:[[@LINE+3]]:8: error: undefined behaviour: division by zero
// TWO: exit 2
func.func @divide(%x: i32) {
  %0 = arith.divui %x, %x : i32
  return
}

// RUN: %{run} --run=insist --run-args=true | FileCheck %s --check-prefix=ZERO
// RUN: %{run} --run=insist --run-args=false | FileCheck %s --check-prefix=ASSERT -DWHY='an assertion failed'
// RUN: %{run} --run=insist --run-args=false --convert-to-llvm | FileCheck %s --check-prefix=ASSERT -DWHY="called 'abort'"
// ASSERT: {{^}}not so
// ASSERT: error: {{.*}}[[WHY]]
// ASSERT: exit 1
func.func @insist(%holds: i1) {
  cf.assert %holds, "not so"
  return
}

// RUN: %{run} --run=leave --run-args=0 | FileCheck %s --check-prefix=ZERO
// RUN: %{run} --run=leave --run-args=7 | FileCheck %s --check-prefix=EXIT
// EXIT: error: the program called 'exit' with 7
// EXIT: exit 1
func.func private @exit(i32)
func.func @leave(%status: i32) {
  call @exit(%status) : (i32) -> ()
  ub.unreachable
}

// RUN: %{run} --run=shuffle | FileCheck %s --check-prefixes=MASK,THREE
// MASK: error: cannot interpret a mask that names no lane
func.func @shuffle() {
  %0 = arith.constant dense<1> : vector<2xi8>
  %1 = llvm.shufflevector %0, %0 [4] : vector<2xi8>
  return
}

// A run stops as soon as its output cannot be written.
// RUN: %{run} --run=chatter -o /dev/full | FileCheck %s --check-prefix=FULL
// FULL: error: cannot write '/dev/full'
// FULL-NEXT: exit 1
func.func @chatter() {
  cf.br ^again
^again:
  vector.print str "more\n"
  cf.br ^again
}

// ZERO-NOT: {{.}}
// ZERO: exit 0
// THREE: exit 3
