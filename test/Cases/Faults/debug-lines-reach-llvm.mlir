// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Debug information is not dropped.
// SHELL: %opt %s --lower-to-llvm --emit-llvm | grep "DILocation(line: 2, column: 12"
#file = #llvm.di_file<"twice.c" in "src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = LineTablesOnly>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#twice = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "twice", file = #file, line = 1, scopeLine = 1, subprogramFlags = "Definition|Optimized", type = #type>
llvm.func @twice(%x: i32) -> i32 {
  %y = llvm.add %x, %x : i32 loc("twice.c":2:12)
  llvm.return %y : i32 loc("twice.c":2:3)
} loc(fused<#twice>["twice.c":1:1])
