//===- EmitLLVMInstructions.cpp - Ops as instructions of LLVM IR ----------===//
//
// The name of an op, less `llvm.`, is its opcode.
//
//===----------------------------------------------------------------------===//

#include "Target/LLVMIR/EmitLLVMWriter.h"
#include "llvm/ADT/StringExtras.h"

namespace cairn::LLVM {
namespace {

class InstructionWriter {
public:
  InstructionWriter(Writer &writer, const ValueTexts &values, raw_ostream &os)
      : writer(writer), values(values), os(os) {}
  void write(Operation *op);

private:
  void writeTyped(Value value) {
    os << writer.type(value.type()) << ' ' << values.lookup(value);
  }
  void writeTyped(ValueRange list) {
    llvm::interleaveComma(list, os, [&](Value value) { writeTyped(value); });
  }
  void writeArguments(Operation *op, ValueRange arguments);
  template <typename OpT>
  void writeBundles(OpT op);
  template <typename OpT>
  void writeAtomicity(OpT op, Ordering ordering);
  template <typename OpT>
  void writeAccessTail(OpT op);
  void writeDereferenceable(DereferenceableAttr attr);

  void writeOperands(Operation *op);
  bool writeMemoryOperands(Operation *op);
  void writeLoad(LoadOp op);
  void writeGEP(GEPOp op);
  void writeShuffle(ShuffleVectorOp op);
  void writeCall(CallOp op);
  void writeIntrinsic(Operation *op, StringRef name);

  Writer &writer;
  const ValueTexts &values;
  raw_ostream &os;
};

} // namespace

/// The dialect puts an underscore before keywords that C++ has.
template <typename Enum>
static StringRef llvmKeyword(Enum value) {
  return keywordOf(value).ltrim('_');
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static bool isCast(Operation *op) {
  return isa<ZExtOp, SExtOp, TruncOp, UIToFPOp, SIToFPOp, FPToUIOp, FPToSIOp,
             FPExtOp, FPTruncOp, PtrToIntOp, IntToPtrOp, AddrSpaceCastOp,
             BitcastOp>(op);
}

/// Zero for what is not a number.
static uint64_t laneBits(Type type) {
  Type lane = elementTypeOrSelf(type);
  if (isa<DoubleDoubleType>(lane))
    return 128;
  return lane.isIntOrFloat() ? lane.bitWidth() : 0;
}

static bool isValidCast(Operation *op, Type from, Type to) {
  if (isa<BitcastOp>(op) && laneBits(from) != 0 && laneBits(to) != 0) {
    auto size = [](Type type) {
      auto vector = dyn_cast<VectorType>(type);
      return std::pair(laneBits(type) * (vector ? vector.dimSize(0) : 1),
                       vector && vector.isScalable());
    };
    return size(from) == size(to);
  }
  if (isa<BitcastOp>(op) && !isPointerLike(from))
    return true;
  if (withElementTypeOrSelf(from, elementTypeOrSelf(to)) != to)
    return false;
  if (isa<TruncOp, FPTruncOp>(op))
    return laneBits(from) > laneBits(to);
  if (isa<FPExtOp>(op))
    return laneBits(from) < laneBits(to);
  return !isa<AddrSpaceCastOp>(op) || from != to;
}

void checkCast(Writer &writer, Operation *op) {
  Type from = op->operand(0).type(), to = op->result().type();
  if (!isValidCast(op, from, to))
    writer.fail() << "it cannot turn " << from << " into " << to;
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

template <typename OpT>
void InstructionWriter::writeAtomicity(OpT op, Ordering ordering) {
  if (!op.syncscope().empty())
    os << " syncscope(" << quote(op.syncscope()) << ')';
  if (ordering != Ordering::notAtomic)
    os << ' ' << keywordOf(ordering);
}

template <typename OpT>
void InstructionWriter::writeAccessTail(OpT op) {
  writeAtomicity(op, op.ordering());
  os << writer.alignment(", ", op.alignment());
  if (op.nontemporal())
    os << ", !nontemporal " << writer.metadata("i32 1");
  if (op.invariantGroup())
    os << ", !invariant.group " << writer.metadata("");
  if (StringRef own = writer.aliasScopes(op.aliasScopes()); !own.empty())
    os << ", !alias.scope " << own;
  if (StringRef others = writer.aliasScopes(op.noaliasScopes());
      !others.empty())
    os << ", !noalias " << others;
}

template <typename OpT>
static std::string accessPrefix(OpT op) {
  return std::string(op.ordering() != Ordering::notAtomic ? "atomic " : "") +
         (op.volatile_() ? "volatile " : "");
}

void InstructionWriter::writeDereferenceable(DereferenceableAttr attr) {
  if (attr)
    os << ", !dereferenceable" << (attr.mayBeNull() ? "_or_null " : " ")
       << writer.metadata("i64 " + Twine(attr.bytes()));
}

void InstructionWriter::writeLoad(LoadOp op) {
  os << accessPrefix(op) << writer.type(op.type()) << ", ";
  writeTyped(op.address());
  writeAccessTail(op);
  if (op.invariant())
    os << ", !invariant.load " << writer.metadata("");
  writeDereferenceable(op.dereferenceable());
}

void InstructionWriter::writeGEP(GEPOp op) {
  os << writer.type(op.elemType()) << ", ";
  writeTyped(op.base());
  unsigned next = 1;
  for (int32_t index : op.rawConstantIndices()) {
    os << ", ";
    if (index == dynamicGEPIndex)
      writeTyped(op->operand(next++));
    else
      os << "i32 " << index;
  }
}

/// False if `op` has nothing to do with memory.
bool InstructionWriter::writeMemoryOperands(Operation *op) {
  if (auto gep = dyn_cast<GEPOp>(op)) {
    writeGEP(gep);
  } else if (auto load = dyn_cast<LoadOp>(op)) {
    writeLoad(load);
  } else if (auto store = dyn_cast<StoreOp>(op)) {
    os << accessPrefix(store);
    writeTyped(op->operands());
    writeAccessTail(store);
  } else if (auto room = dyn_cast<AllocaOp>(op)) {
    os << (room.inalloca() ? "inalloca " : "") << writer.type(room.elemType())
       << ", ";
    writeTyped(room.count());
    os << writer.alignment(", ", room.alignment());
    if (int64_t space = cast<PointerType>(room.type()).addressSpace())
      os << ',' << addressSpaceSuffix(space);
  } else if (auto update = dyn_cast<AtomicRMWOp>(op)) {
    os << (update.volatile_() ? "volatile " : "") << llvmKeyword(update.binOp())
       << ' ';
    writeTyped(op->operands());
    writeAtomicity(update, update.ordering());
    os << writer.alignment(", ", update.alignment());
  } else if (auto swap = dyn_cast<CmpXchgOp>(op)) {
    os << (swap.weak() ? "weak " : "") << (swap.volatile_() ? "volatile " : "");
    writeTyped(op->operands());
    writeAtomicity(swap, swap.successOrdering());
    os << ' ' << keywordOf(swap.failureOrdering())
       << writer.alignment(", ", swap.alignment());
  } else {
    return false;
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

/// The operand that takes the `alignment` of a masked access. Otherwise null.
static OpOperand *maskedAddressOf(Operation *op) {
  if (isa<MaskedLoadOp, MaskedGatherOp>(op))
    return &op->opOperand(0);
  return isa<MaskedStoreOp, MaskedScatterOp>(op) ? &op->opOperand(1) : nullptr;
}

void InstructionWriter::writeArguments(Operation *op, ValueRange arguments) {
  auto attributes = op->attrOfType<ArrayAttr>(StandardAttr::ArgAttrs);
  OpOperand *aligned = maskedAddressOf(op);
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    os << (index == 0 ? "" : ", ") << writer.type(argument.type())
       << parameterAttributes(writer, attributes, index);
    if (aligned && aligned->index() == index)
      if (uint64_t alignment = op->attrOfType<IntegerAttr>("alignment").zext();
          llvm::isPowerOf2_64(alignment))
        os << " align " << alignment;
    os << ' ' << values.lookup(argument);
  }
}

template <typename OpT>
void InstructionWriter::writeBundles(OpT op) {
  ArrayRef<int32_t> sizes = op.opBundleSizes();
  ValueRange rest = op.bundleOperands();
  for (auto [index, size] : llvm::enumerate(sizes)) {
    os << (index == 0 ? " [ " : ", ")
       << quote(cast<StringAttr>(op.opBundleTags()[index]).value()) << '(';
    writeTyped(rest.take_front(size));
    os << (index + 1 == sizes.size() ? ") ]" : ")");
    rest = rest.drop_front(size);
  }
}

void InstructionWriter::writeCall(CallOp op) {
  if (op.tailCallKind() != TailCall::none)
    os << keywordOf(op.tailCallKind()) << ' ';
  os << "call" << instructionFlags(op) << callingConvention(op.cConv())
     << parameterAttributes(writer, op.resAttrs(), 0);
  ValueRange arguments = op.calleeOperands();
  StringRef callee;
  if (op.calleeAttr()) {
    callee = writer.symbol(op.calleeAttr());
  } else {
    callee = values.lookup(arguments[0]);
    os << addressSpaceSuffix(
        cast<PointerType>(arguments[0].type()).addressSpace());
    arguments = arguments.drop_front(1);
  }
  Type type = op.varCalleeType();
  if (!type && op.result())
    type = op.result().type();
  os << ' ' << writer.type(type) << ' ' << callee << '(';
  writeArguments(op, arguments);
  os << ')' << functionAttributes(writer, op);
  writeBundles(op);
}

/// The types that the name of an intrinsic ends in.
static SmallVector<Type, 3> overloadedTypes(Operation *op) {
  auto operand = [&](unsigned index) { return op->operand(index).type(); };
  if (isa<AssumeOp, TrapOp>(op))
    return {};
  if (isa<MemcpyOp, MemmoveOp>(op))
    return {operand(0), operand(1), operand(2)};
  if (isa<MemsetOp>(op))
    return {operand(0), operand(2)};
  if (isa<PowIOp>(op))
    return {operand(0), operand(1)};
  if (isa<ConstrainedFPTruncOp, MaskedLoadOp, MaskedGatherOp, VectorExtractOp>(
          op))
    return {op->result().type(), operand(0)};
  if (isa<MaskedStoreOp, MaskedScatterOp, VectorInsertOp>(op))
    return {operand(0), operand(1)};
  if (isa<ExpandLoadOp, InterleaveOp>(op))
    return {op->result().type()};
  if (isa<ReduceFAddOp, ReduceFMulOp>(op))
    return {operand(1)};
  return {op->numOperands() != 0 ? operand(0) : op->result().type()};
}

static std::string mangle(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return (vector.isScalable() ? "nxv" : "v") +
           std::to_string(vector.dimSize(0)) + mangle(vector.elementType());
  if (auto pointer = dyn_cast<PointerType>(type))
    return "p" + std::to_string(pointer.addressSpace());
  return isa<DoubleDoubleType>(type) ? "ppcf128" : type.str();
}

/// The attributes that are passed as last arguments: the type and text of each.
static SmallVector<std::pair<StringRef, std::string>, 3>
immediateArguments(Writer &writer, Operation *op) {
  if (auto narrow = dyn_cast<ConstrainedFPTruncOp>(op)) {
    if (narrow.roundingmode() == Rounding::invalid)
      writer.fail() << "it has no valid rounding mode";
    return {
        {"metadata",
         "!\"round." + keywordOf(narrow.roundingmode()).str() + '"'},
        {"metadata",
         "!\"fpexcept." + keywordOf(narrow.fpExceptionBehavior()).str() + '"'}};
  }
  SmallVector<std::pair<StringRef, std::string>, 3> arguments;
  if (isa<MaskedLoadOp, MaskedGatherOp, ExpandLoadOp>(op) &&
      op->numOperands() == 2)
    arguments.emplace_back(writer.type(op->result().type()), "poison");
  if (maskedAddressOf(op))
    return arguments;
  for (Attribute slot : op->slots()) {
    if (auto flag = dyn_cast<BoolAttr>(slot))
      arguments.emplace_back("i1", flag.value() ? "true" : "false");
    else if (auto number = dyn_cast<IntegerAttr>(slot))
      arguments.emplace_back(writer.type(number.type()),
                             std::to_string(number.sext()));
  }
  return arguments;
}

void InstructionWriter::writeIntrinsic(Operation *op, StringRef name) {
  std::string fullName = "llvm." + name.str();
  for (Type type : overloadedTypes(op))
    fullName += "." + mangle(type);
  auto assume = dyn_cast<AssumeOp>(op);
  ValueRange arguments = assume ? op->operands().take_front(1) : op->operands();
  auto immediates = immediateArguments(writer, op);
  SmallVector<StringRef, 4> parameters;
  for (Value argument : arguments)
    parameters.push_back(writer.type(argument.type()));
  llvm::append_range(parameters, llvm::make_first_range(immediates));
  StringRef result =
      writer.type(op->numResults() != 0 ? op->result().type() : Type());

  os << "call" << instructionFlags(op) << ' ' << result << ' '
     << writer.declareIntrinsic(fullName, result, llvm::join(parameters, ", "))
     << '(';
  writeArguments(op, arguments);
  for (const auto &[type, text] : immediates)
    os << ", " << type << ' ' << text;
  os << (isa<ConstrainedFPTruncOp>(op) ? ") strictfp" : ")");
  if (!assume || assume.opBundleSizes().empty())
    return;
  // LLVM allows bundles only beside the condition `true`.
  if (values.lookup(assume.condition()) != "true")
    os << "\n  call void @llvm.assume(i1 true)";
  writeBundles(assume);
}

//===----------------------------------------------------------------------===//
// All the rest
//===----------------------------------------------------------------------===//

void InstructionWriter::writeShuffle(ShuffleVectorOp op) {
  writeTyped(op->operands());
  auto input = cast<VectorType>(op.lhs().type());
  os << ", <" << (input.isScalable() ? "vscale x " : "") << op.mask().size()
     << " x i32> ";
  if (llvm::all_of(op.mask(), [](int32_t lane) { return lane == 0; })) {
    os << "zeroinitializer";
    return;
  }
  os << '<';
  llvm::interleaveComma(op.mask(), os, [&](int32_t lane) {
    if (lane < -1 || lane / 2 >= input.dimSize(0))
      writer.fail() << "its operands have no lane " << lane;
    os << "i32 " << (lane == -1 ? "poison" : std::to_string(lane));
  });
  os << '>';
}

void InstructionWriter::writeOperands(Operation *op) {
  if (writeMemoryOperands(op))
    return;
  if (auto shuffle = dyn_cast<ShuffleVectorOp>(op))
    return writeShuffle(shuffle);
  if (auto compare = dyn_cast<ICmpOp>(op))
    os << keywordOf(compare.predicate()) << ' ';
  if (auto compare = dyn_cast<FCmpOp>(op))
    os << llvmKeyword(compare.predicate()) << ' ';

  if (isCast(op)) {
    checkCast(writer, op);
    writeTyped(op->operand(0));
    os << " to " << writer.type(op->result().type());
    if (auto pointer = dyn_cast<IntToPtrOp>(op))
      writeDereferenceable(pointer.dereferenceable());
  } else if (isa<ExtractValueOp, InsertValueOp>(op)) {
    writeTyped(op->operands());
    auto position = op->attrOfType<DenseI64ArrayAttr>("position");
    if (position.empty())
      writer.fail() << "its position is empty";
    for (int64_t index : position)
      os << ", " << index;
  } else if (op->numOperands() == 2 && !isa<ExtractElementOp>(op)) {
    // Arithmetic and comparisons name their type once.
    writeTyped(op->operand(0));
    os << ", " << values.lookup(op->operand(1));
  } else if (op->numOperands() != 0) {
    writeTyped(op->operands());
  } else {
    os << "void";
  }
}

void InstructionWriter::write(Operation *op) {
  StringRef name = op->name().split('.').second;
  if (!op->isRegistered() || op->definition()->dialect != &dialect ||
      op->numRegions() != 0)
    return writer.failUnknownOp();
  if (auto call = dyn_cast<CallOp>(op))
    return writeCall(call);
  if (name.consume_front("intr."))
    return writeIntrinsic(op, name);
  os << (isa<ReturnOp>(op) ? "ret" : name);
  if (isa<UnreachableOp>(op))
    return;
  os << instructionFlags(op) << ' ';
  writeOperands(op);
}

void writeInstruction(Writer &writer, const ValueTexts &values, Operation *op,
                      raw_ostream &os) {
  InstructionWriter(writer, values, os).write(op);
}

} // namespace cairn::LLVM
