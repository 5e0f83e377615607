//===- VectorToLLVM.cpp - Lowers vector loads, stores and prints ----------===//

#include "Conversion/LLVM/Elementwise.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "Dialect/Vector/VectorPasses.h"
#include "cairn/Dialect/Vector/Ops.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

namespace {

/// Where the rows of a loaded or stored vector lie in a memref.
class RowAccess {
public:
  RowAccess(Lowering &l, Value base, ValueRange indices, VectorType vector)
      : l(l), element(l.convert(cast<MemRefType>(base.type()).elementType())),
        whole(l.convert(vector)), start(elementAddress(l, base, indices)) {
    if (holdsScalars() && vector.rank() > 1)
      strides = l.memref(base).strides.take_back(vector.rank());
  }

  /// Otherwise the vector is one element, to be accessed as a whole.
  bool holdsScalars() const { return element != whole; }

  /// LLVM packs the lanes of a vector, but a memref pads each element to a
  /// power of two bytes.
  Type storedRowType() const {
    if (!element.isInteger())
      return rowType(whole);
    return withElementTypeOrSelf(
        rowType(whole), IntegerType::get(l.context(), 8 * elementBytes()));
  }

  Value address(ArrayRef<int64_t> position) const {
    IndexValue offset;
    for (auto [index, stride] : llvm::zip(position, strides))
      offset = add(l, offset, multiply(l, stride, index));
    return advance(l, start, element, offset);
  }

  /// Empty for that of the vector type. `promised` speaks of the first row
  /// only.
  std::optional<int64_t> alignment(std::optional<int64_t> promised,
                                   bool isVectorAligned) const {
    if (promised && strides.empty())
      return promised;
    if (isVectorAligned || !holdsScalars())
      return std::nullopt;
    return std::min<int64_t>(elementBytes(), 16);
  }

private:
  int64_t elementBytes() const {
    return int64_t(llvm::PowerOf2Ceil(llvm::divideCeil(element.bitWidth(), 8)));
  }

  Lowering &l;
  Type element;
  Type whole;
  Value start;
  ArrayRef<IndexValue> strides;
};

} // namespace

/// Whether a vector has its elements where a memref has. An f80 is padded in
/// one and not in the other.
static bool canAccess(MemRefType memref) {
  Type element = memref.elementType();
  if (element.isInteger())
    return element.bitWidth() != 0 && element.bitWidth() <= 128;
  return isa<VectorType>(element) || element.isIndex() ||
         (element.isFloat() && element.bitWidth() != 80);
}

static bool isVectorAligned(const Lowering &l) {
  return l.options().ofPass<ConvertVectorToLLVMOptions>().useVectorAlignment;
}

static LogicalResult lowerVectorLoad(Lowering &l, vector::LoadOp op) {
  Type type = l.convert(op.type());
  if (!canAccess(op.baseType()) || failed(checkRowCount(l, op, type)))
    return failure();
  RowAccess access(l, op.base(), op.indices(), op.type());
  auto load = [&](Type loaded, ArrayRef<int64_t> position) {
    return l.emit<LLVM::LoadOp>(
        loaded, access.address(position),
        access.alignment(op.alignment(), isVectorAligned(l)), op.nontemporal());
  };
  if (!access.holdsScalars())
    return l.replace(op, load(type, {}));

  Value result;
  forEachRow(type, [&](ArrayRef<int64_t> position) {
    Value row = resizeInteger(l, load(access.storedRowType(), position),
                              rowType(type), /*isSigned=*/false);
    result = insertRow(l, type, result, row, position);
  });
  return l.replace(op, result);
}

static LogicalResult lowerVectorStore(Lowering &l, vector::StoreOp op) {
  if (!canAccess(op.baseType()) ||
      failed(checkRowCount(l, op, l.convert(op.valueToStoreType()))))
    return failure();
  RowAccess access(l, op.base(), op.indices(), op.valueToStoreType());
  Value whole = l.operand(op.valueToStore());
  auto store = [&](Value stored, ArrayRef<int64_t> position) {
    LLVM::StoreOp::create(l.builder(), stored, access.address(position),
                          access.alignment(op.alignment(), isVectorAligned(l)),
                          op.nontemporal());
  };
  if (!access.holdsScalars()) {
    store(whole, {});
    return l.replace(op);
  }

  forEachRow(whole.type(), [&](ArrayRef<int64_t> position) {
    store(resizeInteger(l, extractRow(l, whole, position),
                        access.storedRowType(), /*isSigned=*/false),
          position);
  });
  return l.replace(op);
}

//===----------------------------------------------------------------------===//
// Printing
//===----------------------------------------------------------------------===//

static void printPunctuation(Lowering &l, vector::Punctuation punctuation) {
  // In the order of the enum.
  static constexpr StringLiteral functions[] = {
      "", "printNewline", "printComma", "printOpen", "printClose"};
  if (punctuation != vector::Punctuation::none)
    l.call(functions[unsigned(punctuation)], {}, {});
}

static bool canPrint(Type scalar) {
  if (scalar.isIntOrIndex())
    return scalar.bitWidth() != 0 && scalar.bitWidth() <= 64;
  return scalar.isF16() || scalar.isBF16() || scalar.isF32() || scalar.isF64();
}

/// `type` is the one that `value` had before it was converted.
static void printScalar(Lowering &l, Type type, Value value) {
  if (type.isIntOrIndex()) {
    bool isUnsigned = type.isIndex() || type.isUnsignedInteger();
    l.call(isUnsigned ? "printU64" : "printI64", {},
           resizeInteger(l, value, IntegerType::get(l.context(), 64),
                         !isUnsigned && !type.isInteger(1)));
  } else if (type.bitWidth() == 16) {
    l.call(type.isF16() ? "printF16" : "printBF16", {},
           l.emit<LLVM::BitcastOp>(IntegerType::get(l.context(), 16), value));
  } else {
    l.call(type.isF32() ? "printF32" : "printF64", {}, value);
  }
}

static void printLanes(Lowering &l, vector::PrintOp op, Value row) {
  auto printLane = [&](IndexValue lane, bool isFirst) {
    if (!isFirst)
      printPunctuation(l, vector::Punctuation::comma);
    printScalar(l, elementTypeOrSelf(op.source().type()),
                l.emit<LLVM::ExtractElementOp>(row, materialize(l, lane)));
  };
  IndexValue count = countLanes(l, cast<VectorType>(row.type()));
  printLane(0, true);
  if (isUnrolled(count)) {
    for (int64_t lane = 1; lane != count.constant(); ++lane)
      printLane(lane, false);
    return;
  }
  IndexValue rest = add(l, count, -1);
  LocalControlFlow flow(l, op);
  flow.repeat(rest, [&](Value done) { printLane(add(l, done, 1), false); });
  flow.branch(flow.exit());
  flow.finish();
}

static void printVector(Lowering &l, vector::PrintOp op, Value value) {
  printPunctuation(l, vector::Punctuation::open);
  if (auto array = dyn_cast<LLVM::ArrayType>(value.type())) {
    for (int64_t index = 0; index != array.size(); ++index) {
      if (index != 0)
        printPunctuation(l, vector::Punctuation::comma);
      printVector(l, op,
                  l.emit<LLVM::ExtractValueOp>(array.elementType(), value,
                                               ArrayRef(index)));
    }
  } else {
    printLanes(l, op, value);
  }
  printPunctuation(l, vector::Punctuation::close);
}

static LogicalResult lowerPrint(Lowering &l, vector::PrintOp op) {
  Value source = op.source();
  if (!l.canDeclare() ||
      (source && !canPrint(elementTypeOrSelf(source.type()))))
    return failure();
  if (source && failed(checkRowCount(l, op, l.convert(source.type()))))
    return failure();
  if (op.stringLiteralAttr()) {
    l.call("printString", {}, l.string("vector_print_str", op.stringLiteral()));
    return l.replace(op);
  }
  if (source && isa<VectorType>(source.type()))
    printVector(l, op, l.operand(source));
  else if (source)
    printScalar(l, source.type(), l.operand(source));
  printPunctuation(l, op.punctuation());
  return l.replace(op);
}

namespace cairn {
void attachVectorLowering(InterfaceTable &table) {
  attachLowering<vector::LoadOp, lowerVectorLoad>(table);
  attachLowering<vector::StoreOp, lowerVectorStore>(table);
  attachLowering<vector::PrintOp, lowerPrint>(table);
}
} // namespace cairn

LogicalResult
cairn::runConvertVectorToLLVM(PassContext &pass,
                              const ConvertVectorToLLVMOptions &options) {
  return lowerDialect(pass, vector::dialect, LoweringOptions(options));
}
