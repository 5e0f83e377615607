//===- Build.cpp - Making, moving and erasing IR --------------------------===//

#include "cairn-c/IR.h"

#include "CAPI/Checks.h"
#include "CAPI/Wrap.h"
#include "Dialect/FormerNames.h"
#include "IR/Verify/Constraints.h"
#include "Support/Limits.h"
#include "cairn/Text/Parser.h"

using namespace cairn;
using namespace cairn::capi;

static bool checkCount(size_t count, unsigned limit, StringRef noun) {
  if (count <= limit)
    return true;
  return fail(CairnErrorLimit,
              "there may be at most " + Twine(limit) + " " + noun);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

static bool checkOpName(Context &context, StringRef name) {
  if (context.findOp(name))
    return true;
  if (name.empty() || name.contains('\0') || name == backedgeOpName)
    return invalid("'" + name + "' cannot be the name of an operation");
  const DialectDef *dialect = context.findDialect(name.split('.').first);
  if (dialect && !dialect->isPartial)
    return invalid("dialect '" + dialect->name + "' has no op '" + name + "'");
  if (!context.allowsUnregisteredDialects())
    return invalid("'" + name +
                   "' is unregistered, and the context does not allow that");
  return true;
}

/// The size of each operand group, or nothing if the operands do not fit.
static std::optional<SmallVector<int64_t>>
operandGroupSizes(const OpDef &def, const OperationState &state) {
  SmallVector<int64_t> sizes;
  auto total = int64_t(state.operands.size());
  if (def.operandSegmentsSlot == noIndex) {
    auto isSingle = [](const ValueDef &group) {
      return group.arity == Arity::Single;
    };
    int64_t rest = total - llvm::count_if(def.operands, isSingle);
    for (const ValueDef &group : def.operands)
      sizes.push_back(isSingle(group) ? 1 : std::exchange(rest, 0));
  } else if (auto segments = dyn_cast<DenseI32ArrayAttr>(
                 state.slots[def.operandSegmentsSlot])) {
    sizes.assign(segments.begin(), segments.end());
  }
  if (sizes.size() != def.operands.size() || llvm::sum_of(sizes) != total ||
      llvm::any_of(sizes, [](int64_t size) { return size < 0; }))
    return std::nullopt;
  return sizes;
}

static bool inferResultTypes(OperationState &state) {
  const OpDef *def = state.kind->definition();
  auto refuse = [&] {
    return invalid("the result types of '" + state.kind->name() +
                   "' cannot be inferred from these operands and attributes");
  };
  if (!def)
    return refuse();
  std::optional<SmallVector<int64_t>> sizes = operandGroupSizes(*def, state);
  if (!sizes || llvm::any_of(def->results, [](const ValueDef &group) {
        return group.arity != Arity::Single;
      }))
    return refuse();

  SmallVector<Type> operandTypes;
  size_t start = 0;
  for (int64_t size : *sizes) {
    operandTypes.push_back(size == 0 ? Type() : state.operands[start].type());
    start += size;
  }
  state.types.assign(def->results.size(), Type());
  inferTypes(state.context(), *def, operandTypes, state.types, state.slots);
  if (llvm::is_contained(state.types, Type()))
    return refuse();
  return true;
}

CairnOperation cairnOperationCreate(const CairnOperationState *parts) {
  if (!parts)
    return fail(CairnErrorNullHandle, "the state is null");
  Arguments args;
  LocationAttr location = args.get(parts->location);
  auto types = args.list(parts->numResults, parts->resultTypes);
  auto operands = args.list(parts->numOperands, parts->operands);
  auto attributes = args.list(parts->numAttributes, parts->attributes);
  auto successors = args.list(parts->numSuccessors, parts->successors);
  if (!args.mayChange() || !checkOpName(args.context(), unwrap(parts->name)) ||
      !checkDistinctNames(attributes) ||
      !checkCount(types.size(), limits::maxValuesPerList, "results") ||
      !checkCount(parts->numRegions, limits::maxRegionsPerOp, "regions"))
    return {};

  OperationState state(args.context().opKind(unwrap(parts->name)), location);
  state.types.assign(types);
  state.operands.assign(operands);
  state.successors.assign(successors);
  for (NamedAttribute entry : attributes) {
    if (std::optional<unsigned> slot = state.kind->findSlot(entry.name.value()))
      state.slots[*slot] = entry.value;
    else
      state.discardableAttrs.push_back(entry);
  }
  if (parts->inferResultTypes && !inferResultTypes(state))
    return {};
  while (state.regions.size() != parts->numRegions)
    state.addRegion();
  return wrap(Operation::create(state));
}

CairnOperation cairnModuleCreate(CairnLocation handle) {
  Arguments args;
  LocationAttr location = args.get(handle);
  if (!args.mayChange())
    return {};
  OperationState state(args.context().opKind("builtin.module"), location);
  state.addRegion().addBlock();
  return wrap(Operation::create(state));
}

static CairnOperation parse(CairnContext handle, CairnString text,
                            CairnString fileName, bool implicitModule) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange() || !checkSourceSize(text))
    return {};
  Operation *op = parseSource(
      *context, unwrap(text), unwrap(fileName),
      {.implicitModule = implicitModule, .findRenamedOp = findRenamedOp});
  if (op && succeeded(verifyInPlace(op)))
    return wrap(op);
  if (op)
    op->erase();
  return fail(CairnErrorDiagnosed, "the text is not valid IR");
}

CairnOperation cairnModuleParse(CairnContext context, CairnString text,
                                CairnString fileName) {
  return parse(context, text, fileName, /*implicitModule=*/true);
}

CairnOperation cairnOperationParse(CairnContext context, CairnString text,
                                   CairnString fileName) {
  return parse(context, text, fileName, /*implicitModule=*/false);
}

CairnOperation cairnOperationClone(CairnOperation handle) {
  Arguments args;
  Operation *op = args.get(handle);
  return args.mayChange() ? wrap(op->clone()) : CairnOperation();
}

bool cairnOperationErase(CairnOperation handle) {
  Arguments args;
  Operation *op = args.get(handle);
  if (!args.mayChange() || !checkUnusedOutside(op))
    return false;
  op->erase();
  return true;
}

bool cairnOperationMove(CairnOperation opHandle, CairnBlock blockHandle,
                        CairnOperation beforeHandle) {
  Arguments args;
  Operation *op = args.get(opHandle);
  Block *block = args.get(blockHandle);
  Operation *before = args.optional(beforeHandle);
  if (!args.mayChange() || !checkMove(op, block))
    return false;
  if (before && before->block() != block)
    return invalid("the operation to insert before is not in that block");
  op->moveTo(*block, before);
  return true;
}

bool cairnOperationDetach(CairnOperation handle) {
  Arguments args;
  Operation *op = args.get(handle);
  if (!args.mayChange())
    return false;
  op->remove();
  return true;
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

static bool checkIsIn(Region *region, Block *before) {
  if (!before || before->parent() == region)
    return true;
  return invalid("the block to insert before is not in that region");
}

CairnBlock cairnBlockCreate(CairnRegion regionHandle, CairnBlock beforeHandle,
                            size_t numArguments, const CairnType *typeHandles,
                            size_t numLocations,
                            const CairnLocation *locationHandles) {
  Arguments args;
  Region *region = args.get(regionHandle);
  Block *before = args.optional(beforeHandle);
  auto types = args.list(numArguments, typeHandles);
  auto locations = args.list(numLocations, locationHandles);
  if (!args.mayChange() || !checkIsIn(region, before) ||
      !checkCount(numArguments, limits::maxValuesPerList, "arguments"))
    return {};
  if (numLocations != 0 && numLocations != numArguments)
    return invalid("there must be a location for each argument");
  locations.resize(numArguments);
  Block *block = Block::create(args.context());
  for (auto [type, location] : llvm::zip_equal(types, locations))
    block->addArgument(type, location);
  block->moveTo(*region, before);
  return wrap(block);
}

bool cairnBlockMove(CairnBlock blockHandle, CairnRegion regionHandle,
                    CairnBlock beforeHandle) {
  Arguments args;
  Block *block = args.get(blockHandle);
  Region *region = args.get(regionHandle);
  Block *before = args.optional(beforeHandle);
  if (!args.mayChange() || !checkIsIn(region, before) ||
      !checkMove(block, region))
    return false;
  block->moveTo(*region, before);
  return true;
}

bool cairnBlockErase(CairnBlock handle) {
  Arguments args;
  Block *block = args.get(handle);
  if (!args.mayChange() || !checkUnusedOutside(block))
    return false;
  block->erase();
  return true;
}

CairnValue cairnBlockInsertArgument(CairnBlock blockHandle, intptr_t index,
                                    CairnType typeHandle,
                                    CairnLocation locationHandle) {
  Arguments args;
  Block *block = args.get(blockHandle);
  Type type = args.get(typeHandle);
  LocationAttr location = args.get(locationHandle);
  if (!args.mayChange() || !checkIndex(index, block->numArguments() + 1) ||
      !checkCount(block->numArguments() + 1, limits::maxValuesPerList,
                  "arguments"))
    return {};
  return wrap(block->insertArgument(index, type, location));
}

bool cairnBlockEraseArgument(CairnBlock handle, intptr_t index) {
  Arguments args;
  Block *block = args.get(handle);
  if (!args.mayChange() || !checkIndex(index, block->numArguments()))
    return false;
  if (block->argument(index).hasUses())
    return fail(CairnErrorInUse, "the argument is still used");
  block->eraseArgument(index);
  return true;
}

//===----------------------------------------------------------------------===//
// Backedges
//===----------------------------------------------------------------------===//

CairnValue cairnBackedgeCreate(CairnType typeHandle,
                               CairnLocation locationHandle) {
  Arguments args;
  Type type = args.get(typeHandle);
  LocationAttr location = args.get(locationHandle);
  if (!args.mayChange())
    return {};
  OperationState state(args.context().opKind(backedgeOpName), location);
  state.types.push_back(type);
  return wrap(Operation::create(state)->result());
}

bool cairnBackedgeSet(CairnValue backedgeHandle, CairnValue valueHandle) {
  Arguments args;
  Value backedge = args.get(backedgeHandle);
  Value value = args.get(valueHandle);
  if (!args.mayChange())
    return false;
  Operation *placeholder = backedge.definingOp();
  if (!isBackedge(placeholder) || placeholder->numResults() != 1)
    return invalid("the value is not a backedge");
  if (value == backedge)
    return invalid("a backedge cannot be set to itself");
  if (value.type() != backedge.type())
    return invalid("the backedge has type '" + backedge.type().str() +
                   "', but the value has type '" + value.type().str() + "'");
  placeholder->replaceWith(value);
  return true;
}
