//===- UpstreamPipeline.cpp - A pipeline that mlir-opt can run ------------===//

#include "Driver/UpstreamPipeline.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <deque>

using namespace cairn;

namespace {

/// Lists are separated by spaces.
struct UpstreamPass {
  StringRef name;
  /// Those of our options that `mlir-opt` has too.
  StringRef options = "";
  /// The only op that it runs on there, if ours is less particular.
  StringRef anchor = "";
};

struct Substitution {
  StringRef ours, theirs;
};

} // namespace

static constexpr UpstreamPass upstreamPasses[] = {
    {"affine-loop-invariant-code-motion"},
    {"affine-scalrep"},
    {"arith-expand", "include-bf16 include-f4e2m1 include-f8e8m0"},
    {"buffer-deallocation-pipeline", "private-function-dynamic-ownership"},
    {"buffer-deallocation-simplification"},
    {"buffer-hoisting", "", "func.func"},
    {"buffer-loop-hoisting", "", "func.func"},
    {"buffer-results-to-out-params",
     "add-result-attr hoist-dynamic-allocs hoist-static-allocs "
     "modify-public-functions"},
    {"bufferization-lower-deallocations"},
    {"canonicalize", "disable-patterns enable-patterns max-iterations "
                     "max-num-rewrites region-simplify test-convergence "
                     "top-down"},
    {"convert-arith-to-llvm", "index-bitwidth"},
    {"convert-bufferization-to-memref"},
    {"convert-cf-to-llvm", "index-bitwidth"},
    {"convert-complex-to-llvm", "complex-range"},
    {"convert-complex-to-standard", "complex-range"},
    {"convert-elementwise-to-linalg"},
    {"convert-func-to-llvm", "index-bitwidth use-bare-ptr-memref-call-conv"},
    {"convert-index-to-llvm", "index-bitwidth"},
    {"convert-linalg-to-affine-loops"},
    {"convert-linalg-to-loops"},
    {"convert-linalg-to-parallel-loops"},
    {"convert-math-to-libm"},
    {"convert-math-to-llvm", "approximate-log1p"},
    {"convert-scf-to-cf", "allow-pattern-rollback"},
    {"convert-tensor-to-linalg"},
    {"convert-to-llvm", "allow-pattern-rollback filter-dialects"},
    {"convert-ub-to-llvm", "index-bitwidth"},
    {"convert-vector-to-llvm",
     "enable-amx enable-arm-bf16 enable-arm-i8mm enable-arm-neon "
     "enable-arm-sve enable-x86vector force-32bit-vector-indices "
     "reassociate-fp-reductions use-vector-alignment vector-contract-lowering "
     "vector-transpose-lowering"},
    {"convert-vector-to-scf",
     "full-unroll lower-scalable lower-tensors target-rank"},
    {"cse"},
    {"drop-equivalent-buffer-results"},
    {"eliminate-empty-tensors"},
    {"empty-tensor-to-alloc-tensor"},
    {"expand-realloc", "emit-deallocs"},
    {"expand-strided-metadata"},
    {"finalize-memref-to-llvm",
     "index-bitwidth use-aligned-alloc use-generic-functions"},
    {"fold-memref-alias-ops"},
    {"inline",
     "default-pipeline inlining-threshold max-iterations op-pipelines"},
    {"linalg-fuse-elementwise-ops"},
    {"linalg-generalize-named-ops"},
    {"llvm-request-c-wrappers"},
    {"loop-invariant-code-motion"},
    {"lower-affine"},
    {"lower-vector-mask", "", "func.func"},
    {"lower-vector-multi-reduction", "lowering-strategy", "func.func"},
    {"mem2reg", "region-simplify"},
    {"memref-expand"},
    {"one-shot-bufferize",
     "allow-return-allocs-from-loops allow-unknown-ops buffer-alignment "
     "bufferize-function-boundaries copy-before-write dialect-filter "
     "function-boundary-type-conversion must-infer-memory-space "
     "no-analysis-func-filter test-analysis-only unknown-type-conversion "
     "use-encoding-for-memory-space"},
    {"optimize-allocation-liveness", "", "func.func"},
    {"ownership-based-buffer-deallocation",
     "private-function-dynamic-ownership"},
    {"print-op-stats", "json"},
    {"promote-buffers-to-stack",
     "max-alloc-size-in-bytes max-rank-of-allocated-memref", "func.func"},
    {"reconcile-unrealized-casts"},
    {"remove-dead-values", "canonicalize"},
    {"resolve-ranked-shaped-type-result-dims",
     "error-on-pattern-iteration-limit"},
    {"resolve-shaped-type-result-dims", "error-on-pattern-iteration-limit"},
    {"sccp"},
    {"scf-forall-to-for"},
    {"scf-forall-to-parallel"},
    {"snapshot-op-locations",
     "print-debuginfo print-local-scope print-op-generic tag"},
    {"sroa"},
    {"strip-debuginfo"},
    {"symbol-dce"},
};

/// The passes that only we have.
static constexpr Substitution substitutions[] = {
    {"lower-alloca", "finalize-memref-to-llvm"},
    {"lower-malloc-free", "finalize-memref-to-llvm"},
    {"lower-to-llvm",
     "expand-realloc memref-expand expand-strided-metadata lower-affine "
     "convert-scf-to-cf arith-expand convert-math-to-llvm convert-math-to-libm "
     "convert-vector-to-llvm finalize-memref-to-llvm convert-func-to-llvm "
     "convert-arith-to-llvm convert-cf-to-llvm convert-index-to-llvm "
     "convert-ub-to-llvm reconcile-unrealized-casts"},
    {"minimize-memory",
     "convert-elementwise-to-linalg linalg-fuse-elementwise-ops"},
    {"pipe", ""},
    {"plan-memory", ""},
    {"simplify-dead-alloc", "canonicalize"},
};

static const UpstreamPass *findUpstreamPass(StringRef name) {
  for (const UpstreamPass &pass : upstreamPasses)
    if (pass.name == name)
      return &pass;
  return nullptr;
}

/// Only `canonicalize` takes signed numbers there. The others have 32 bits and
/// no sign, and the -1 that means "no limit" to us is their default.
static bool fitsUpstream(StringRef pass, const PassOptionValue *value) {
  return !value || pass == "canonicalize" ||
         llvm::all_of(value->numbers,
                      [](int64_t number) { return llvm::isUInt<32>(number); });
}

/// A step of `theirs`, with the options that it shares with `step`. `def` is
/// filled in, and must outlive the result.
static PassStep translateStep(const PassStep &step, StringRef root,
                              const UpstreamPass &theirs, PassDef &def) {
  def.name = theirs.name;
  def.options = step.pass().options;
  PassStep result(def);
  for (StringRef option : llvm::split(theirs.options, ' '))
    if (fitsUpstream(theirs.name, step.findOption(option)))
      result.copyOption(option, step);

  std::vector<std::string> nesting = step.nesting().vec();
  StringRef op = nesting.empty() ? root : StringRef(nesting.back());
  if (!theirs.anchor.empty() && op != theirs.anchor &&
      (op != anyOpAnchor || nesting.empty()))
    nesting.push_back(theirs.anchor.str());
  result.setNesting(nesting);
  return result;
}

std::string cairn::printForUpstream(const Pipeline &pipeline) {
  std::deque<PassDef> definitions;
  Pipeline result = pipeline.slice(0, 0);
  for (const PassStep &step : pipeline.steps) {
    StringRef names = step.pass().name;
    for (auto [ours, theirs] : substitutions)
      if (step.pass().name == ours)
        names = theirs;
    SmallVector<StringRef> list;
    llvm::SplitString(names, list);
    for (StringRef name : list) {
      const UpstreamPass *theirs = findUpstreamPass(name);
      result.steps.push_back(theirs
                                 ? translateStep(step, pipeline.anchor, *theirs,
                                                 definitions.emplace_back())
                                 : step);
    }
  }
  return result.str();
}
