//===- PlainAccesses.cpp - The vector loads and stores with no mask -------===//

#include "Dialect/Utils/Accesses.h"
#include "cairn/Dialect/Vector/Ops.h"

namespace cairn {
void attachVectorPlainAccesses(InterfaceTable &table) {
  attachIndexedAccess<vector::LoadOp, vector::StoreOp>(table);
}
} // namespace cairn
