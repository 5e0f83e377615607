"""A seeded generator of programs that have no undefined behaviour and print what they compute.

Each layer extends the one before: `builder` keeps the text and what is in scope, `scalars` adds
arithmetic, `affine` maps, `buffers` memory, `views` other names for it, `control` loops and
branches, `loops` their edge cases, `storage` alignment and stored memrefs, and `program` calls.

`tensors` makes programs of another kind, on tensors, for `check-tensor-programs`.
"""
