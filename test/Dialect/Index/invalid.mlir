// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: i8) {
  // expected-error @below {{exactly one of them must be index}}
  %0 = index.casts %a : i8 to i16
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{slt}}
  %0 = index.cmp less(%a, %a)
  return
}
