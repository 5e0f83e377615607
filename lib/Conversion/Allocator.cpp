//===- Allocator.cpp - The calls that allocate and free -------------------===//

#include "Conversion/Allocator.h"

#include "Conversion/ConversionPasses.h"
#include "Conversion/Lowering.h"
#include "Conversion/SizeArithmetic.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "llvm/ADT/SetVector.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Options
//===----------------------------------------------------------------------===//

LogicalResult Allocator::addSpace(Operation *module, StringRef entry) {
  SmallVector<StringRef, 3> parts;
  entry.split(parts, ':');
  unsigned space = 0;
  if (parts.size() != 3 || parts[0].getAsInteger(10, space) ||
      parts[1].empty() || parts[2].empty())
    return emitError(module->context(), module->location())
           << "'" << entry << "' in space-fns is not SPACE:ALLOC:FREE, as in "
           << "'1:fast_alloc:fast_free'";
  if (&functionsFor(space) != &usual)
    return emitError(module->context(), module->location())
           << "space-fns lists memory space " << space << " twice";
  bySpace.emplace_back(space, Functions{parts[1], parts[2]});
  return success();
}

std::optional<Allocator> Allocator::create(Operation *module,
                                           const AllocatorOptions &options) {
  Context &context = module->context();
  if (options.allocFn.empty() || options.freeFn.empty()) {
    emitError(context, module->location())
        << "alloc-fn and free-fn cannot be empty";
    return std::nullopt;
  }
  Allocator result;
  result.checked = options.checked;
  Functions &usual = result.usual;
  auto choose = [&](bool isGiven, StringRef name, StringRef generic) {
    return options.useGenericFunctions && !isGiven ? generic : name;
  };
  usual.alloc = choose(options.allocFnGiven, options.allocFn,
                       "_mlir_memref_to_llvm_alloc");
  usual.free =
      choose(options.freeFnGiven, options.freeFn, "_mlir_memref_to_llvm_free");

  // One function frees all buffers, so none may come from a default function
  // once the user has named another.
  bool namesAligned = !options.alignedAllocFn.empty();
  usual.alignedAlloc = options.alignedAllocFn;
  if (options.useAlignedAlloc && !namesAligned && options.allocFnGiven)
    emitWarning(context, module->location())
        << "use-aligned-alloc has no effect with alloc-fn, unless "
           "aligned-alloc-fn is given too";
  else if (options.useAlignedAlloc && !namesAligned)
    usual.alignedAlloc =
        choose(false, "aligned_alloc", "_mlir_memref_to_llvm_aligned_alloc");
  usual.isAlwaysAligned = !usual.alignedAlloc.empty() &&
                          (options.useAlignedAlloc || !options.allocFnGiven);

  if ((options.allocFnGiven || namesAligned) != options.freeFnGiven)
    emitWarning(context, module->location())
        << "only one function of the allocator is named: buffers from @"
        << (usual.isAlwaysAligned ? usual.alignedAlloc : usual.alloc)
        << " will be given to @" << usual.free;

  for (StringRef entry : options.spaceFns)
    if (failed(result.addSpace(module, entry)))
      return std::nullopt;
  if (module->hasTrait(Trait::SymbolTable) &&
      failed(result.verifyNoRecursion(module)))
    return std::nullopt;
  return result;
}

const Allocator &Allocator::of(const Lowering &l) {
  static const Allocator standard;
  return l.options().allocator ? *l.options().allocator : standard;
}

bool Allocator::calls(Operation *function) const {
  return ownFunctions.contains(symbolName(function));
}

const Allocator::Functions &Allocator::functionsFor(unsigned space) const {
  for (const auto &[listed, functions] : bySpace)
    if (listed == space)
      return functions;
  return usual;
}

//===----------------------------------------------------------------------===//
// Allocators that call themselves
//===----------------------------------------------------------------------===//

/// The function that `op` will call to allocate, or to free; empty if none.
StringRef Allocator::calleeOf(Operation *op, bool isRelease) const {
  auto hasUnranked = [](TypeRange types) {
    return llvm::any_of(types, llvm::IsaPred<UnrankedMemRefType>);
  };
  Value buffer;
  if (isRelease ? isa<memref::DeallocOp, memref::ReallocOp>(op)
                : isa<memref::AllocOp, memref::ReallocOp>(op))
    buffer = isRelease ? op->operand(0) : op->result();
  else if (isRelease
               ? !op->hasTrait(Trait::Call) || !hasUnranked(op->resultTypes())
               : !isa<func::ReturnOp>(op) || !hasUnranked(op->operandTypes()))
    return {};

  const Functions &functions = functionsFor(
      buffer
          ? cast<BaseMemRefType>(buffer.type()).memorySpaceAsInt().value_or(0)
          : 0);
  if (isRelease)
    return functions.free;
  bool isAligned = functions.isAlwaysAligned || op->attr("alignment");
  return isAligned && !functions.alignedAlloc.empty() ? functions.alignedAlloc
                                                      : functions.alloc;
}

LogicalResult Allocator::verifyNoRecursion(Operation *module) {
  SmallVector<StringRef> names = {usual.alloc, usual.free, usual.alignedAlloc};
  for (const auto &entry : bySpace)
    names.append({entry.second.alloc, entry.second.free});

  for (StringRef name : names) {
    Operation *start = lookupSymbolIn(module, name);
    if (!start)
      continue;
    llvm::SetVector<Operation *> reached;
    reached.insert(start);
    auto visit = [&](Operation *op) {
      if (auto call = dyn_cast<CallLike>(op))
        if (Operation *callee = call.resolveCallee())
          reached.insert(callee);
      for (StringRef callee : {calleeOf(op, false), calleeOf(op, true)}) {
        if (!callee.empty() && callee == name) {
          (op->emitOpError()
           << "would make the allocator @" << name << " call itself")
                  .attachNote(start->location())
              << "the op is reached from here";
          return Walk::Stop;
        }
        if (Operation *other =
                callee.empty() ? nullptr : lookupSymbolIn(module, callee))
          reached.insert(other);
      }
      return Walk::Advance;
    };
    for (size_t i = 0; i != reached.size(); ++i)
      if (!reached[i]->walkPreOrder(visit))
        return failure();
    for (Operation *function : reached)
      ownFunctions.insert(symbolName(function));
  }

  for (Operation &op : module->region().front())
    if (op.hasTrait(Trait::SymbolTable) && failed(verifyNoRecursion(&op)))
      return failure();
  return success();
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

/// An allocator deals in pointers of address space zero, unless the module has
/// declared it with those of the buffer's own space.
static Type pointerTypeOf(Lowering &l, StringRef function, Type own) {
  if (own == l.pointerType())
    return own;
  Operation *symbol = l.findSymbol(function);
  FunctionType signature;
  if (auto lowered = dyn_cast_if_present<LLVM::FuncOp>(symbol))
    signature = lowered.functionType().signature();
  else if (auto unlowered = dyn_cast_if_present<func::FuncOp>(symbol))
    signature = unlowered.functionType();
  bool isOwn = signature && (llvm::is_contained(signature.inputs(), own) ||
                             llvm::is_contained(signature.results(), own));
  return isOwn ? own : l.pointerType();
}

static Value castPointer(Lowering &l, Value pointer, Type type) {
  return pointer.type() == type ? pointer
                                : l.emit<LLVM::AddrSpaceCastOp>(type, pointer);
}

static void checkResult(Lowering &l, Operation *op, Value pointer,
                        IndexValue bytes) {
  // An allocator may answer a request for nothing with null.
  if (bytes == 0)
    return;
  Value isGood = l.emit<LLVM::ICmpOp>(
      pointer, l.emit<LLVM::ZeroOp>(pointer.type()), LLVM::ICmpPredicate::ne);
  if (!bytes.isConstant())
    isGood = l.emit<LLVM::OrOp>(
        isGood, l.emit<LLVM::ICmpOp>(bytes.value(), materialize(l, 0),
                                     LLVM::ICmpPredicate::eq));
  abortUnless(l, op, isGood, "allocation failed: out of memory");
}

static IndexValue maskBits(Lowering &l, IndexValue value, int64_t mask) {
  if (value.isConstant())
    return value.constant() & mask;
  return l.emitTentatively<LLVM::AndOp>(value.value(), materialize(l, mask));
}

MemRefFields Allocator::allocate(Lowering &l, Operation *op,
                                 ArrayRef<IndexValue> factors,
                                 uint64_t alignment,
                                 LLVM::PointerType pointer) const {
  const Functions &functions = functionsFor(pointer.addressSpace());
  bool isAlignedCall = functions.isAlwaysAligned ||
                       (alignment > 1 && !functions.alignedAlloc.empty());
  // No less than `malloc` gives, and than some `aligned_alloc`s accept.
  if (isAlignedCall)
    alignment = std::max<uint64_t>(alignment, 16);
  auto slack = int64_t(std::max<uint64_t>(alignment, 1) - 1);
  SizeArithmetic size(l);
  IndexValue bytes = size.add(size.product(factors), slack);
  size.abortIfWrapped(op);
  SmallVector<Value, 2> arguments;
  if (isAlignedCall) {
    bytes = maskBits(l, bytes, ~slack);
    arguments.push_back(materialize(l, slack + 1));
  }
  arguments.push_back(materialize(l, bytes));
  StringRef name = isAlignedCall ? functions.alignedAlloc : functions.alloc;
  Value result = l.call(name, pointerTypeOf(l, name, pointer), arguments);
  if (checked)
    checkResult(l, op, result, bytes);
  Value allocated = castPointer(l, result, pointer);
  if (isAlignedCall || slack == 0)
    return {allocated, allocated};

  // An offset from the pointer, rather than a new one, keeps alias analysis.
  Value address = l.emitTentatively<LLVM::PtrToIntOp>(l.indexType(), allocated);
  Value negated = l.emitTentatively<LLVM::SubOp>(materialize(l, 0), address);
  return {allocated, advance(l, allocated, IntegerType::get(l.context(), 8),
                             maskBits(l, negated, slack))};
}

void Allocator::release(Lowering &l, Value allocated) const {
  auto type = cast<LLVM::PointerType>(allocated.type());
  StringRef name = functionsFor(type.addressSpace()).free;
  l.call(name, Type(), castPointer(l, allocated, pointerTypeOf(l, name, type)));
}
