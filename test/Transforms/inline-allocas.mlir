// A callee's allocas end with the call, also once it is inlined.

// RUN: cairn-opt %s --inline | FileCheck %s --implicit-check-not=llvm.intr

func.func private @printMemrefF32(memref<*xf32>)

func.func private @fixed() {
  %b = memref.alloca() : memref<8xf32>
  %any = memref.cast %b : memref<8xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}

func.func private @sized(%n: index) {
  %b = memref.alloca(%n) : memref<?xf32>
  %any = memref.cast %b : memref<?xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}

func.func private @dangling() -> memref<f32> {
  %b = memref.alloca() : memref<f32>
  return %b : memref<f32>
}

// CHECK-LABEL: func @in_a_loop
// CHECK-NEXT: memref.alloca() : memref<8xf32>
// CHECK-NEXT: scf.while
// CHECK: %[[MARK:.*]] = llvm.intr.stacksave
// CHECK-NEXT: memref.alloca(%
// CHECK: llvm.intr.stackrestore %[[MARK]]
func.func @in_a_loop(%more: i1, %n: index) {
  scf.while : () -> () {
    func.call @fixed() : () -> ()
    func.call @sized(%n) : (index) -> ()
    scf.condition(%more)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: func @in_a_parallel_loop
// CHECK-NEXT: affine.parallel
// CHECK-NEXT: memref.alloca()
func.func @in_a_parallel_loop() {
  affine.parallel (%i) = (0) to (8) {
    func.call @fixed() : () -> ()
  }
  return
}

// CHECK-LABEL: func @returned
// CHECK-NEXT: memref.alloca()
// CHECK-NEXT: return
func.func @returned() -> memref<f32> {
  %b = call @dangling() : () -> memref<f32>
  return %b : memref<f32>
}

// A slot would be held at every level.
// CHECK-LABEL: func @recursive
// CHECK-NEXT: call @fixed
func.func @recursive() {
  call @fixed() : () -> ()
  call @recursive() : () -> ()
  return
}

func.func private @large() {
  %b = memref.alloca() : memref<40000xf32>
  %any = memref.cast %b : memref<40000xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}

// Buffers that took turns would add up.
// CHECK-LABEL: func @twice
// CHECK-NEXT: memref.alloca()
// CHECK-NEXT: call @large
// CHECK-NOT: memref.alloca
func.func @twice() {
  call @large() : () -> ()
  call @large() : () -> ()
  return
}
