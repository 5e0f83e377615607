"""A seeded generator of programs that have no undefined behaviour and print what they compute.

Each layer extends the one before: `builder` keeps the text and what is in scope, `scalars` adds
arithmetic, `affine` maps, `buffers` memory, `views` other names for it, `control` loops and
branches, `loops` their edge cases, `storage` alignment and stored memrefs, and `program` calls.

A new kind of value, such as a tensor, is one more layer. Its statements go into the weighted lists
of `program`, its passes into those of `pipelines`, and a `control.Slot` carries it through branches,
loops and calls.
"""
