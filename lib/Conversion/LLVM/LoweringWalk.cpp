//===- LoweringWalk.cpp - What the walk does for the llvm dialect ---------===//
//
// The hooks of ConversionRewriter: which rule applies, what becomes of block
// arguments, and what is noted on the way about the stack.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Descriptors/DescriptorStorage.h"
#include "Conversion/LLVM/Arguments.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

bool cairn::makesUnrankedDescriptors(Context &context,
                                     const LoweringOptions &options) {
  return options.ruleFor(context.opKind(memref::CastOp::definition)) ||
         options.ruleFor(context.opKind(func::CallOp::definition));
}

Lowering::Lowering(Context &context, const LoweringSetup &setup,
                   const TargetInfo &target)
    : ConversionRewriter(context, converter, "the llvm dialect",
                         setup.options.mustFinish),
      setup(setup), machine(target), converter(context, target.indexWidth()),
      makesDescriptors(makesUnrankedDescriptors(context, setup.options)) {}

LogicalResult Lowering::lowerBody(Operation *isolated, Declarations &needs,
                                  bool canAddSymbols,
                                  SmallVectorImpl<Operation *> &nested) {
  declarations = &needs;
  isInsideTable = canAddSymbols;
  stackIsSaved = false;
  hasCalled = false;
  numOpenStackMarks = 0;
  descriptors = frames().planDescriptors(isolated);
  hasUnknownRegions = isolated->numRegions() != 1;

  LogicalResult result = convertBody(isolated, nested);
  constants.clear();
  prologues.clear();
  fieldStorage.Reset();
  return result;
}

void Lowering::beginBody() {
  knownRows.clear();
  // Only a function whose signature has just been lowered is in this state.
  auto function = dyn_cast<LLVM::FuncOp>(body());
  if (function && !function.body().empty() &&
      function.body().front().argumentTypes() !=
          TypeRange(LLVM::parameterTypes(function.functionType()))) {
    NamedRewrite rewrite(function, "lower-arguments", NamedRewrite::Required);
    convertArguments(*this, function.body().front(),
                     passingOf(*this, function));
  }
}

void Lowering::endBody() {
  if (!makesDescriptors || !hasDescriptorsToFree(*this) || hasFailed())
    return;
  for (Block &block : llvm::make_early_inc_range(body()->region())) {
    Operation *exit = block.terminator();
    if (!isa_and_present<func::ReturnOp, LLVM::ReturnOp>(exit))
      continue;
    NamedRewrite rewrite(exit, "free-descriptors", NamedRewrite::Required);
    builder() = Builder(exit);
    freeDescriptors(*this, exit);
  }
}

bool Lowering::enterRegion(Region &region) {
  hasUnknownRegions |= !region.parentOp()->isRegistered();
  if (makesDescriptors)
    for (Block &block : region)
      requestArgumentCopies(*this, block);
  return region.empty() || region.hasOneBlock() || convertBlocks(region);
}

/// Converts the arguments of the blocks that are branched to: all or none.
bool Lowering::convertBlocks(Region &region) {
  if (!ruleFor(context().opKind(cf::BranchOp::definition)))
    return false;
  SmallVector<Block *> blocks;
  for (Block &block : llvm::drop_begin(region)) {
    if (!needsConversion(*this, block))
      continue;
    for (Type type : block.argumentTypes())
      if (!convert(type))
        return false;
    for (BlockOperand &edge : block.uses())
      if (!ruleFor(edge.owner()->kind()))
        return false;
    blocks.push_back(&block);
  }
  NamedRewrite rewrite(region.parentOp(), "lower-arguments",
                       NamedRewrite::Required);
  for (Block *block : blocks)
    convertArguments(*this, *block, Passing::OpenFields);
  return true;
}

ConversionRule Lowering::ruleFor(const OpKind &kind) {
  if (kind.index() >= rules.size())
    rules.resize(kind.index() + 1);
  std::optional<ConversionRule> &rule = rules[kind.index()];
  if (!rule)
    rule = options().ruleFor(kind);
  return *rule;
}

ConversionRule Lowering::selectRule(Operation *op) {
  hasCalled |= op->hasTrait(Trait::Call);
  if (ConversionRule rule = ruleFor(op->kind()))
    return rule;
  // A pass finishes the ops that it has made, whatever their dialect.
  if (isInExpansion())
    return attachedLoweringOf(op->kind());
  if (makesDescriptors && isArgumentCopy(op))
    return asRule<lowerArgumentCopy>;
  if (isa<LLVM::StackSaveOp>(op)) {
    stackIsSaved = true;
    ++numOpenStackMarks;
  } else if (isa<LLVM::StackRestoreOp>(op) && numOpenStackMarks != 0) {
    --numOpenStackMarks;
  }
  return nullptr;
}

bool Lowering::isLegal(Operation *op) const {
  // An atomic_yield is lowered with the op around it.
  return op->kind().dialectName() == LLVM::dialect.name ||
         isa<memref::AtomicYieldOp>(op);
}
