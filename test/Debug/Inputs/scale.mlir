func.func @scale(%in: memref<8xi32>) {
  %two = arith.constant 2 : i32 loc(unknown)
  %six = arith.constant 6 : i32 loc(unknown)
  %eight = arith.addi %two, %six : i32 loc(unknown)
  %factor = arith.muli %eight, %two : i32 loc(unknown)
  %scratch = memref.alloc() : memref<8xi32> loc(unknown)
  affine.for %i = 0 to 8 {
    %a = affine.load %in[%i] : memref<8xi32> loc(unknown)
    %b = affine.load %in[%i] : memref<8xi32> loc(unknown)
    %sum = arith.addi %a, %b : i32 loc(unknown)
    %product = func.call @times(%sum, %factor) : (i32, i32) -> i32 loc(unknown)
    affine.store %product, %scratch[%i] : memref<8xi32> loc(unknown)
    affine.store %product, %in[%i] : memref<8xi32> loc(unknown)
  } loc(unknown)
  return loc(unknown)
} loc(unknown)

func.func private @times(%x: i32, %y: i32) -> i32 {
  %0 = arith.muli %x, %y : i32 loc(unknown)
  return %0 : i32 loc(unknown)
} loc(unknown)
