//===- Checks.cpp - What must hold of any IR ------------------------------===//
//
// Whatever verifies must print, read back, and stay valid through the passes.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "Pass/Reproducer.h"
#include "Target/LLVMIR/EmitLLVM.h"
#include "cairn/IR/Operation.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Pass/PassManager.h"
#include "cairn/Registration/Registration.h"
#include "cairn/Text/Parser.h"
#include "cairn/Text/Printer.h"

using namespace cairn;

static std::string checkPrints(FuzzContext &state, Operation *root,
                               const PrintingFlags &flags) {
  std::string text;
  llvm::raw_string_ostream os(text);
  print(root, os, flags);
  Operation *copy = parseSource(state.context, text);
  if (!copy || failed(verify(copy)))
    state.reportFault("what was printed is not valid:\n" + text);
  return text;
}

static void checkPrinting(FuzzContext &state, Operation *root) {
  // The custom form may leave attributes out, and each reading of an affine
  // expression may normalise it further.
  checkPrints(state, root, {.debugInfo = true});
  std::string generic = checkPrints(state, root, {.genericForm = true});
  if (!StringRef(generic).contains("affine_") &&
      !readsBackTheSame(root, {.genericForm = true}, /*explain=*/true))
    state.reportFault("the generic form does not read back the same");
}

/// A pass may refuse its input, but must not leave IR that does not verify.
static void checkPasses(FuzzContext &state, Operation *root, StringRef names) {
  static const PassRegistry registry = allPasses();
  Pipeline pipeline = llvm::cantFail(
      parsePipeline(("builtin.module(" + names + ")").str(), registry));
  Operation *copy = root->clone();
  if (succeeded(PassManager(state.context, registry).run(pipeline, copy))) {
    print(copy, llvm::nulls());
    if (names == "lower-to-llvm")
      (void)emitLLVMIR(copy, llvm::nulls());
  }
  for (const Diagnostic &diagnostic : state.diagnostics)
    for (const Diagnostic &note : diagnostic.notes())
      if (note.message().starts_with("found in the result of pass"))
        state.reportFault("invalid IR from " + names);
  copy->erase();
}

void FuzzContext::checkIR(StringRef text) {
  Operation *root = parseSource(context, text);
  if (!root)
    return;
  if (failed(verify(root)))
    return print(root, llvm::nulls(), {.genericForm = true});
  checkPrinting(*this, root);
  for (StringRef names :
       {"canonicalize,cse,loop-invariant-code-motion,symbol-dce",
        "canonicalize{region-simplify=aggressive top-down=false}",
        "inline",
        "simplify-dead-alloc",
        "promote-buffers-to-stack",
        "lower-to-llvm",
        "lower-alloca,lower-malloc-free,reconcile-unrealized-casts",
        "arith-expand,convert-math-to-libm",
        "expand-realloc,memref-expand,expand-strided-metadata",
        "lower-affine,convert-scf-to-cf,canonicalize",
        "sccp,sroa,mem2reg,remove-dead-values",
        "fold-memref-alias-ops,func.func(affine-scalrep)",
        "func.func(affine-loop-invariant-code-motion)",
        "resolve-shaped-type-result-dims,linalg-fuse-elementwise-ops",
        "eliminate-empty-tensors,one-shot-bufferize{allow-unknown-ops}",
        "buffer-hoisting,buffer-loop-hoisting,buffer-deallocation-pipeline",
        "buffer-results-to-out-params,drop-equivalent-buffer-results",
        "convert-tensor-to-linalg,convert-linalg-to-affine-loops",
        "minimize-memory",
        "finalize-memref-to-llvm{checked index-bitwidth=32}",
        "lower-affine,func.func(llvm-request-c-wrappers),convert-to-llvm"})
    checkPasses(*this, root, names);
}
