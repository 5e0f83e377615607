"""Random pipelines: some optimisations, and then one of the ways to lower, in any valid order."""

import random

OPTIMISATIONS = [
    *["--canonicalize"] * 3,
    "--canonicalize=top-down=false region-simplify=aggressive",
    "--cse",
    "--inline",
    "--inline=default-pipeline=cse",
    "--loop-invariant-code-motion",
    *["--simplify-dead-alloc", "--promote-buffers-to-stack"] * 2,
    "--symbol-dce",
    "--affine-loop-invariant-code-motion",
    "--affine-scalrep",
    "--buffer-deallocation-pipeline",
    "--buffer-hoisting",
    "--buffer-loop-hoisting",
    "--buffer-results-to-out-params",
    "--buffer-results-to-out-params=hoist-static-allocs hoist-dynamic-allocs",
    "--drop-equivalent-buffer-results",
    "--fold-memref-alias-ops",
    "--linalg-fuse-elementwise-ops",
    "--mem2reg",
    "--minimize-memory",
    "--optimize-allocation-liveness",
    "--ownership-based-buffer-deallocation",
    "--plan-memory",
    "--remove-dead-values",
    "--resolve-ranked-shaped-type-result-dims",
    "--resolve-shaped-type-result-dims",
    "--sccp",
    "--sroa",
]

# These should change nothing that a program does.
BYSTANDERS = [
    "--llvm-request-c-wrappers",
    "--pipe=cat",
    "--print-op-stats",
    "--reconcile-unrealized-casts",
    "--snapshot-op-locations=filename=/dev/null",
    "--strip-debuginfo",
]

EXPANSIONS = [
    "--arith-expand",
    "--convert-math-to-libm",
    "--convert-scf-to-cf",
    "--convert-vector-to-scf",
    "--expand-realloc",
    "--expand-strided-metadata",
    "--lower-affine",
    "--memref-expand",
    "--scf-forall-to-for",
    "--scf-forall-to-parallel",
]

# The passes that no pipeline has. A test checks that no other is missing.
LEFT_OUT = [
    # The programs have none of the ops that these work on.
    "--buffer-deallocation-simplification",
    "--bufferization-lower-deallocations",
    "--convert-bufferization-to-memref",
    "--convert-complex-to-llvm",
    "--convert-complex-to-standard",
    "--convert-elementwise-to-linalg",
    "--convert-linalg-to-affine-loops",
    "--convert-linalg-to-loops",
    "--convert-linalg-to-parallel-loops",
    "--convert-tensor-to-linalg",
    "--eliminate-empty-tensors",
    "--empty-tensor-to-alloc-tensor",
    "--linalg-generalize-named-ops",
    "--lower-vector-mask",
    "--lower-vector-multi-reduction",
    "--one-shot-bufferize",
]

PARTIAL_LOWERINGS = [
    *(f"--convert-{name}-to-llvm" for name in "arith cf func index math ub vector".split()),
    "--finalize-memref-to-llvm",
    "--lower-alloca",
    "--lower-malloc-free",
]

ALLOCATOR_OPTIONS = [
    "",
    "",
    "=use-aligned-alloc",
    "=checked",
    # The library of print functions has these, so the program also runs natively.
    "=alloc-fn=mlirAlloc free-fn=mlirFree",
]


def pipeline(chooser: random.Random) -> list[str]:
    passes = chooser.choices(OPTIMISATIONS * 2 + EXPANSIONS + BYSTANDERS, k=chooser.randint(2, 5))
    if "--convert-scf-to-cf" in passes:
        # An affine region cannot hold several blocks.
        passes.insert(passes.index("--convert-scf-to-cf"), "--lower-affine")
    route = chooser.random()
    if route < 0.5:
        passes.append("--lower-to-llvm" + chooser.choice(ALLOCATOR_OPTIONS))
    elif route < 0.8:
        passes += ["--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf"]
        passes += chooser.sample(PARTIAL_LOWERINGS, k=chooser.randint(0, len(PARTIAL_LOWERINGS)))
        passes += ["--convert-to-llvm", "--reconcile-unrealized-casts"]
    return passes


def finished(passes: list[str]) -> list[str]:
    """The pipeline, with whatever else it takes to reach the llvm dialect."""
    is_finished = passes[-1].startswith("--lower-to-llvm")
    return passes if is_finished else [*passes, "--lower-to-llvm"]
