// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: i8) {
  // expected-error @below {{a float}}
  %0 = math.sqrt %a : i8
  return
}

// -----

func.func @f(%a: vector<2xf32>, %n: i32) {
  // expected-error @below {{shape}}
  %0 = math.fpowi %a, %n : vector<2xf32>, i32
  return
}
