// `-g` makes line tables from plain locations.
// RUN: cairn-opt %s --lower-to-llvm --emit-llvm -g -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: %if llc %{ llc -O0 %t.ll -o - 2>&1 | FileCheck %s --check-prefix=ASM --implicit-check-not=warning %}
// ASM: .file {{[0-9]+}} "lib" "model.py"

// RUN: cairn-opt %s --lower-to-llvm --emit-llvm | FileCheck %s --check-prefix=PLAIN --implicit-check-not='!'
// PLAIN: define i32 @f
// RUN: not cairn-opt %s -g 2>&1 | FileCheck %s --check-prefix=ALONE
// ALONE: '-g' needs '--emit-llvm'

// CHECK: declare void @outside(){{$}}
func.func private @outside()

// CHECK: define i32 @f({{.*}} !dbg ![[F:[0-9]+]] {
// CHECK: br i1 {{.*}}, !dbg !{{[0-9]+}}{{$}}
// CHECK: ![[F]] = distinct !DISubprogram(name: "f", {{.*}} line: [[@LINE+1]],
func.func @f(%x: i32, %c: i1) -> i32 {
  // CHECK: !DILocation(line: [[@LINE+1]], column: 8, scope: ![[F]])
  %a = arith.addi %x, %x : i32
  // CHECK: ![[MODEL:[0-9]+]] = !DIFile(filename: "model.py", directory: "lib")
  // CHECK: ![[IN_MODEL:[0-9]+]] = !DILexicalBlockFile(scope: ![[F]], file: ![[MODEL]],
  // CHECK: !DILocation(line: 5, column: 0, scope: ![[IN_MODEL]])
  %b = arith.muli %a, %x : i32 loc("name"("lib/model.py":5:70000))
  // CHECK: ![[CALLER:[0-9]+]] = !DILocation(line: 6, column: 1,
  // CHECK: !DILocation(line: 20, column: 2, scope: !{{[0-9]+}}, inlinedAt: ![[CALLER]])
  %d = arith.subi %b, %x : i32 loc(callsite("lib/ops.py":20:2 at "lib/model.py":6:1))
  call @outside() : () -> () loc(unknown)
  cf.cond_br %c, ^exit(%a : i32), ^exit(%d : i32)
^exit(%result: i32):
  return %result : i32
}

func.func @nowhere() {
  call @outside() : () -> () loc(unknown)
  return loc(unknown)
} loc(unknown)

// CHECK: distinct !DICompileUnit({{.*}} emissionKind: LineTablesOnly)
// CHECK: !{i32 2, !"Debug Info Version", i32 3}
