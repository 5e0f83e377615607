// Folds and patterns are checked against an evaluator in Python: exhaustively
// at i1 and i4, on edge values at wider types, and on NaN, infinities and zeros.

// RUN: %python -B %S/Inputs/check_folds.py integers cairn-opt
// RUN: %python -B %S/Inputs/check_folds.py floats cairn-opt
// RUN: %python -B %S/Inputs/check_folds.py casts cairn-opt
// RUN: %python -B %S/Inputs/check_folds.py pairs cairn-opt
// RUN: %python -B %S/Inputs/check_folds.py indices cairn-opt
