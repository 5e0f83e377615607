// The debug information of the input reaches LLVM IR, with or without aliases.
// RUN: cairn-opt --allow-unregistered-dialect %s --lower-to-llvm --emit-llvm -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: cairn-opt --allow-unregistered-dialect %s --mlir-print-debuginfo --mlir-print-local-scope | cairn-opt --allow-unregistered-dialect --lower-to-llvm --emit-llvm | FileCheck %s
// RUN: cairn-opt --allow-unregistered-dialect %s --inline --lower-to-llvm --emit-llvm -o %t.inlined.ll
// RUN: FileCheck %s --check-prefix=INLINED < %t.inlined.ll

// LLVM only warns about invalid debug information, and drops it.
// RUN: %if llc %{ llc -O0 %t.ll -o - 2>&1 | FileCheck %s --check-prefix=ASM --implicit-check-not=warning %}
// RUN: %if llc %{ llc -O0 %t.inlined.ll -o - 2>&1 | FileCheck %s --check-prefix=ASM --implicit-check-not=warning %}
// ASM: .loc {{[0-9]+}} 4 12
// ASM-DAG: "head"
// ASM-DAG: "next"
// ASM-DAG: "count"

#file = #llvm.di_file<"list \22a\22.c" in "src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", sizeInBits = 64,
  baseType = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64>>
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, elements = #llvm.di_subrange<count = 2 : i64>>
#items = #llvm.di_derived_type<tag = DW_TAG_member, name = "items", baseType = #array, offsetInBits = 64>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "Node", flags = "Public|TypePassByValue", sizeInBits = 128, elements = #next, #items>
#head = #llvm.di_global_variable<scope = #unit, name = "head", file = #file, line = 2, type = #node, isDefined = true>
#type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #int>
#twice = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "twice", file = #file, line = 3, subprogramFlags = "Definition|Optimized", type = #type>
#main = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "main", file = <"main.c" in "src">, line = 7, subprogramFlags = Definition, type = #type>
#block = #llvm.di_lexical_block<scope = #main, line = 8, column = 3>
#count = #llvm.di_local_variable<scope = #main, name = "count", line = 7, arg = 1, type = #int>

// CHECK: @head = {{.*}}, !dbg ![[HEAD:[0-9]+]]
llvm.mlir.global external @head(0 : i128) {dbg_exprs = [#llvm.di_global_variable_expression<var = #head, expr = <>>]} : i128

// CHECK: define i32 @twice({{.*}} !dbg ![[TWICE:[0-9]+]] {
// CHECK: add i32 {{.*}}, !dbg ![[ADD:[0-9]+]]
// CHECK: ret i32 %v0{{$}}
// A subprogram describes one function, so the wrapper has none.
// CHECK: define i32 @_mlir_ciface_twice(i32 %arg0) {
func.func @twice(%x: i32) -> i32 attributes {llvm.emit_c_interface} {
  %y = arith.addi %x, %x : i32 loc("list \22a\22.c":4:12)
  return %y : i32 loc(unknown)
} loc(fused<#twice>["list \22a\22.c":3:1])

// CHECK: define i32 @main({{.*}} !dbg ![[MAIN:[0-9]+]] {
func.func @main(%x: i32) -> i32 {
  // CHECK: #dbg_value(i32 %arg0, ![[COUNT:[0-9]+]], !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !{{[0-9]+}})
  "llvm.intr.dbg.value"(%x) <{varInfo = #count, locationExpr = #llvm.di_expression<[DW_OP_plus_uconst(1), DW_OP_stack_value]>}> : (i32) -> () loc("main.c":7:9)
  // CHECK: call i32 @twice({{.*}}, !dbg ![[CALL:[0-9]+]]
  // CHECK: call i32 @twice({{.*}}, !dbg ![[NOWHERE:[0-9]+]]
  %y = call @twice(%x) : (i32) -> i32 loc(fused<#block>["main.c":9:5])
  %z = call @twice(%y) : (i32) -> i32 loc(unknown)
  return %z : i32 loc("main.c":10:3)
} loc(fused<#main>["main.c":7:1])

// CHECK-DAG: ![[HEAD]] = !DIGlobalVariableExpression(var: !{{[0-9]+}}, expr: !DIExpression())
// CHECK-DAG: ![[NODE:[0-9]+]] = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", flags: DIFlagPublic | DIFlagTypePassByValue, size: 128,
// CHECK-DAG: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: ![[NODE]], size: 64)
// CHECK-DAG: !DISubrange(count: 2)
// CHECK-DAG: !DIFile(filename: "list \22a\22.c", directory: "src")
// CHECK-DAG: ![[TWICE]] = distinct !DISubprogram(name: "twice", {{.*}} spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: ![[UNIT:[0-9]+]])
// CHECK-DAG: ![[ADD]] = !DILocation(line: 4, column: 12, scope: ![[TWICE]])
// CHECK-DAG: ![[BLOCK:[0-9]+]] = distinct !DILexicalBlock(scope: ![[MAIN]], line: 8, column: 3)
// CHECK-DAG: ![[CALL]] = !DILocation(line: 9, column: 5, scope: ![[BLOCK]])
// CHECK-DAG: ![[NOWHERE]] = !DILocation(line: 0, column: 0, scope: ![[MAIN]])
// CHECK-DAG: ![[COUNT]] = !DILocalVariable(scope: ![[MAIN]], name: "count", line: 7, arg: 1,
// CHECK-DAG: ![[GLOBALS:[0-9]+]] = !{![[HEAD]]}
// CHECK-DAG: ![[UNIT]] = distinct !DICompileUnit({{.*}} emissionKind: FullDebug, globals: ![[GLOBALS]])
// CHECK: !llvm.dbg.cu = !{![[UNIT]]}

// INLINED: ![[TWICE:[0-9]+]] = distinct !DISubprogram(name: "twice"
// INLINED: ![[CALL:[0-9]+]] = !DILocation(line: 9, column: 5,
// INLINED: !DILocation(line: 4, column: 12, scope: ![[TWICE]], inlinedAt: ![[CALL]])
