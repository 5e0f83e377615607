// Valid ops of extreme types are lowered, or get a located error.

// RUN: cairn-opt %s --split-input-file --lower-to-llvm --verify-diagnostics | FileCheck %s

// CHECK-LABEL: llvm.func @lanes_with_no_zero
// CHECK-COUNT-2: llvm.load {{.*}} -> vector<4x!llvm.ptr>
func.func @lanes_with_no_zero(%m: memref<4xvector<4x!llvm.ptr>>, %i: index, %pad: vector<4x!llvm.ptr>) -> vector<2x4x!llvm.ptr> {
  %v = vector.transfer_read %m[%i], %pad : memref<4xvector<4x!llvm.ptr>>, vector<2x4x!llvm.ptr>
  return %v : vector<2x4x!llvm.ptr>
}

// -----

func.func @long_broadcast(%x: f32) -> vector<5000000000xf32> {
  // expected-error @below {{more lanes than the limit of 1048576}}
  %v = vector.broadcast %x : f32 to vector<5000000000xf32>
  return %v : vector<5000000000xf32>
}

// -----

func.func @long_mask(%n: index) -> vector<[5000000000]xi1> {
  // expected-error @below {{more lanes than the limit of 1048576}}
  %v = vector.create_mask %n : vector<[5000000000]xi1>
  return %v : vector<[5000000000]xi1>
}

// -----

func.func @long_scan(%v: vector<5000000000xi8>, %start: vector<i8>) -> vector<i8> {
  // expected-error @below {{more steps than the limit of 65536}}
  %all, %last = vector.scan <add>, %v, %start {inclusive = true, reduction_dim = 0} : vector<5000000000xi8>, vector<i8>
  return %last : vector<i8>
}

// -----

func.func @one_side_scalable(%a: vector<2xf32>, %b: vector<[2]xf32>, %acc: f32) -> f32 {
  // expected-error @below {{cannot be lowered on scalable vectors}}
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
                          iterator_types = ["reduction"]} %a, %b, %acc : vector<2xf32>, vector<[2]xf32> into f32
  return %dot : f32
}
