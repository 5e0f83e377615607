//===- Arguments.cpp - How values are passed ------------------------------===//

#include "Conversion/LLVM/Arguments.h"

using namespace cairn;

Passing cairn::passingOf(Lowering &l, Operation *function) {
  DictionaryAttr attrs =
      function ? function->discardableDict() : DictionaryAttr();
  return l.options().useBarePointers ||
                 (attrs && attrs.contains("llvm.bareptr"))
             ? Passing::BarePointer
             : Passing::AllFields;
}

/// Whether a field is passed, given what the type says of it.
static bool isPassed(int64_t known, Passing passing) {
  return passing == Passing::AllFields || ShapedType::isDynamic(known);
}

LogicalResult cairn::appendPassedTypes(Lowering &l, Type type, Passing passing,
                                       SmallVectorImpl<Type> &types) {
  Type converted = l.convert(type);
  if (!converted)
    return failure();
  bool isBare = passing == Passing::BarePointer;
  if (auto memref = dyn_cast<MemRefType>(type)) {
    size_t count = llvm::count_if(staticFields(memref), [&](int64_t known) {
      return isPassed(known, passing);
    });
    types.append(isBare ? 1 : 2, l.types().pointerType(memref));
    types.append(count, l.indexType());
    return failure(isBare && count != 0);
  }
  if (isa<UnrankedMemRefType>(type)) {
    types.append({l.indexType(), l.pointerType()});
    return failure(isBare);
  }
  types.push_back(converted);
  return success();
}

static void appendFields(Lowering &l, Value memref, Passing passing,
                         SmallVectorImpl<Value> &passed) {
  MemRefFields fields = l.memref(memref);
  if (passing != Passing::BarePointer)
    passed.push_back(fields.allocated);
  passed.push_back(fields.aligned);
  SmallVector<int64_t, 9> known = staticFields(cast<MemRefType>(memref.type()));
  const int64_t *next = known.begin();
  for (ArrayRef<IndexValue> part :
       {ArrayRef(fields.offset), fields.sizes, fields.strides})
    for (IndexValue number : part)
      if (isPassed(*next++, passing))
        passed.push_back(materialize(l, number));
}

void cairn::appendPassedValues(Lowering &l, ValueRange values, Passing passing,
                               SmallVectorImpl<Value> &passed) {
  for (Value value : values) {
    if (isa<MemRefType>(value.type())) {
      appendFields(l, value, passing, passed);
    } else if (isa<UnrankedMemRefType>(value.type())) {
      UnrankedFields fields = l.unranked(value);
      passed.append({materialize(l, fields.rank), fields.descriptor});
    } else {
      passed.push_back(l.operand(value));
    }
  }
}

ValueRange cairn::defineFromPassed(Lowering &l, Value original, Passing passing,
                                   ValueRange passed) {
  if (isa<UnrankedMemRefType>(original.type())) {
    l.define(original, UnrankedFields{passed[0], passed[1]});
    return passed.drop_front(2);
  }
  auto type = dyn_cast<MemRefType>(original.type());
  if (!type) {
    l.define(original, passed[0]);
    return passed.drop_front();
  }
  size_t used = passing == Passing::BarePointer ? 1 : 2;
  Value allocated = passed[0], aligned = passed[used - 1];
  SmallVector<IndexValue, 9> numbers;
  for (int64_t known : staticFields(type))
    numbers.push_back(isPassed(known, passing) ? IndexValue(passed[used++])
                                               : known);
  l.define(original, MemRefFields{allocated, aligned, numbers[0],
                                  ArrayRef(numbers).slice(1, type.rank()),
                                  ArrayRef(numbers).take_back(type.rank())});
  return passed.drop_front(used);
}

/// Each `insertvalue` and `extractvalue` spells out the type of the struct, so
/// their text grows with the square of its fields. Beyond this many, the struct
/// is put together and taken apart in memory.
static constexpr size_t maxFieldsByValue = 128;

static IndexValue roundUp(Lowering &l, IndexValue offset,
                          IndexValue alignment) {
  if (offset.isConstant() && alignment.isConstant())
    return int64_t(llvm::alignTo(offset.constant(), alignment.constant()));
  Value above = materialize(l, add(l, offset, add(l, alignment, -1)));
  return l.emit<LLVM::AndOp>(above, materialize(l, multiply(l, alignment, -1)));
}

/// The size of `type`, even where the module does not state its target. Unlike
/// `sizeOf`, it does not measure from null: translation to LLVM IR folds that
/// by a default layout, in which the padding of a struct may differ.
static IndexValue measureAt(Lowering &l, Value base, Type type) {
  if (TypeLayout layout = l.layoutOf(type); layout.isExact)
    return int64_t(layout.size);
  Value start = l.emit<LLVM::PtrToIntOp>(l.indexType(), base);
  Value end =
      l.emit<LLVM::PtrToIntOp>(l.indexType(), advance(l, base, type, 1));
  return l.emit<LLVM::SubOp>(end, start);
}

/// Makes room for a struct, and calls `use` with its address and those of its
/// fields. The room ends with that call.
static void withStructInMemory(Lowering &l, LLVM::StructType type,
                               function_ref<void(Value, ArrayRef<Value>)> use) {
  Value mark = l.emit<LLVM::StackSaveOp>(l.pointerType());
  Value room = l.emit<LLVM::AllocaOp>(l.pointerType(), materialize(l, 1), type);
  Type byte = IntegerType::get(l.context(), 8);
  DenseMap<Type, std::pair<IndexValue, IndexValue>> layouts;
  SmallVector<Value> addresses;
  IndexValue offset = 0;
  for (size_t i = 0, e = LLVM::numFields(type); i != e; ++i) {
    Type field = LLVM::fieldType(type, i);
    auto [layout, isNew] = layouts.try_emplace(field);
    auto &[size, alignment] = layout->second;
    if (isNew) {
      size = measureAt(l, room, field);
      IndexValue afterByte =
          measureAt(l, room, LLVM::structType(l.context(), {byte, field}));
      alignment = add(l, afterByte, multiply(l, size, -1));
    }
    if (i != 0 && field != LLVM::fieldType(type, i - 1))
      offset = roundUp(l, offset, alignment);
    addresses.push_back(advance(l, room, byte, offset));
    offset = add(l, offset, size);
  }
  use(room, addresses);
  LLVM::StackRestoreOp::create(l.builder(), mark);
}

Value cairn::packResults(Lowering &l, Type type, ValueRange results) {
  Value packed;
  if (results.size() <= maxFieldsByValue) {
    packed = l.emit<LLVM::PoisonOp>(type);
    for (int64_t i = 0, e = results.size(); i != e; ++i)
      packed = l.emit<LLVM::InsertValueOp>(packed, results[i], i);
    return packed;
  }
  withStructInMemory(l, cast<LLVM::StructType>(type),
                     [&](Value whole, ArrayRef<Value> fields) {
                       for (auto [result, address] :
                            llvm::zip_equal(results, fields))
                         LLVM::StoreOp::create(l.builder(), result, address);
                       packed = l.emit<LLVM::LoadOp>(type, whole);
                     });
  return packed;
}

SmallVector<Value, 4> cairn::unpackResults(Lowering &l, Value packed) {
  auto type = cast<LLVM::StructType>(packed.type());
  SmallVector<Value, 4> results;
  if (LLVM::numFields(type) <= maxFieldsByValue) {
    for (int64_t i = 0, e = LLVM::numFields(type); i != e; ++i)
      results.push_back(l.emitTentatively<LLVM::ExtractValueOp>(
          LLVM::fieldType(type, i), packed, i));
    return results;
  }
  withStructInMemory(l, type, [&](Value whole, ArrayRef<Value> fields) {
    LLVM::StoreOp::create(l.builder(), packed, whole);
    for (auto [i, address] : llvm::enumerate(fields))
      results.push_back(
          l.emitTentatively<LLVM::LoadOp>(LLVM::fieldType(type, i), address));
  });
  return results;
}

bool cairn::needsConversion(Lowering &l, const Block &block) {
  return llvm::any_of(block.argumentTypes(),
                      [&](Type type) { return l.convert(type) != type; });
}

void cairn::convertArguments(Lowering &l, Block &block, Passing passing) {
  unsigned count = block.numArguments();
  l.builder().setInsertionPointToStart(block);
  SmallVector<Type, 12> types;
  for (unsigned i = 0; i != count; ++i) {
    BlockArgument original = block.argument(i);
    types.clear();
    (void)appendPassedTypes(l, original.type(), passing, types);
    block.addArguments(types, original.location());
    l.builder().setLocation(original.location());
    ValueRange passed = block.arguments().take_back(types.size());
    defineFromPassed(l, original, passing, passed);
  }
  block.eraseArguments(0, count);
}
