//===- Capsules.h - Handles in Python capsules ----------------------------===//
//
// `object._CAPIPtr` is a capsule that points at a copy of the object's handle,
// and `Class._CAPICreate(capsule)` is the way back. A capsule's name has the
// package in it, since the handles of two C libraries must not meet.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_PYTHON_CAPSULES_H
#define CAIRN_C_PYTHON_CAPSULES_H

#include "cairn-c/Support.h"

/// Define this first to work with a package of `cairn_add_python_package`.
#ifndef CAIRN_PYTHON_PACKAGE
#define CAIRN_PYTHON_PACKAGE "cairn"
#endif

/// The capsule's name for a class, such as
/// `CAIRN_CAPSULE_NAME("ir.Operation")`.
#define CAIRN_CAPSULE_NAME(path) CAIRN_PYTHON_PACKAGE "." path "._CAPIPtr"

#endif // CAIRN_C_PYTHON_CAPSULES_H
