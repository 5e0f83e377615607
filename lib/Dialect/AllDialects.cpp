//===- AllDialects.cpp - The dialects that are built in -------------------===//
//
// Adding one stores a pointer to its constant table, and nothing more.
//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/AllDialects.h"

#include "Dialect/FormerNames.h"
#include "Dialect/LLVM/DLTI.h"
#include "IR/ContextImpl.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/Index/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Dialect/Math/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/SCF/Ops.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"

void cairn::addAllDialects(Context &context) {
  for (const DialectDef *dialect :
       {&affine::dialect, &arith::dialect, &builtin::dialect, &cf::dialect,
        &dlti::dialect, &func::dialect, &index::dialect, &LLVM::dialect,
        &math::dialect, &memref::dialect, &scf::dialect, &ub::dialect,
        &vector::dialect})
    (void)context.addDialect(*dialect);
  context.impl().findTodaysOp = findTodaysOp;
}
