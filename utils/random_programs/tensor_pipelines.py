"""Random ways from tensors to buffers that are freed, with other passes before and after."""

import random

BUFFERIZE = "--one-shot-bufferize=bufferize-function-boundaries"

ON_TENSORS = [
    "--canonicalize",
    "--convert-elementwise-to-linalg",
    "--convert-tensor-to-linalg",
    "--cse",
    "--eliminate-empty-tensors",
    "--empty-tensor-to-alloc-tensor",
    "--inline",
    "--linalg-fuse-elementwise-ops",
    "--linalg-generalize-named-ops",
    "--loop-invariant-code-motion",
    "--remove-dead-values",
    "--resolve-ranked-shaped-type-result-dims",
    "--resolve-shaped-type-result-dims",
    "--sccp",
]

BUFFERIZATIONS = [
    BUFFERIZE,
    f"{BUFFERIZE} function-boundary-type-conversion=identity-layout-map",
    f"{BUFFERIZE} copy-before-write",
]

BEFORE_FREEING = [
    "--buffer-hoisting",
    "--buffer-loop-hoisting",
    "--buffer-results-to-out-params",
    "--buffer-results-to-out-params=hoist-static-allocs hoist-dynamic-allocs",
    "--canonicalize",
    "--cse",
    "--drop-equivalent-buffer-results",
    "--inline",
    "--promote-buffers-to-stack",
]

DEALLOCATIONS = [
    ["--buffer-deallocation-pipeline"],
    ["--buffer-deallocation-pipeline=private-function-dynamic-ownership=false"],
    ["--ownership-based-buffer-deallocation", "--bufferization-lower-deallocations"],
    ["--ownership-based-buffer-deallocation", "--canonicalize",
     "--buffer-deallocation-simplification", "--bufferization-lower-deallocations"],
]

ON_BUFFERS = [
    "--affine-loop-invariant-code-motion",
    "--affine-scalrep",
    "--canonicalize",
    "--convert-bufferization-to-memref",
    "--convert-linalg-to-affine-loops",
    "--convert-linalg-to-loops",
    "--convert-linalg-to-parallel-loops",
    "--convert-vector-to-scf",
    "--cse",
    "--expand-strided-metadata",
    "--fold-memref-alias-ops",
    "--inline",
    "--loop-invariant-code-motion",
    "--mem2reg",
    "--optimize-allocation-liveness",
    "--plan-memory",
    "--promote-buffers-to-stack",
    "--remove-dead-values",
    "--sccp",
    "--simplify-dead-alloc",
    "--sroa",
]

# Each of these bufferizes and frees by itself.
WHOLE_WAYS = ["--lower-to-llvm", "--minimize-memory", "--minimize-memory=arena=static"]


def pipeline(chooser: random.Random) -> list[str]:
    passes = chooser.choices(ON_TENSORS, k=chooser.randint(0, 3))
    if chooser.random() < 0.4:
        return [*passes, chooser.choice(WHOLE_WAYS)]
    return [
        *passes,
        chooser.choice(BUFFERIZATIONS),
        *chooser.choices(BEFORE_FREEING, k=chooser.randint(0, 2)),
        *chooser.choice(DEALLOCATIONS),
        *chooser.choices(ON_BUFFERS, k=chooser.randint(0, 6)),
    ]
