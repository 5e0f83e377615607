// RUN: split-file %s %t
// RUN: cairn-opt %t/affine.mlir --lower-affine --split-input-file --verify-diagnostics
// RUN: cairn-opt %t/scf.mlir --convert-scf-to-cf --allow-unregistered-dialect --split-input-file --verify-diagnostics

//--- affine.mlir
func.func @zero_divisor(%i: index) {
  // expected-error @+1 {{cannot be lowered, since 'd0 floordiv 0' has no value}}
  %r = affine.apply affine_map<(d) -> (d floordiv 0 + 1)>(%i)
  return
}

// -----

func.func @negative_modulus(%i: index) {
  // expected-error @+1 {{cannot be lowered, since 'd0 mod -2' has no value}}
  affine.if affine_set<(d) : (d mod -2 == 0)>(%i) {
  }
  return
}

//--- scf.mlir
func.func @in_a_single_block(%c: i1) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{cannot become branches inside 'affine.for', which holds a single block}}
    scf.if %c {
      cf.assert %c, "has an effect"
    }
  }
  return
}

// -----

func.func @last_in_its_block(%c: i1) {
  "some.region"() ({
    // expected-error @+1 {{cannot become branches in a block with no terminator}}
    scf.if %c {
    }
  }) : () -> ()
  return
}

// -----

func.func @shared_tensor(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot become branches while it shares tensors}}
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
  }
  return
}
