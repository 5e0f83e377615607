// RUN: cairn-opt %s --symbol-dce --allow-unregistered-dialect | FileCheck %s --implicit-check-not=dead
// RUN: not cairn-opt %s --allow-unregistered-dialect --pass-pipeline='builtin.module(func.func(symbol-dce))' 2>&1 | FileCheck %s --check-prefix=ANCHOR

// ANCHOR: error: 'func.func' op is not a symbol table

// CHECK: memref.global "private" @table
memref.global "private" @table : memref<2xi8>
memref.global "private" @dead_table : memref<2xi8>

// CHECK: func.func private @callee
func.func private @callee() {
  %0 = memref.get_global @table : memref<2xi8>
  return
}

func.func private @dead_ping() {
  call @dead_pong() : () -> ()
  return
}
func.func private @dead_pong() {
  call @dead_ping() : () -> ()
  return
}
func.func nested @dead_nested()

// CHECK: module @inner
// CHECK-NEXT: func.func nested @reached
module @inner attributes {sym_visibility = "private"} {
  func.func nested @reached()
  func.func nested @dead_inside()
}

// CHECK: func.func @entry
func.func @entry() {
  call @callee() : () -> ()
  "other.launch"() {kernels = [{first = @inner::@reached}]} : () -> ()
  return
}

// CHECK: "other.symbol"
"other.symbol"() {sym_name = "unknown", sym_visibility = "private"} : () -> ()
