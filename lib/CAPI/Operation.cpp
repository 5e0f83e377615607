//===- Operation.cpp - The parts of an op, and work on a whole one --------===//

#include "cairn-c/IR.h"

#include "CAPI/Checks.h"
#include "CAPI/Wrap.h"
#include "Model/Spelling.h"
#include "cairn/Text/Bytecode.h"
#include "cairn/Text/Printer.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using namespace cairn::capi;

//===----------------------------------------------------------------------===//
// Checking, printing and walking
//===----------------------------------------------------------------------===//

bool cairnOperationVerify(CairnOperation handle) {
  Arguments args;
  Operation *op = args.get(handle);
  if (!args.mayChange())
    return false;
  if (failed(verifyInPlace(op)))
    return fail(CairnErrorDiagnosed, "the operation is not valid");
  return true;
}

/// Whether all ops are valid whose hooks printing `op` would call.
static bool hasCustomForm(Operation *op, bool isLocal) {
  // In the middle of a change, not even the verifier may run.
  if (ApiContext::of(op->context()).isInCallback)
    return false;
  while (op->parentOp() && !(isLocal && op->hasTrait(Trait::IsolatedFromAbove)))
    op = op->parentOp();
  std::vector<Diagnostic> dropped;
  DiagnosticCapture capture(op->context(), dropped);
  return succeeded(verifyInPlace(op));
}

bool cairnOperationPrint(CairnOperation handle, uint32_t flags,
                         int64_t elementsLimit, CairnStringCallback callback,
                         void *userData) {
  return query(handle, [&](Operation *op) {
    PrintingFlags options;
    options.debugInfo = flags & CairnPrintDebugInfo;
    options.localScope = flags & CairnPrintLocalScope;
    options.skipRegions = flags & CairnPrintSkipRegions;
    options.genericForm =
        (flags & CairnPrintGeneric) || !hasCustomForm(op, options.localScope);
    if (elementsLimit >= 0)
      options.elideElementsLimit = elementsLimit;
    return deliver(callback, userData,
                   [&](raw_ostream &os) { print(op, os, options); });
  });
}

bool cairnOperationWriteBytecode(CairnOperation handle, int64_t version,
                                 CairnStringCallback callback, void *userData) {
  return query(handle, [&](Operation *op) -> bool {
    if (version > int64_t(latestBytecodeVersion))
      return fail(CairnErrorInvalidArgument,
                  "there is no such version of bytecode");
    std::string bytes;
    llvm::raw_string_ostream stream(bytes);
    if (failed(verifyInPlace(op)) ||
        failed(writeBytecode(op, stream,
                             version < 0 ? latestBytecodeVersion : version)))
      return fail(CairnErrorDiagnosed, "the op cannot be written as bytecode");
    return deliver(callback, userData, [&](raw_ostream &os) { os << bytes; });
  });
}

bool cairnOperationWalk(CairnOperation root, CairnWalkOrder order,
                        CairnWalkCallback callback, void *userData) {
  Arguments args;
  args.get(root);
  if (!args || !checkIndex(order, CairnWalkPostOrder + 1))
    return false;
  if (!callback)
    return fail(CairnErrorNullHandle, "the callback is null");
  llvm::SaveAndRestore walking(args.context().numWalks,
                               args.context().numWalks + 1);

  struct Step {
    CairnOperation op;
    bool isLeaving;
  };
  SmallVector<Step> steps = {{root, false}};
  while (!steps.empty()) {
    auto [op, isLeaving] = steps.pop_back_val();
    CairnWalkResult result = CairnWalkAdvance;
    if (isLeaving == (order == CairnWalkPostOrder) && cairnOperationIsLive(op))
      result = callback(op, userData);
    if (result == CairnWalkInterrupt)
      break;
    if (isLeaving || result == CairnWalkSkip || !cairnOperationIsLive(op))
      continue;
    if (order == CairnWalkPostOrder)
      steps.push_back({op, true});
    for (Region &region : llvm::reverse(args.get(op)->regions()))
      for (Block *block = region.backOrNull(); block; block = block->prev())
        for (Operation *in = block->backOrNull(); in; in = in->prev())
          steps.push_back({wrap(in), false});
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Place and kind
//===----------------------------------------------------------------------===//

bool cairnOperationIsAttached(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->block() != nullptr; });
}

CairnBlock cairnOperationGetBlock(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->block(); });
}

CairnOperation cairnOperationGetParent(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->parentOp(); });
}

CairnOperation cairnOperationGetRoot(CairnOperation handle) {
  return query(handle, rootOf);
}

CairnOperation cairnOperationGetNext(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->next(); });
}

CairnOperation cairnOperationGetPrevious(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->prev(); });
}

bool cairnOperationIsBeforeInBlock(CairnOperation handle,
                                   CairnOperation otherHandle) {
  Arguments args;
  Operation *op = args.get(handle);
  Operation *other = args.get(otherHandle);
  if (!args)
    return false;
  if (!op->block() || op->block() != other->block())
    return invalid("the operations are not in the same block");
  return op != other && op->isBeforeInBlock(other);
}

CairnString cairnOperationGetName(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->name(); });
}

bool cairnOperationHasTrait(CairnOperation handle, CairnString trait) {
  return query(handle, [&](Operation *op) {
    return llvm::is_contained(spelling::namesOf(op->kind().traits()),
                              unwrap(trait));
  });
}

CairnLocation cairnOperationGetLocation(CairnOperation handle) {
  return query(handle, [](Operation *op) {
    return wrap(op->context(), op->location());
  });
}

bool cairnOperationSetLocation(CairnOperation handle,
                               CairnLocation locationHandle) {
  Arguments args;
  Operation *op = args.get(handle);
  LocationAttr location = args.get(locationHandle);
  if (!args.mayChange())
    return false;
  op->setLocation(location);
  return true;
}

//===----------------------------------------------------------------------===//
// Operands, results, regions and successors
//===----------------------------------------------------------------------===//

intptr_t cairnOperationGetNumOperands(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->numOperands(); });
}

CairnValue cairnOperationGetOperand(CairnOperation handle, intptr_t index) {
  return query(handle,
               [&](Operation *op) { return at(op->operands(), index); });
}

bool cairnOperationSetOperand(CairnOperation handle, intptr_t index,
                              CairnValue valueHandle) {
  Arguments args;
  Operation *op = args.get(handle);
  Value value = args.get(valueHandle);
  if (!args.mayChange() || !checkIndex(index, op->numOperands()))
    return false;
  op->setOperand(index, value);
  return true;
}

bool cairnOperationSetOperands(CairnOperation handle, size_t numValues,
                               const CairnValue *valueHandles) {
  Arguments args;
  Operation *op = args.get(handle);
  auto values = args.list(numValues, valueHandles);
  if (!args.mayChange())
    return false;
  op->setOperands(values);
  return true;
}

intptr_t cairnOperationGetNumResults(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->numResults(); });
}

CairnValue cairnOperationGetResult(CairnOperation handle, intptr_t index) {
  return query(handle, [&](Operation *op) { return at(op->results(), index); });
}

intptr_t cairnOperationGetNumRegions(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->numRegions(); });
}

CairnRegion cairnOperationGetRegion(CairnOperation handle, intptr_t index) {
  return query(handle, [&](Operation *op) {
    return checkIndex(index, op->numRegions()) ? &op->region(index) : nullptr;
  });
}

intptr_t cairnOperationGetNumSuccessors(CairnOperation handle) {
  return query(handle, [](Operation *op) { return op->numSuccessors(); });
}

CairnBlock cairnOperationGetSuccessor(CairnOperation handle, intptr_t index) {
  return query(handle, [&](Operation *op) {
    return checkIndex(index, op->numSuccessors()) ? op->successor(index)
                                                  : nullptr;
  });
}

bool cairnOperationSetSuccessor(CairnOperation handle, intptr_t index,
                                CairnBlock blockHandle) {
  Arguments args;
  Operation *op = args.get(handle);
  Block *block = args.get(blockHandle);
  if (!args.mayChange() || !checkIndex(index, op->numSuccessors()))
    return false;
  op->setSuccessor(index, block);
  return true;
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

CairnAttribute cairnOperationGetAttributes(CairnOperation handle) {
  return query(handle, [](Operation *op) {
    SmallVector<NamedAttribute> entries;
    if (const OpDef *def = op->definition()) {
      for (auto [attr, value] : llvm::zip_equal(def->attributes, op->slots()))
        if (value)
          entries.push_back({StringAttr::get(op->context(), attr.name), value});
    } else if (auto inherent = dyn_cast<DictionaryAttr>(op->slot(0))) {
      llvm::append_range(entries, inherent);
    }
    // An inherent attribute hides a discardable one of its name.
    DictionaryAttr inherent = DictionaryAttr::get(op->context(), entries);
    for (NamedAttribute entry : op->discardableAttrs())
      if (!inherent.contains(entry.name.value()))
        entries.push_back(entry);
    return DictionaryAttr::get(op->context(), entries);
  });
}

CairnAttribute cairnOperationGetAttribute(CairnOperation handle,
                                          CairnString name) {
  return query(handle, [&](Operation *op) { return op->attr(unwrap(name)); });
}

bool cairnOperationSetAttribute(CairnOperation handle, CairnString name,
                                CairnAttribute valueHandle) {
  Arguments args;
  Operation *op = args.get(handle);
  Attribute value = args.optional(valueHandle);
  if (!args.mayChange())
    return false;
  if (unwrap(name).empty())
    return invalid("the name of an attribute is empty");
  op->setAttr(unwrap(name), value);
  return true;
}
