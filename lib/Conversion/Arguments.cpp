//===- Arguments.cpp - How values are passed ------------------------------===//

#include "Conversion/Arguments.h"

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
