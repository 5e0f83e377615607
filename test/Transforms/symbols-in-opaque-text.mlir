// What looks like a reference inside an unknown attribute keeps its symbol.

// RUN: cairn-opt %s --allow-unregistered-dialect --symbol-dce | FileCheck %s --implicit-check-not=dead
// RUN: cairn-opt %s --allow-unregistered-dialect --inline | FileCheck %s --implicit-check-not=dead

// CHECK: func.func private @bare.name
// CHECK: func.func private @"quoted \22name"
// CHECK: func.func private @in_a_type
// CHECK: func.func private @inner
func.func private @bare.name() { return }
func.func private @"quoted \"name"() { return }
func.func private @in_a_type() { return }
func.func private @dead() { return }
module @library {
  func.func private @inner() { return }
}

"other.op"() {
  hooks = [#other.hooks<first = @bare.name, @"quoted \22name", @library::@inner, @>],
  type = !other.closure<@in_a_type>
} : () -> ()
