"""A seeded generator of programs that have no undefined behaviour and print what they compute.

Each layer extends the one before: `builder` keeps the text and what is in scope, `scalars` adds
arithmetic, `affine` maps, `buffers` memory, `control` loops and branches, and `program` calls.
"""
