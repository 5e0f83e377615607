// Each part breaks one rule of the vector dialect. mlir-opt refuses it too, and so
// prints no function.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ not mlir-opt %s --split-input-file > %t && not grep func %t %}

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{cannot broadcast}}
  vector.broadcast %v : vector<2xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<[1]xf32>) {
  // expected-error @below {{cannot broadcast}}
  vector.broadcast %v : vector<[1]xf32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{needs 2 elements, but has 1}}
  "vector.from_elements"(%f) : (f32) -> vector<2xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{needs elements of type i32}}
  "vector.from_elements"(%f) : (f32) -> vector<1xi32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{needs 2 elements, but has 1}}
  "vector.to_elements"(%v) : (vector<2xf32>) -> f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{('result') must be}}
  vector.step : vector<2xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs 1 sizes, but has 0}}
  vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{the size 5, which is not from 0 to 4}}
  vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot set part of a scalable dimension}}
  vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs all sizes to be 0 if one is}}
  vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{needs 2 bounds, but has 1}}
  vector.create_mask %i : vector<2x2xi1>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %i: index) {
  // expected-error @below {{needs 0 dynamic indices, but has 1}}
  "vector.extract"(%v, %i) <{static_position = array<i64: 0>}> : (vector<2xf32>, index) -> f32
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{has more indices than}}
  vector.extract %v[0, 0] : f32 from vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{the index 2, which is out of bounds}}
  vector.extract %v[2] : f32 from vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %f: f32) {
  // expected-error @below {{the index -2, which is out of bounds}}
  vector.insert %f, %v[-2] : f32 into vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{needs a part of type vector<3xf32>}}
  vector.extract %v[0] : vector<2xf32> from vector<2x3xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{needs every stride to be 1}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{has a slice that leaves dimension 0}}
  vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{equally many offsets, sizes and strides}}
  vector.extract_strided_slice %v {offsets = [], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<[4]xf32>) {
  // expected-error @below {{cannot take part of a scalable dimension}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{needs a result of type vector<2xf32>}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{needs 1 offsets, but has 2}}
  vector.insert_strided_slice %v, %v {offsets = [0, 0], strides = [1]} : vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{needs 1 strides, but has 0}}
  vector.insert_strided_slice %v, %v {offsets = [0], strides = []} : vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%w: vector<1x2xf32>, %v: vector<2xf32>) {
  // expected-error @below {{cannot insert}}
  vector.insert_strided_slice %w, %v {offsets = [0], strides = [1, 1]} : vector<1x2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%w: vector<2xf32>, %v: vector<[2]xf32>) {
  // expected-error @below {{cannot replace part of a scalable dimension}}
  vector.insert_strided_slice %w, %v {offsets = [0], strides = [1]} : vector<2xf32> into vector<[2]xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{has a slice that leaves dimension 0}}
  vector.insert_strided_slice %v, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{needs a scalable vector}}
  vector.scalable.extract %v[0] : vector<2xf32> from vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2xf32>, %v: vector<[4]xf32>) {
  // expected-error @below {{a multiple of 2}}
  vector.scalable.insert %w, %v[1] : vector<2xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<1x2xf32>, %w: vector<1x3xf32>) {
  // expected-error @below {{differ only in their first size}}
  "vector.shuffle"(%v, %w) <{mask = array<i64: 0>}> : (vector<1x2xf32>, vector<1x3xf32>) -> vector<1x2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{the mask entry 4, which is out of bounds}}
  vector.shuffle %v, %v [4] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{needs a result of type vector<1xf32>}}
  "vector.shuffle"(%v, %v) <{mask = array<i64: 0>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @below {{to have even rows}}
  vector.deinterleave %v : vector<3xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{needs halves of type vector<3xf32>}}
  vector.interleave %v, %v : vector<2xf32> -> vector<6xf32>
  return
}

// -----

func.func @f(%v: vector<2x2xf32>) {
  // expected-error @below {{needs a permutation of the dimensions}}
  vector.transpose %v, [1, 1] : vector<2x2xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @below {{needs a result of type vector<3x2xf32>}}
  vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{cannot change the number of lanes}}
  vector.shape_cast %v : vector<4xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%v: vector<[4]xf32>) {
  // expected-error @below {{cannot change the number of lanes}}
  vector.shape_cast %v : vector<[4]xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{the same rows, of equally many bits}}
  vector.bitcast %v : vector<2xf32> to vector<2xi16>
  return
}

// -----

func.func @f(%v: vector<2x2xf32>) {
  // expected-error @below {{the same rows, of equally many bits}}
  vector.bitcast %v : vector<2x2xf32> to vector<4x1xf32>
  return
}

// -----

func.func @f(%v: vector<2xi32>) {
  // expected-error @below {{('lhs') must be}}
  vector.fma %v, %v, %v : vector<2xi32>
  return
}

// -----

func.func @f(%v: vector<2x2xf32>) {
  // expected-error @below {{needs a vector of rank 0 or 1}}
  vector.reduction <add>, %v : vector<2x2xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{has a kind that cannot combine f32}}
  vector.reduction <xor>, %v : vector<2xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{needs a result of type vector<3xf32>}}
  vector.multi_reduction <add>, %v, %a [0] : vector<2x3xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %a: vector<f32>) {
  // expected-error @below {{scans dimension 1}}
  vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 1} : vector<2xf32>, vector<f32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{needs an initial value of type vector<3xf32>}}
  vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 0} : vector<2x3xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %a: vector<f32>) {
  // expected-error @below {{has a kind that cannot combine f32}}
  vector.scan <minsi>, %v, %a {inclusive = true, reduction_dim = 0} : vector<2xf32>, vector<f32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %w: vector<2x2xf32>) {
  // expected-error @below {{needs a scalar or a vector of rank 1}}
  "vector.outerproduct"(%v, %w) : (vector<2xf32>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<[2]xf32>, %w: vector<2xf32>) {
  // expected-error @below {{to be scalable if}}
  vector.outerproduct %v, %w : vector<[2]xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %f: f32) {
  // expected-error @below {{has a kind that cannot combine f32}}
  vector.outerproduct %v, %f {kind = #vector.kind<or>} : vector<2xf32>, f32
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{needs a result of type vector<2x2xf32>}}
  "vector.outerproduct"(%v, %v) : (vector<2xf32>, vector<2xf32>) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %f: f32) {
  // expected-error @below {{needs 3 indexing maps, but has 2}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %f : vector<2xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2xf32>, %f: f32) {
  // expected-error @below {{needs indexing map 1 to pick a different loop}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k + 1)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %f : vector<2xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2xui8>, %a: ui8) {
  // expected-error @below {{needs signless integers}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %a : vector<2xui8>, vector<2xui8> into ui8
  return
}

// -----

func.func @f(%v: vector<2xf32>, %f: f32) {
  // expected-error @below {{needs loop 0 to index an input}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["parallel"]} %v, %v, %f : vector<2xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @below {{needs a reduction that indexes both inputs}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["parallel"]} %v, %v, %v : vector<2xf32>, vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %w: vector<3xf32>, %f: f32) {
  // expected-error @below {{disagree on the size of loop 0}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %w, %f : vector<2xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%v: vector<2xf32>, %a: vector<f32>) {
  // expected-error @below {{needs a scalar in place of}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %a : vector<2xf32>, vector<2xf32> into vector<f32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %f: f32) {
  // expected-error @below {{has a kind that cannot combine f32}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<and>} %v, %v, %f : vector<2xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%k: vector<i1>, %f: f32) {
  // expected-error @below {{needs a mask of rank 1 or more}}
  vector.mask %k { vector.yield %f : f32 } : vector<i1> -> f32
  return
}

// -----

func.func @f(%k: vector<2xi1>, %v: vector<2xf32>) {
  // expected-error @below {{can mask only one op}}
  vector.mask %k {
    %0 = vector.reduction <add>, %v : vector<2xf32> into f32
    %1 = vector.reduction <mul>, %v : vector<2xf32> into f32
    vector.yield %1 : f32
  } : vector<2xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<2xi1>, %v: vector<2xf32>) {
  // expected-error @below {{needs the result types that its region yields}}
  vector.mask %k { vector.reduction <add>, %v : vector<2xf32> into f32 } : vector<2xi1> -> i32
  return
}

// -----

func.func @f(%k: vector<2xi1>, %v: vector<2xf32>) {
  // expected-error @below {{cannot mask 'arith.negf'}}
  vector.mask %k { arith.negf %v : vector<2xf32> } : vector<2xi1> -> vector<2xf32>
  return
}

// -----

func.func @f(%k: vector<2xi1>, %v: vector<2xf32>, %f: f32) {
  // expected-error @below {{must yield the results of the op that it masks}}
  vector.mask %k {
    %0 = vector.reduction <add>, %v : vector<2xf32> into f32
    vector.yield %f : f32
  } : vector<2xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<2xi1>, %v: vector<2xf32>, %f: f32) {
  // expected-error @below {{only for a read or a gather}}
  vector.mask %k, %f { vector.reduction <add>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<3xi1>, %v: vector<2xf32>) {
  // expected-error @below {{needs a mask of type vector<2xi1>}}
  vector.mask %k { vector.reduction <add>, %v : vector<2xf32> into f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{no value and no punctuation beside a string}}
  vector.print %f : f32 str "both"
  return
}

// -----

func.func @f(%m: memref<4xf32, strided<[2]>>, %i: index) {
  // expected-error @below {{needs a last stride of 1}}
  vector.load %m[%i] : memref<4xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{at least the rank}}
  vector.load %m[%i] : memref<4xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<2xi8>, %m: memref<4xf32>, %i: index) {
  // expected-error @below {{needs a memref of}}
  vector.store %v, %m[%i] : memref<4xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{one index for each dimension}}
  vector.load %m[%i, %i] : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'alignment' must be}}
  vector.load %m[%i] {alignment = 3} : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  vector.load %t[%i]
    // expected-error @below {{'base' must be}}
    : tensor<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  vector.load %m[%i]
    // expected-error @below {{'result' must be}}
    : memref<4xf32>, f32
  return
}

// -----

func.func @f(%m: memref<4xi32>, %k: vector<2xi1>, %v: vector<2xf32>, %i: index) {
  // expected-error @below {{needs elements of f32}}
  vector.maskedload %m[%i], %k, %v : memref<4xi32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %k: vector<3xi1>, %v: vector<2xf32>, %i: index) {
  // expected-error @below {{to have the shape of vector<2xf32>}}
  vector.maskedstore %m[%i], %k, %v : memref<4xf32>, vector<3xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %k: vector<[2]xi1>, %v: vector<[2]xf32>, %i: index) {
  // expected-error @below {{cannot take the scalable mask}}
  vector.expandload %m[%i], %k, %v : memref<4xf32>, vector<[2]xi1>, vector<[2]xf32> into vector<[2]xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %k: vector<[2]xi1>, %v: vector<[2]xf32>, %i: index) {
  // expected-error @below {{cannot take the scalable mask}}
  vector.compressstore %m[%i], %k, %v : memref<4xf32>, vector<[2]xi1>, vector<[2]xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %x: vector<3xi32>, %k: vector<2xi1>, %v: vector<2xf32>, %i: index) {
  // expected-error @below {{needs vector<3xi32> to have the shape}}
  vector.gather %m[%i][%x], %k, %v : memref<4xf32>, vector<3xi32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %x: vector<2xi32>, %k: vector<2xi1>, %v: vector<2xf32>, %i: index) {
  // expected-error @below {{one index for each dimension}}
  vector.scatter %m[%i][%x], %k, %v : memref<4x4xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{one index for each dimension}}
  vector.transfer_read %m[%i, %i], %f : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{one input for each dimension}}
  vector.transfer_read %m[%i], %f {permutation_map = affine_map<(x, y) -> (x)>} : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %m: memref<4xf32>, %i: index) {
  // expected-error @below {{whose results are distinct dimensions}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(x) -> (0)>} : vector<2xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{distinct dimensions, or 0}}
  vector.transfer_read %m[%i], %f {permutation_map = affine_map<(x) -> (x, x)>} : memref<4xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{distinct dimensions, or 0}}
  vector.transfer_read %m[%i], %f {permutation_map = affine_map<(x) -> (1)>} : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{to be whole elements of}}
  vector.transfer_read %m[%i], %f : memref<4xf32>, vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<3xf32>, %m: memref<4xcomplex<f32>>, %i: index) {
  // expected-error @below {{to be whole elements of}}
  vector.transfer_write %v, %m[%i] : vector<3xf32>, memref<4xcomplex<f32>>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %m: memref<vector<2x2xf32>>) {
  // expected-error @below {{needs a vector with at least the rank of}}
  vector.transfer_write %v, %m[] {permutation_map = affine_map<() -> ()>} : vector<2xf32>, memref<vector<2x2xf32>>
  return
}

// -----

func.func @f(%v: vector<2x2xf32>, %m: memref<4xvector<2xf32>>, %k: vector<2xi1>, %i: index) {
  // expected-error @below {{cannot take a mask}}
  "vector.transfer_write"(%v, %m, %i, %k) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(x) -> (x)>}> : (vector<2x2xf32>, memref<4xvector<2xf32>>, index, vector<2xi1>) -> ()
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: index, %f: f32) {
  // expected-error @below {{a permutation map with 1 results, but it has 2}}
  vector.transfer_read %m[%i, %i], %f {permutation_map = affine_map<(x, y) -> (x, y)>} : memref<4x4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{needs 1 entries in 'in_bounds'}}
  vector.transfer_read %m[%i], %f {in_bounds = [true, true]} : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %k: vector<3xi1>, %i: index, %f: f32) {
  // expected-error @below {{needs a mask of type vector<2xi1>}}
  "vector.transfer_read"(%m, %i, %f, %k) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(x) -> (x)>}> : (memref<4xf32>, index, f32, vector<3xi1>) -> vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %b: i1) {
  // expected-error @below {{needs padding of type f32}}
  "vector.transfer_read"(%m, %i, %b) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(x) -> (x)>}> : (memref<4xf32>, index, i1) -> vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xcomplex<f32>>, %z: complex<f32>, %i: index) {
  // expected-error @below {{cannot read elements of type complex<f32>}}
  vector.transfer_read %m[%i], %z : memref<4xcomplex<f32>>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32, strided<[2]>>) {
  // expected-error @below {{needs memrefs that have no layout}}
  vector.type_cast %m : memref<2xf32, strided<[2]>> to memref<vector<2xf32>>
  return
}

// -----

func.func @f(%m: memref<2xf32, 1>) {
  // expected-error @below {{cannot change the memory space}}
  vector.type_cast %m : memref<2xf32, 1> to memref<vector<2xf32>>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{to hold the same scalars as}}
  vector.type_cast %m : memref<2xf32> to memref<vector<3xf32>>
  return
}
