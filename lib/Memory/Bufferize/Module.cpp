//===- Module.cpp - Bufferizes the functions of a module in order ---------===//

#include "Memory/Bufferize/Module.h"

#include "Analysis/Body.h"
#include "Analysis/CallGraph.h"
#include "Dialect/Linalg/Transforms/Transforms.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Memory/Bufferize/BodyRewriter.h"
#include "Memory/Deallocate/Deallocate.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Interfaces/Loops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

using Boundary = BufferizeOptions::FunctionBoundaryTypeConversion;

static constexpr StringLiteral writableName = "bufferization.writable";
static constexpr StringLiteral layoutName = "bufferization.buffer_layout";
static constexpr StringLiteral accessName = "bufferization.access";

template <typename AttrT>
static AttrT argumentAttr(Operation *function, unsigned index, StringRef name) {
  auto all = function->attrOfType<ArrayAttr>(StandardAttr::ArgAttrs);
  return all ? dyn_cast_if_present<AttrT>(
                   cast<DictionaryAttr>(all[index]).lookup(name))
             : AttrT();
}

static bool touchesTensors(Operation *op) {
  return llvm::any_of(op->operandTypes(), isTensor) ||
         llvm::any_of(op->resultTypes(), isTensor);
}

static bool hasTensorBoundary(FunctionType type) {
  return llvm::any_of(type.inputs(), isTensor) ||
         llvm::any_of(type.results(), isTensor);
}

/// Whether every tensor among `types` has a counterpart.
static bool canBeBuffers(TypeRange types) {
  return llvm::all_of(types, [](Type type) {
    return !isTensor(type) ||
           BaseMemRefType::isValidElementType(elementTypeOrSelf(type));
  });
}

//===----------------------------------------------------------------------===//
// What a function asks
//===----------------------------------------------------------------------===//

bool ModuleBufferizer::isFilteredOut(Operation *op) const {
  return !options.dialectFilter.empty() &&
         !llvm::is_contained(options.dialectFilter, op->kind().dialectName());
}

Treatment ModuleBufferizer::treatmentOf(Operation *op) const {
  bool isExit = op->hasTrait(Trait::Terminator) && op->numSuccessors() == 0;
  if (!touchesTensors(op))
    return isa<func::ReturnOp>(op) && convertsBoundary(op->parentOp())
               ? Treatment::Return
               : Treatment::None;
  if (isExit && op->parentOp()->hasTrait(Trait::Function))
    return convertsBoundary(op->parentOp()) ? Treatment::Return
                                            : Treatment::Unknown;
  if (isExit)
    return treatmentOf(op->parentOp()) == Treatment::Forwarding
               ? Treatment::Forwarding
               : Treatment::Unknown;
  if (isFilteredOut(op) || !canBeBuffers(op->operandTypes()) ||
      !canBeBuffers(op->resultTypes()))
    return Treatment::Unknown;
  if (const auto *model = op->interface<Bufferizable>())
    return !model->applies || model->applies(op) ? Treatment::Interface
                                                 : Treatment::Unknown;
  if (isa<func::CallOp>(op))
    return convertsBoundary(CallLike(op).resolveCallee()) ? Treatment::Call
                                                          : Treatment::Unknown;
  if (op->numSuccessors() != 0)
    return op->isRegistered() ? Treatment::Forwarding : Treatment::Unknown;
  if (op->interface<Forwarding>()
          ? op->numRegions() != 0 || !isTensor(op->operand(0).type())
          : !carriedValues(op).empty())
    return Treatment::Forwarding;
  return Treatment::Unknown;
}

const FunctionSummary &ModuleBufferizer::summaryOf(Operation *call) const {
  return summaries.find(CallLike(call).resolveCallee())->second;
}

bool ModuleBufferizer::hasPlainBoundary(Operation *function) const {
  return options.functionBoundaryTypeConversion ==
             Boundary::IdentityLayoutMap ||
         (options.hasPlainPublicBoundaries && !function->region().empty() &&
          symbolVisibility(function) == Visibility::Public);
}

bool ModuleBufferizer::isWritableArgument(Operation *function,
                                          unsigned index) const {
  if (!convertsBoundary(function))
    return false;
  if (auto stated = argumentAttr<BoolAttr>(function, index, writableName))
    return stated.value();
  return !options.protectsPublicArguments ||
         symbolVisibility(function) != Visibility::Public;
}

Attribute ModuleBufferizer::memorySpaceOf(Type tensor) const {
  auto ranked = dyn_cast<RankedTensorType>(tensor);
  Attribute space = options.useEncodingForMemorySpace && ranked
                        ? ranked.encoding()
                        : Attribute();
  return space && BaseMemRefType::isValidMemorySpace(space) ? space
                                                            : Attribute();
}

Type ModuleBufferizer::bufferTypeFor(Type tensor,
                                     bool hasIdentityLayout) const {
  auto type = cast<ShapedType>(tensor);
  if (type.hasRank() && hasIdentityLayout)
    return MemRefType::get(type.shape(), type.elementType(), {},
                           memorySpaceOf(type));
  return memref::withDynamicLayout(type, memorySpaceOf(type));
}

StringAttr ModuleBufferizer::globalFor(Operation *user, ElementsAttr value,
                                       MemRefType type) {
  Operation *table = nearestSymbolTable(user);
  if (!table || isInsideOneFunction) {
    user->emitOpError() << "needs a global, so the pass must run on a module";
    return {};
  }
  StringAttr &name = globals[{table, value}];
  if (name)
    return name;
  std::string base = "__constant_";
  llvm::raw_string_ostream os(base);
  llvm::interleave(type.shape(), os, "x");
  os << 'x' << type.elementType();
  unsigned &count = numNamed[base];
  do
    name = StringAttr::get(
        user->context(),
        count++ == 0 ? base : base + '_' + std::to_string(count - 2));
  while (lookupSymbolIn(table, name));

  // The initial value of a global has no encoding.
  if (auto dense = dyn_cast<DenseElementsAttr>(value))
    value =
        dense.reshape(RankedTensorType::get(type.shape(), type.elementType()));
  std::optional<int64_t> alignment;
  if (options.bufferAlignment != 0)
    alignment = options.bufferAlignment;
  memref::GlobalOp::create(
      Builder::atStart(table->region().front(), user->location()), name.value(),
      "private", type, value, /*constant=*/true, alignment);
  return name;
}

//===----------------------------------------------------------------------===//
// Boundaries
//===----------------------------------------------------------------------===//

/// For a function whose body is not known, or not yet.
FunctionSummary ModuleBufferizer::assumeSummary(Operation *function) const {
  FunctionType type = func::FuncOp(function).functionType();
  bool isDeclaration = function->region().empty();
  FunctionSummary summary;
  for (unsigned index = 0; index != type.numInputs(); ++index) {
    FunctionSummary::Argument &argument = summary.arguments.emplace_back();
    if (!isDeclaration)
      argument.isWritten = isWritableArgument(function, index);
    else if (auto access =
                 argumentAttr<StringAttr>(function, index, accessName))
      argument = {access.value().starts_with("read"),
                  access.value().ends_with("write")};
  }
  summary.results.resize(type.numResults());
  return summary;
}

/// A function that is used other than by calls keeps its type.
void ModuleBufferizer::chooseBoundaries(Operation *root) {
  DenseSet<Operation *> pinned;
  SmallVector<Operation *> candidates;
  root->walk([&](Operation *op) {
    if (auto function = dyn_cast<func::FuncOp>(op)) {
      FunctionType type = function.functionType();
      if (op != root && hasTensorBoundary(type) && !isFilteredOut(op) &&
          canBeBuffers(type.inputs()) && canBeBuffers(type.results()))
        candidates.push_back(op);
    } else if (auto address = dyn_cast<func::ConstantOp>(op)) {
      pinned.insert(lookupSymbol(op, address.valueAttr()));
    }
  });
  for (Operation *function : candidates)
    if (!pinned.contains(function))
      summaries[function] = assumeSummary(function);
}

Type ModuleBufferizer::argumentTypeFor(Operation *function, unsigned index,
                                       Type type) const {
  if (!isTensor(type))
    return type;
  type = bufferTypeFor(type, hasPlainBoundary(function));
  auto ranked = dyn_cast<MemRefType>(type);
  Attribute layout = argumentAttr<Attribute>(function, index, layoutName);
  auto strided = dyn_cast_if_present<StridedLayoutAttr>(layout);
  auto map = dyn_cast_if_present<AffineMapAttr>(layout);
  if (ranked && ((strided && strided.strides().size() == ranked.rank()) ||
                 (map && map.value().numDims() == ranked.rank())))
    return ranked.withLayout(layout);
  return type;
}

/// Converts the types that are still tensors by the options alone.
void ModuleBufferizer::convertSignature(Operation *op, TypeRange resultTypes) {
  func::FuncOp function(op);
  NamedRewrite rewrite(op, "bufferize-signature", NamedRewrite::Required);
  SmallVector<Type> inputs, results;
  for (auto [index, type] : llvm::enumerate(function.functionType().inputs()))
    inputs.push_back(argumentTypeFor(op, index, type));
  for (Type type : resultTypes)
    results.push_back(isTensor(type) ? bufferTypeFor(type, hasPlainBoundary(op))
                                     : type);
  function.setFunctionType(FunctionType::get(op->context(), inputs, results));
  // C cannot receive a descriptor as a result, except through the wrapper.
  if (options.hasPlainPublicBoundaries && !op->region().empty() &&
      symbolVisibility(op) == Visibility::Public)
    op->setAttr("llvm.emit_c_interface", UnitAttr::get(op->context()));
}

static void dropBoundaryAttrs(Operation *function) {
  auto all = function->attrOfType<ArrayAttr>(StandardAttr::ArgAttrs);
  if (!all)
    return;
  SmallVector<Attribute> kept;
  for (Attribute attrs : all)
    kept.push_back(cast<DictionaryAttr>(attrs)
                       .with(writableName, {})
                       .with(layoutName, {}));
  bool isEmpty = llvm::all_of(kept, [](Attribute attrs) {
    return cast<DictionaryAttr>(attrs).empty();
  });
  NamedRewrite rewrite(function, "bufferize-signature", NamedRewrite::Required);
  function->setAttr("arg_attrs",
                    isEmpty ? ArrayAttr()
                            : ArrayAttr::get(function->context(), kept));
}

//===----------------------------------------------------------------------===//
// Bodies
//===----------------------------------------------------------------------===//

/// Brings the ops that have no bufferization of their own into forms that do.
/// Returns whether there are any tensors.
static bool prepareRegion(const ModuleBufferizer &module, Region &region) {
  SmallVector<Block *, 1> order = blocksInOrder(region);
  bool hasTensors = false;
  for (Block *block : order) {
    for (Operation &op : llvm::make_early_inc_range(*block)) {
      if (!op.hasTrait(Trait::IsolatedFromAbove))
        for (Region &nested : op.regions())
          hasTensors |= prepareRegion(module, nested);
      if (!touchesTensors(&op))
        continue;
      hasTensors = true;
      if (linalg::isElementwiseOnTensors(&op) &&
          module.options.dialectFilter.empty() &&
          module.treatmentOf(&op) == Treatment::Unknown) {
        NamedRewrite rewrite(&op, "elementwise-to-generic",
                             NamedRewrite::Required);
        linalg::convertToGeneric(&op, /*reusesOperands=*/true);
      }
    }
  }
  return hasTensors;
}

static LogicalResult rejectUnknownOps(const ModuleBufferizer &module,
                                      Operation *root,
                                      const TensorReads &reads) {
  if (module.options.allowUnknownOps || !module.options.dialectFilter.empty())
    return success();
  Operation *unknown = nullptr;
  for (Region &region : root->regions())
    forEachOpInBody(region, [&](Operation *op) {
      // Without boundaries, functions and calls are meant to stay on tensors.
      if (!unknown && reads.treatmentOf(op) == Treatment::Unknown &&
          !isa<func::CallOp, func::ReturnOp>(op) &&
          !(op->isRegistered() && isDeadIfUnused(op) && !op->hasUses()))
        unknown = op;
    });
  if (!unknown)
    return success();
  return unknown->emitError() << "op was not bufferized";
}

/// Nothing says which operand of an unregistered branch becomes which argument,
/// so the buffer of such an argument cannot be known.
static LogicalResult rejectUnknownBranches(Operation *root) {
  Operation *unknown = nullptr;
  for (Region &region : root->regions())
    forEachOpInBody(region, [&](Operation *op) {
      if (unknown || op->isRegistered())
        return;
      for (unsigned index = 0; index != op->numSuccessors(); ++index)
        if (llvm::any_of(op->successor(index)->argumentTypes(), isTensor))
          unknown = op;
    });
  if (!unknown)
    return success();
  return unknown->emitError()
         << "cannot bufferize the arguments of a block that an unregistered "
            "branch leads to";
}

LogicalResult ModuleBufferizer::bufferizeBody(Operation *isolated,
                                              bool isInCycle) {
  auto function = dyn_cast<func::FuncOp>(isolated);
  bool hasBoundary = convertsBoundary(isolated), hasTensors = hasBoundary;
  for (Region &region : isolated->regions())
    hasTensors |= prepareRegion(*this, region);
  if (!hasTensors || isolated->region().empty())
    return success();
  eraseUnreachableBlocksIn(isolated);
  if (failed(rejectUnknownBranches(isolated)))
    return failure();

  bool copies = options.copyBeforeWrite ||
                (function && llvm::is_contained(options.noAnalysisFuncFilter,
                                                function.symName()));
  InPlaceAnalysis analysis(*this, isolated, copies);
  if (hasBoundary && !isInCycle) {
    FunctionSummary summary = analysis.summarize();
    summary.results.resize(function.functionType().numResults());
    summaries[isolated] = std::move(summary);
  }
  if (options.testAnalysisOnly)
    return success();
  if (failed(rejectUnknownOps(*this, isolated, analysis.tensorReads())))
    return failure();

  if (options.made)
    options.made->changingArguments.insert_range(
        llvm::make_first_range(analysis.decisions().changingArguments));
  BodyRewriter rewriter(*this, isolated, analysis);
  SmallVector<Type> declared;
  if (hasBoundary) {
    llvm::append_range(declared, function.functionType().results());
    convertSignature(function, declared);
  }
  if (failed(rewriter.run(hasBoundary ? function.functionType().inputs()
                                      : TypeRange())))
    return failure();
  if (hasBoundary && !isInCycle && !hasPlainBoundary(function) &&
      options.functionBoundaryTypeConversion == Boundary::InferLayoutMap)
    convertSignature(function, rewriter.inferResultTypes(declared));
  if (hasBoundary)
    rewriter.convertReturns(function.functionType().results());
  rewriter.eraseUnusedBuffers();
  return success();
}

LogicalResult ModuleBufferizer::run(Operation *root) {
  isInsideOneFunction = !root->hasTrait(Trait::SymbolTable);
  if (options.bufferizeFunctionBoundaries)
    chooseBoundaries(root);
  SmallVector<OrderedFunction> order = orderCalleesFirst(root);
  // A call may be met before its callee only if that is declared or recursive.
  for (auto [op, isInCycle] : order) {
    if (!convertsBoundary(op) || options.testAnalysisOnly)
      continue;
    FunctionType type = func::FuncOp(op).functionType();
    if (options.made)
      for (Type result : type.results())
        options.made->results[op].push_back(isTensor(result));
    if (isInCycle || op->region().empty())
      convertSignature(op, type.results());
  }
  for (auto [function, isInCycle] : order)
    if (failed(bufferizeBody(function, isInCycle)))
      return failure();
  for (auto [function, isInCycle] : order)
    if (convertsBoundary(function) && !options.testAnalysisOnly)
      dropBoundaryAttrs(function);
  // Ops may also stand directly in a module.
  return success(root->walkPreOrder([&](Operation *op) {
    if (!op->hasTrait(Trait::SymbolTable))
      return Walk::SkipRegions;
    return failed(bufferizeBody(op, /*isInCycle=*/false)) ? Walk::Stop
                                                          : Walk::Advance;
  }));
}

LogicalResult cairn::bufferize(Operation *root,
                               const BufferizeOptions &options) {
  return ModuleBufferizer(options).run(root);
}

bool cairn::hasTensors(Operation *root) {
  return !root->walkPreOrder([](Operation *op) {
    auto function = dyn_cast<func::FuncOp>(op);
    return touchesTensors(op) ||
                   (function && hasTensorBoundary(function.functionType()))
               ? Walk::Stop
               : Walk::Advance;
  });
}

LogicalResult cairn::runOneShotBufferize(PassContext &pass,
                                         const OneShotBufferizeOptions &given) {
  BufferizeOptions options = {given};
  options.remarks |= options.printConflicts;
  options.pass = &pass;
  if (options.bufferAlignment != 0 &&
      !llvm::isPowerOf2_64(options.bufferAlignment))
    return pass.op()->emitError() << "buffer-alignment must be a power of two";
  return bufferize(pass.op(), options);
}
