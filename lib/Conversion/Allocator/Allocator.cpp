//===- Allocator.cpp - The calls that allocate and free -------------------===//

#include "Conversion/Allocator/Allocator.h"

#include "Conversion/Allocator/SizeArithmetic.h"
#include "Conversion/LLVM/Lowering.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Pass/Pass.h"
#include "llvm/ADT/SetVector.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Options
//===----------------------------------------------------------------------===//

LogicalResult Allocator::addSpace(Operation *module, StringRef entry) {
  SmallVector<StringRef, 4> parts;
  entry.split(parts, ':');
  unsigned space = 0;
  if (parts.size() < 3 || parts.size() > 4 ||
      parts[0].getAsInteger(10, space) || llvm::is_contained(parts, ""))
    return emitError(module->context(), module->location())
           << "'" << entry << "' in space-fns is not SPACE:ALLOC:FREE, as in "
           << "'1:fast_alloc:fast_free'";
  if (&functionsFor(space) != &usual)
    return emitError(module->context(), module->location())
           << "space-fns lists memory space " << space << " twice";
  parts.resize(4);
  bySpace.emplace_back(space, Functions{parts[1], parts[2], parts[3],
                                        forbidsPadding && !parts[3].empty()});
  return success();
}

LogicalResult Allocator::chooseUsual(const PassContext &pass,
                                     const AllocatorOptions &options) {
  auto error = [&] { return emitError(pass.context(), pass.op()->location()); };
  if (options.allocFn.empty() || options.freeFn.empty())
    return error() << "alloc-fn and free-fn cannot be empty";
  // On one pass, the names override the generic defaults.
  if (options.useGenericFunctions && pass.wasGiven("use-generic-functions"))
    for (StringRef name : {"alloc-fn", "aligned-alloc-fn", "free-fn"})
      if (pass.findSharedOption(name) && !pass.wasGiven(name))
        return error()
               << "use-generic-functions conflicts with the " << name
               << " of another pass; an allocator serves the whole pipeline";

  Functions standard = {"malloc", "free", "aligned_alloc"};
  if (options.useGenericFunctions)
    standard = {"_mlir_memref_to_llvm_alloc", "_mlir_memref_to_llvm_free",
                "_mlir_memref_to_llvm_aligned_alloc"};
  usual.alloc = options.allocFnGiven ? options.allocFn : standard.alloc;
  usual.free = options.freeFnGiven ? options.freeFn : standard.free;
  usual.alignedAlloc = options.alignedAllocFn;
  bool namesAligned = !usual.alignedAlloc.empty();
  forbidsPadding = options.useAlignedAlloc;
  if (options.useAlignedAlloc && !namesAligned) {
    // One function frees all buffers, so none may come from a default function
    // once the user has named another.
    if (usual.alloc != standard.alloc)
      return error()
             << "use-aligned-alloc needs the aligned function that goes with @"
             << usual.alloc << "; name it with aligned-alloc-fn";
    usual.alignedAlloc = standard.alignedAlloc;
  }
  usual.isAlwaysAligned = !usual.alignedAlloc.empty() &&
                          (options.useAlignedAlloc || !options.allocFnGiven);

  bool hasOwnAlloc =
      usual.alloc != standard.alloc ||
      (namesAligned && usual.alignedAlloc != standard.alignedAlloc);
  bool hasOwnFree = usual.free != standard.free;
  if (hasOwnAlloc && !options.freeFnGiven)
    unnamedFree = usual.free;
  if (hasOwnFree && !namesAligned &&
      (usual.isAlwaysAligned || !options.allocFnGiven))
    unnamedAlloc = usual.isAlwaysAligned ? usual.alignedAlloc : usual.alloc;

  // A module that has a `free` of its own may not know `aligned_alloc`.
  Operation *table =
      pass.op()->hasTrait(Trait::SymbolTable) ? pass.op() : nullptr;
  auto ownFree = dyn_cast_if_present<FunctionLike>(
      table ? lookupSymbolIn(table, usual.free) : nullptr);
  if (!hasOwnAlloc && !hasOwnFree && (!ownFree || ownFree.isDeclaration()))
    spareAlignedAlloc = standard.alignedAlloc;
  return success();
}

std::optional<Allocator> Allocator::create(const PassContext &pass,
                                           const AllocatorOptions &options,
                                           const Scope &scope) {
  Operation *module = pass.op();
  Allocator result;
  if (failed(result.chooseUsual(pass, options)))
    return std::nullopt;
  for (StringRef entry : options.spaceFns)
    if (failed(result.addSpace(module, entry)))
      return std::nullopt;
  if (failed(result.prepareFor(module, scope)))
    return std::nullopt;
  if (module->hasTrait(Trait::SymbolTable) &&
      failed(result.verifyNoRecursion(module)))
    return std::nullopt;
  return result;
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
    names.append(
        {entry.second.alloc, entry.second.free, entry.second.alignedAlloc});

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

/// Null unless the module has a function of this name.
static FunctionType signatureOfSymbol(Lowering &l, StringRef function) {
  Operation *symbol = l.findSymbol(function);
  if (auto lowered = dyn_cast_if_present<LLVM::FuncOp>(symbol))
    return lowered.functionType().signature();
  auto unlowered = dyn_cast_if_present<func::FuncOp>(symbol);
  return unlowered ? unlowered.functionType() : FunctionType();
}

/// An allocator deals in pointers of address space zero, unless the module has
/// declared it with those of the buffer's own space.
static Type pointerTypeOf(Lowering &l, StringRef function, Type own) {
  if (own == l.pointerType())
    return own;
  FunctionType signature = signatureOfSymbol(l, function);
  bool isOwn = signature && (llvm::is_contained(signature.inputs(), own) ||
                             llvm::is_contained(signature.results(), own));
  return isOwn ? own : l.pointerType();
}

static Value castPointer(Lowering &l, Value pointer, Type type) {
  return pointer.type() == type ? pointer
                                : l.emit<LLVM::AddrSpaceCastOp>(type, pointer);
}

/// A function of the user's may take an `index` where C would have a `size_t`.
static IntegerType sizeTypeOf(Lowering &l, StringRef function) {
  auto size = IntegerType::get(l.context(), l.target().sizeWidth());
  if (size == l.indexType() || function == "malloc" ||
      function == "aligned_alloc")
    return size;
  ArrayRef<Type> inputs;
  if (FunctionType signature = signatureOfSymbol(l, function))
    inputs = signature.inputs();
  return !inputs.empty() && l.convert(inputs.back()) == l.indexType()
             ? l.indexType()
             : size;
}

static void checkResult(Lowering &l, Operation *op, Value pointer,
                        Value bytes) {
  // An allocator may answer a request for nothing with null.
  IndexValue known = bytes;
  if (known == 0 ||
      l.options().onFailedAllocation == OnFailedAllocation::Ignore)
    return;
  Value hasFailed = l.emit<LLVM::ICmpOp>(pointer, l.nullPointer(pointer.type()),
                                         LLVM::ICmpPredicate::eq);
  if (!known.isConstant())
    hasFailed = l.emit<LLVM::AndOp>(
        hasFailed, l.emit<LLVM::ICmpOp>(bytes, l.intConstant(bytes.type(), 0),
                                        LLVM::ICmpPredicate::ne));
  failAllocationIf(l, op, hasFailed, "allocation failed: out of memory");
}

static Value maskBits(Lowering &l, Value value, int64_t mask) {
  if (IndexValue known = value; known.isConstant())
    return l.intConstant(value.type(), known.constant() & mask);
  return l.emitTentatively<LLVM::AndOp>(value,
                                        l.intConstant(value.type(), mask));
}

uint64_t Allocator::alignmentFor(const TargetInfo &target, Type element,
                                 uint64_t stated) {
  uint64_t own = target.layoutOf(element).value_or(TypeLayout()).alignment;
  // A user's allocator need only serve scalars, which may ask for less.
  uint64_t given = target.mallocAlignment();
  if (isa<VectorType>(element))
    given = std::min(given, target.floatAlignment(64));
  return stated != 0 || own > given ? std::max(stated, own) : 0;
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
  else if (alignment > 1 && forbidsPadding)
    l.emitError(op) << "needs an aligned function for memory space "
                    << pointer.addressSpace()
                    << ", because of use-aligned-alloc; list it in space-fns "
                       "as SPACE:ALLOC:FREE:ALIGNED-ALLOC";
  auto slack = int64_t(std::max<uint64_t>(alignment, 1) - 1);
  StringRef name = isAlignedCall ? functions.alignedAlloc : functions.alloc;
  IntegerType sizeType = sizeTypeOf(l, name);
  SizeArithmetic size(l);
  Value bytes = size.bytes(factors, slack, sizeType);
  size.stopOnOverflow(op);
  SmallVector<Value, 2> arguments;
  if (isAlignedCall) {
    bytes = maskBits(l, bytes, ~slack);
    arguments.push_back(l.intConstant(sizeType, slack + 1));
  }
  arguments.push_back(bytes);
  Value result = l.call(name, pointerTypeOf(l, name, pointer), arguments);
  checkResult(l, op, result, bytes);
  Value allocated = castPointer(l, result, pointer);
  if (isAlignedCall || slack == 0)
    return {allocated, allocated};
  return {allocated, alignPointer(l, allocated, alignment)};
}

void Allocator::release(Lowering &l, Value allocated) const {
  auto type = cast<LLVM::PointerType>(allocated.type());
  StringRef name = functionsFor(type.addressSpace()).free;
  l.call(name, Type(), castPointer(l, allocated, pointerTypeOf(l, name, type)));
}
