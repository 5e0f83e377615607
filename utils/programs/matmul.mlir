// Multiplies two matrices of 400 x 400 floats.
// The inner loop has six ops, and runs 400^3 times.
// OPS: 384000000

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 400 : index
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<400x400xf32>
  %b = memref.alloc() : memref<400x400xf32>
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      %whole = index.xor %i, %j
      %narrow = index.castu %whole : index to i32
      %x = arith.uitofp %narrow : i32 to f32
      memref.store %x, %a[%i, %j] : memref<400x400xf32>
    }
  }
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      %total = scf.for %k = %c0 to %n step %c1 iter_args(%sum = %zero) -> f32 {
        %x = memref.load %a[%i, %k] : memref<400x400xf32>
        %y = memref.load %a[%k, %j] : memref<400x400xf32>
        %product = arith.mulf %x, %y : f32
        %next = arith.addf %sum, %product : f32
        memref.store %next, %b[%i, %j] : memref<400x400xf32>
        scf.yield %next : f32
      }
    }
  }
  %corner = memref.load %b[%c1, %c1] : memref<400x400xf32>
  vector.print %corner : f32
  return
}
