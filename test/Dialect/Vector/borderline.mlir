// Ops that are only just valid. They read back, and print as in mlir-opt.

// RUN: cairn-opt %s --verify-roundtrip -o %t
// RUN: %if mlir-opt %{ mlir-opt %s | diff - %t %}

func.func @contract_0(%v: vector<2xf32>, %w: vector<[2]xf32>, %f: f32) {
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %w, %f : vector<2xf32>, vector<[2]xf32> into f32
  return
}

func.func @broadcast_1(%v: vector<1xf32>) {
  vector.broadcast %v : vector<1xf32> to vector<3x[4]xf32>
  return
}

func.func @constant_mask_2() {
  vector.constant_mask [1] : vector<i1>
  return
}

func.func @constant_mask_3() {
  vector.constant_mask [1, 4] : vector<2x[4]xi1>
  return
}

func.func @extract_4(%v: vector<2xf32>) {
  vector.extract %v[-1] : f32 from vector<2xf32>
  return
}

func.func @extract_5(%v: vector<2xf32>) {
  vector.extract %v[1] : vector<1xf32> from vector<2xf32>
  return
}

func.func @shuffle_6(%v: vector<f32>) {
  vector.shuffle %v, %v [1, -1, 0] : vector<f32>, vector<f32>
  return
}

func.func @interleave_7(%v: vector<f32>) {
  vector.interleave %v, %v : vector<f32> -> vector<2xf32>
  return
}

func.func @load_8(%m: memref<4xf32, strided<[2]>>, %i: index) {
  vector.load %m[%i] : memref<4xf32, strided<[2]>>, vector<1xf32>
  return
}

func.func @transfer_read_9(%m: memref<f32>, %f: f32) {
  vector.transfer_read %m[], %f {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<2xf32>
  return
}

func.func @mask_10(%k: vector<2xi1>, %f: f32) {
  vector.mask %k { vector.yield %f : f32 } : vector<2xi1> -> f32
  return
}
