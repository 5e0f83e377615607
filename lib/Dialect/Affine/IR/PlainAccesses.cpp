//===- PlainAccesses.cpp - The affine loads and stores --------------------===//

#include "Dialect/Utils/Accesses.h"
#include "cairn/Dialect/Affine/Ops.h"

namespace cairn {
void attachAffinePlainAccesses(InterfaceTable &table) {
  attachIndexedAccess<affine::LoadOp, affine::StoreOp, affine::VectorLoadOp,
                      affine::VectorStoreOp>(table);
}
} // namespace cairn
