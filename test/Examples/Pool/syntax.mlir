// RUN: cairn-tblgen --gen-json -I %root/td %S/Pool.td -o %t.json
// RUN: cairn-tblgen --gen-yaml -I %root/td %S/Pool.td -o %t.yaml
// RUN: cairn-opt --load-dialect=%t.json %s | FileCheck %s
// RUN: cairn-opt --load-dialect=%t.yaml %s --mlir-print-op-generic -o %t.generic
// RUN: FileCheck %s --check-prefix=GENERIC < %t.generic
// RUN: cairn-opt --load-dialect=%t.json %t.generic | FileCheck %s

// CHECK:      func.func @all(%arg0: !pool.arena<4096>) -> f32 {
// CHECK-NEXT:   %buffer = pool.alloc %arg0 : !pool.arena<4096> -> memref<8xf32>
// CHECK-NEXT:   %buffer_0 = pool.alloc %arg0 fill zeros {tag = #pool.tag<"io", 2>} : !pool.arena<4096> -> memref<8xf32>
// CHECK-NEXT:   %view = pool.view %buffer_0 : memref<8xf32> to memref<2x4xf32>
// CHECK-NEXT:   %0 = pool.peek %view : memref<2x4xf32>
// CHECK-NEXT:   pool.scope {
// CHECK-NEXT:     pool.free %buffer : memref<8xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0 : f32

// GENERIC: "pool.alloc"(%arg0) <{fill = #pool.fill<none>}> : (!pool.arena<4096>) -> memref<8xf32>
// GENERIC: "pool.end"() : () -> ()
func.func @all(%arena: !pool.arena<4096>) -> f32 {
  %a = pool.alloc %arena fill none : !pool.arena<4096> -> memref<8xf32>
  %b = pool.alloc %arena fill zeros {tag = #pool.tag<"io", 2>} : !pool.arena<4096> -> memref<8xf32>
  %v = pool.view %b : memref<8xf32> to memref<2x4xf32>
  %x = pool.peek %v : memref<2x4xf32>
  pool.scope {
    pool.free %a : memref<8xf32>
  }
  return %x : f32
}
