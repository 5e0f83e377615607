// Sums some readings, and prints the total as a 16-bit sample would hold it.
memref.global "private" constant @readings : memref<4xindex> = dense<[9000, 12000, 7000, 11000]>
func.func private @printI64(i64)
func.func private @printNewline()

func.func @sample(%readings: memref<4xindex>) -> index {
  %zero = arith.constant 0 : index
  %total = affine.for %i = 0 to 4 iter_args(%sum = %zero) -> index {
    %reading = affine.load %readings[%i] : memref<4xindex>
    %next = arith.addi %sum, %reading : index
    affine.yield %next : index
  }
  %narrow = arith.index_cast %total : index to i16
  %wrapped = arith.index_cast %narrow : i16 to index
  return %wrapped : index
}

func.func @main() {
  %readings = memref.get_global @readings : memref<4xindex>
  %sample = call @sample(%readings) : (memref<4xindex>) -> index
  %wide = arith.index_cast %sample : index to i64
  call @printI64(%wide) : (i64) -> ()
  call @printNewline() : () -> ()
  return
}
