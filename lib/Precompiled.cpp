//===- Precompiled.cpp - Carries the precompiled header -------------------===//
//
// CMake precompiles a header only for a target that has a source.
//
//===----------------------------------------------------------------------===//

#include "Precompiled.h"
