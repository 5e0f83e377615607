// Smooths the inside of a 514 x 514 grid 100 times, through views with dynamic
// sizes and offsets. The inner loop has ten ops, and runs 200 x 512^2 times.
// OPS: 524288000

!grid = memref<?x?xf32>
!window = memref<?x?xf32, strided<[?, 1], offset: ?>>

func.func @smooth(%from: !grid, %to: !grid) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %quarter = arith.constant 0.25 : f32
  %side = memref.dim %from, %c0 : !grid
  %n = arith.subi %side, %c2 : index
  %north = memref.subview %from[0, 1] [%n, %n] [1, 1] : !grid to memref<?x?xf32, strided<[?, 1], offset: 1>>
  %south = memref.subview %from[2, 1] [%n, %n] [1, 1] : !grid to !window
  %west = memref.subview %from[1, 0] [%n, %n] [1, 1] : !grid to !window
  %east = memref.subview %from[1, 2] [%n, %n] [1, 1] : !grid to !window
  %inside = memref.subview %to[1, 1] [%n, %n] [1, 1] : !grid to !window
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      %a = memref.load %north[%i, %j] : memref<?x?xf32, strided<[?, 1], offset: 1>>
      %b = memref.load %south[%i, %j] : !window
      %c = memref.load %west[%i, %j] : !window
      %d = memref.load %east[%i, %j] : !window
      %ab = arith.addf %a, %b : f32
      %cd = arith.addf %c, %d : f32
      %sum = arith.addf %ab, %cd : f32
      %mean = arith.mulf %sum, %quarter : f32
      memref.store %mean, %inside[%i, %j] : !window
      scf.yield
    }
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rounds = arith.constant 100 : index
  %side = arith.constant 514 : index
  %even = memref.alloc(%side, %side) : !grid
  %odd = memref.alloc(%side, %side) : !grid
  scf.for %i = %c0 to %side step %c1 {
    scf.for %j = %c0 to %side step %c1 {
      %whole = index.xor %i, %j
      %narrow = index.castu %whole : index to i32
      %x = arith.uitofp %narrow : i32 to f32
      memref.store %x, %even[%i, %j] : !grid
    }
  }
  memref.copy %even, %odd : !grid to !grid
  scf.for %round = %c0 to %rounds step %c1 {
    func.call @smooth(%even, %odd) : (!grid, !grid) -> ()
    func.call @smooth(%odd, %even) : (!grid, !grid) -> ()
  }
  %sample = memref.load %even[%rounds, %c1] : !grid
  vector.print %sample : f32
  return
}
