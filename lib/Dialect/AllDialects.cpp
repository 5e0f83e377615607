//===- AllDialects.cpp - The dialects that are built in -------------------===//
//
// Adding one stores a pointer to its constant table, and nothing more.
//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/AllDialects.h"

#include "cairn/IR/Context.h"
#include "cairn/Model/Definition.h"

#ifdef CAIRN_HAS_AFFINE
namespace cairn::affine { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_ARITH
namespace cairn::arith { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_BUILTIN
namespace cairn::builtin { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_CF
namespace cairn::cf { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_FUNC
namespace cairn::func { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_INDEX
namespace cairn::index { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_LLVM
namespace cairn::LLVM { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_MATH
namespace cairn::math { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_MEMREF
namespace cairn::memref { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_SCF
namespace cairn::scf { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_UB
namespace cairn::ub { extern const DialectDef dialect; }
#endif
#ifdef CAIRN_HAS_VECTOR
namespace cairn::vector { extern const DialectDef dialect; }
#endif

void cairn::addAllDialects(Context &context) {
#ifdef CAIRN_HAS_AFFINE
  (void)context.addDialect(affine::dialect);
#endif
#ifdef CAIRN_HAS_ARITH
  (void)context.addDialect(arith::dialect);
#endif
#ifdef CAIRN_HAS_BUILTIN
  (void)context.addDialect(builtin::dialect);
#endif
#ifdef CAIRN_HAS_CF
  (void)context.addDialect(cf::dialect);
#endif
#ifdef CAIRN_HAS_FUNC
  (void)context.addDialect(func::dialect);
#endif
#ifdef CAIRN_HAS_INDEX
  (void)context.addDialect(index::dialect);
#endif
#ifdef CAIRN_HAS_LLVM
  (void)context.addDialect(LLVM::dialect);
#endif
#ifdef CAIRN_HAS_MATH
  (void)context.addDialect(math::dialect);
#endif
#ifdef CAIRN_HAS_MEMREF
  (void)context.addDialect(memref::dialect);
#endif
#ifdef CAIRN_HAS_SCF
  (void)context.addDialect(scf::dialect);
#endif
#ifdef CAIRN_HAS_UB
  (void)context.addDialect(ub::dialect);
#endif
#ifdef CAIRN_HAS_VECTOR
  (void)context.addDialect(vector::dialect);
#endif
}
