// The alignment that a masked or scattered access needs.

// RUN: cairn-opt %s --split-input-file --run --verify-diagnostics

// Lanes that are not set promise nothing, nor do the later lanes of a row.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %none = arith.constant dense<false> : vector<2xi1>
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  %m = memref.alloc() : memref<8xi32>
  vector.maskedstore %m[%c1], %none, %lanes {alignment = 8} : memref<8xi32>, vector<2xi1>, vector<2xi32>
  vector.maskedstore %m[%c0], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi1>, vector<2xi32>
  vector.scatter %m[%c1][%lanes], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  memref.dealloc %m : memref<8xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  // expected-note @below {{allocated here}}
  %m = memref.alloc() : memref<8xi32>
  // expected-error @below {{misaligned: the address is a multiple of 4, but not of 8}}
  %0 = vector.maskedload %m[%c1], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  // expected-note @below {{allocated here}}
  %m = memref.alloc() : memref<8xi32>
  // expected-error @below {{misaligned: the address is a multiple of 4, but not of 8}}
  %0 = vector.expandload %m[%c1], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  // expected-note @below {{allocated here}}
  %m = memref.alloc() : memref<8xi32>
  // expected-error @below {{misaligned: the address is a multiple of 4, but not of 8}}
  vector.maskedstore %m[%c1], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi1>, vector<2xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  // expected-note @below {{allocated here}}
  %m = memref.alloc() : memref<8xi32>
  // expected-error @below {{misaligned: the address is a multiple of 4, but not of 8}}
  vector.compressstore %m[%c1], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi1>, vector<2xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  // expected-note @below {{allocated here}}
  %m = memref.alloc() : memref<8xi32>
  // expected-error @below {{misaligned: the address is a multiple of 4, but not of 8}}
  %0 = vector.gather %m[%c0][%lanes], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<[false, true]> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  // expected-note @below {{allocated here}}
  %m = memref.alloc() : memref<8xi32>
  // expected-error @below {{misaligned: the address is a multiple of 4, but not of 8}}
  vector.scatter %m[%c0][%lanes], %mask, %lanes {alignment = 8} : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  return
}

// -----

// An op that states no alignment needs that of its elements.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<true> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  // expected-note @below {{allocated here}}
  %bytes = memref.alloc() : memref<40xi8>
  %m = memref.view %bytes[%c1][] : memref<40xi8> to memref<8xi32>
  // expected-error @below {{misaligned: the address is a multiple of 1, but not of 4}}
  vector.maskedstore %m[%c0], %mask, %lanes : memref<8xi32>, vector<2xi1>, vector<2xi32>
  return
}
