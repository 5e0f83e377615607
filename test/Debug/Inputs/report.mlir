// Prints the mean of each pair in a table, after some work that is beside the point.
memref.global "private" constant @pairs : memref<4x2xi32> = dense<[[2, 4], [10, 20], [-3, -4], [7, 9]]>
memref.global "private" @unused : memref<16xf32> = dense<1.5>
func.func private @printI64(i64)
func.func private @printNewline()

func.func private @show(%value: i32) {
  %wide = arith.extsi %value : i32 to i64
  call @printI64(%wide) : (i64) -> ()
  call @printNewline() : () -> ()
  return
}

func.func private @mean(%a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %sum = arith.addi %a, %b : i32
  %same = arith.addi %sum, %zero : i32
  %mean = arith.divsi %same, %two : i32
  %unchanged = arith.ori %mean, %mean : i32
  return %unchanged : i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pairs = memref.get_global @pairs : memref<4x2xi32>
  %means = memref.alloc() {alignment = 64, test.note = "scratch"} : memref<4xi32>
  scf.for %i = %c0 to %c4 step %c1 {
    %a = memref.load %pairs[%i, %c0] : memref<4x2xi32>
    %b = memref.load %pairs[%i, %c1] : memref<4x2xi32>
    %mean = func.call @mean(%a, %b) : (i32, i32) -> i32
    memref.store %mean, %means[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %mean = affine.load %means[%i] : memref<4xi32>
    func.call @show(%mean) : (i32) -> ()
  }
  %first = memref.load %means[%c0] : memref<4xi32>
  memref.dealloc %means : memref<4xi32>
  call @show(%first) : (i32) -> ()
  return
}
