// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @three_weights(%c: i1) {
  // expected-error @+1 {{needs 2 weights, but has 3}}
  cf.cond_br %c weights([1, 2, 3]), ^end, ^end
^end:
  return
}

// -----

func.func @zero_weights(%c: i1) {
  // expected-error @+1 {{needs a weight that is not zero}}
  cf.cond_br %c weights([0, 0]), ^end, ^end
^end:
  return
}

// -----

func.func @case_type(%flag: i8) {
  // expected-error @+1 {{has a flag of type 'i8', but cases of type 'i16'}}
  "cf.switch"(%flag)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi16>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}

// -----

func.func @case_count(%flag: i8) {
  // expected-error @+1 {{has 0 case values for 1 case blocks}}
  "cf.switch"(%flag)[^end, ^end] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}
