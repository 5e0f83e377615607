//===- ArenaScopes.cpp - Tells LLVM that planned buffers are apart --------===//

#include "Dialect/Linalg/Lowering/ArenaScopes.h"

#include "Dialect/Linalg/Transforms/Transforms.h"
#include "Dialect/MemRef/IR/Arenas.h"
#include "IR/Builtin/Opaque.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::linalg;

namespace {
/// The bytes that a planned buffer has been given.
struct PlannedRange {
  Value arena;
  uint64_t start, size;

  bool isApartFrom(const PlannedRange &other) const {
    return arena == other.arena &&
           (start < other.start ? size <= other.start - start
                                : other.size <= start - other.start);
  }
};
} // namespace

static std::optional<PlannedRange> plannedRangeOf(Value buffer) {
  // A bound keeps a long chain of views from costing time at each of its users.
  constexpr unsigned maxViews = 16;
  for (unsigned step = 0; buffer && step != maxViews;
       ++step, buffer = viewSource(buffer)) {
    auto view = buffer.definingOp<memref::ViewOp>();
    auto size = view ? view->attrOfType<IntegerAttr>(memref::plannedBytesName)
                     : IntegerAttr();
    if (std::optional<int64_t> start =
            size ? constantInt(view.byteShift()) : std::nullopt)
      return PlannedRange{view.source(), uint64_t(*start), size.zext()};
  }
  return std::nullopt;
}

ArenaScopes::ArenaScopes(Operation *op) {
  auto structured = dyn_cast<StructuredOp>(op);
  if (!structured || structured.numLoops() == 0)
    return;
  SmallVector<PlannedRange, 2> written;
  for (Value output : structured.inits()) {
    std::optional<PlannedRange> range = plannedRangeOf(output);
    if (!range)
      return;
    outputs.push_back(output);
    written.push_back(*range);
  }
  for (Value input : op->operands().take_front(structured.numInputs()))
    if (std::optional<PlannedRange> range = plannedRangeOf(input);
        range && llvm::all_of(written, [&](const PlannedRange &other) {
          return range->isApartFrom(other);
        }))
      inputs.push_back(input);
}

/// A list of one new scope, in a new domain.
static ArrayAttr createScopeList(Context &context) {
  auto createId = [&] {
    return DistinctAttr::create(UnitAttr::get(context)).node();
  };
  std::string body = "alias_scope<id = ?, domain = <id = ?>>";
  llvm::replace(body, '?', detail::opaquePartMarker);
  Attribute scope(detail::internOpaque(context, NodeKind::OpaqueAttr, "llvm",
                                       body, NoneType::get(context).node(),
                                       {createId(), createId()}));
  return ArrayAttr::get(context, scope);
}

void ArenaScopes::annotate(Operation *loops) const {
  ArrayAttr scopes = createScopeList(loops->context());
  loops->walk([&](Operation *op) {
    Value buffer;
    if (auto load = dyn_cast<memref::LoadOp>(op))
      buffer = load.memref();
    else if (auto store = dyn_cast<memref::StoreOp>(op))
      buffer = store.memref();
    if (llvm::is_contained(outputs, buffer))
      op->setAttr(memref::aliasScopesName, scopes);
    else if (llvm::is_contained(inputs, buffer))
      op->setAttr(memref::noAliasScopesName, scopes);
  });
}
