//===- Types.cpp - The builtin types --------------------------------------===//
//
// Each constructor refuses what the parser would.
//
//===----------------------------------------------------------------------===//

#include "cairn-c/Types.h"

#include "CAPI/Wrap.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/Text/TypeParser.h"

using namespace cairn;
using namespace cairn::capi;

static_assert(CAIRN_DYNAMIC == ShapedType::dynamic);
static_assert(
    CairnTypeOpaque == int(NodeKind::OpaqueType) + 1,
    "the kinds of the C API follow those of the core, and are frozen");

CairnTypeKind cairnTypeGetKind(CairnType handle) {
  return query(handle,
               [](Type type) { return CairnTypeKind(int(type.kind()) + 1); });
}

CairnType cairnTypeParse(CairnContext handle, CairnString text) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange() || !checkSourceSize(text))
    return {};
  if (Type type = parseType(*context, unwrap(text)))
    return wrap(type);
  return fail(CairnErrorDiagnosed, "the text is not a valid type");
}

bool cairnTypePrint(CairnType type, CairnStringCallback callback,
                    void *userData) {
  return printNode(type, callback, userData);
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

CairnType cairnIndexTypeGet(CairnContext handle) {
  return query(handle,
               [](Context *context) { return IndexType::get(*context); });
}

CairnType cairnNoneTypeGet(CairnContext handle) {
  return query(handle,
               [](Context *context) { return NoneType::get(*context); });
}

CairnType cairnIntegerTypeGet(CairnContext handle, uint32_t width,
                              CairnSignedness signedness) {
  return query(handle, [&](Context *context) -> CairnType {
    if (width > IntegerType::maxWidth)
      return fail(CairnErrorLimit, "an integer has at most " +
                                       Twine(IntegerType::maxWidth) + " bits");
    if (!checkIndex(signedness, CairnUnsigned + 1))
      return {};
    return wrap(
        IntegerType::get(*context, width, IntegerType::Signedness(signedness)));
  });
}

CairnSignedness cairnIntegerTypeGetSignedness(CairnType handle) {
  return query<IntegerType>(handle, [](IntegerType type) {
    return CairnSignedness(type.signedness());
  });
}

CairnType cairnFloatTypeGet(CairnContext handle, CairnString name) {
  return query(handle, [&](Context *context) -> CairnType {
    if (Type type = FloatType::named(*context, unwrap(name)))
      return wrap(type);
    return invalid("no float type is named '" + unwrap(name) + "'");
  });
}

CairnString cairnFloatTypeGetName(CairnType handle) {
  return query<FloatType>(handle, [](FloatType type) { return type.name(); });
}

uint32_t cairnTypeGetWidth(CairnType handle) {
  return query(handle, [](Type type) -> uint32_t {
    if (!type.isIntOrIndexOrFloat())
      return invalid("'" + type.str() + "' has no width");
    return type.bitWidth();
  });
}

//===----------------------------------------------------------------------===//
// Aggregates
//===----------------------------------------------------------------------===//

static bool checkElement(bool isValid, StringRef container, Type element) {
  if (isValid)
    return true;
  return invalid("a " + container + " cannot hold '" + element.str() + "'");
}

CairnType cairnComplexTypeGet(CairnType handle) {
  return query(handle, [](Type element) {
    return checkElement(element.isIntOrFloat(), "complex number", element)
               ? ComplexType::get(element)
               : ComplexType();
  });
}

CairnType cairnComplexTypeGetElementType(CairnType handle) {
  return query<ComplexType>(
      handle, [](ComplexType type) { return type.elementType(); });
}

CairnType cairnTupleTypeGet(CairnContext handle, size_t numTypes,
                            const CairnType *typeHandles) {
  Arguments args;
  Context *context = args.get(handle);
  auto types = args.list(numTypes, typeHandles);
  return args ? wrapNew(TupleType::get(*context, types)) : CairnType();
}

intptr_t cairnTupleTypeGetNumTypes(CairnType handle) {
  return query<TupleType>(
      handle, [](TupleType type) { return intptr_t(type.types().size()); });
}

CairnType cairnTupleTypeGetType(CairnType handle, intptr_t index) {
  return query<TupleType>(
      handle, [&](TupleType type) { return at(type.types(), index); });
}

CairnType cairnFunctionTypeGet(CairnContext handle, size_t numInputs,
                               const CairnType *inputHandles, size_t numResults,
                               const CairnType *resultHandles) {
  Arguments args;
  Context *context = args.get(handle);
  auto inputs = args.list(numInputs, inputHandles);
  auto results = args.list(numResults, resultHandles);
  return args ? wrapNew(FunctionType::get(*context, inputs, results))
              : CairnType();
}

intptr_t cairnFunctionTypeGetNumInputs(CairnType handle) {
  return query<FunctionType>(
      handle, [](FunctionType type) { return type.numInputs(); });
}

CairnType cairnFunctionTypeGetInput(CairnType handle, intptr_t index) {
  return query<FunctionType>(
      handle, [&](FunctionType type) { return at(type.inputs(), index); });
}

intptr_t cairnFunctionTypeGetNumResults(CairnType handle) {
  return query<FunctionType>(
      handle, [](FunctionType type) { return type.numResults(); });
}

CairnType cairnFunctionTypeGetResult(CairnType handle, intptr_t index) {
  return query<FunctionType>(
      handle, [&](FunctionType type) { return at(type.results(), index); });
}

//===----------------------------------------------------------------------===//
// Shaped types
//===----------------------------------------------------------------------===//

CairnType cairnShapedTypeGetElementType(CairnType handle) {
  return query<ShapedType>(handle,
                           [](ShapedType type) { return type.elementType(); });
}

intptr_t cairnShapedTypeGetRank(CairnType handle) {
  return query<ShapedType>(handle, [](ShapedType type) {
    return type.hasRank() ? intptr_t(type.rank()) : -1;
  });
}

int64_t cairnShapedTypeGetDimSize(CairnType handle, intptr_t dim) {
  return query<ShapedType>(
      handle, [&](ShapedType type) { return at(type.shape(), dim); });
}

static bool checkShape(ArrayRef<int64_t> shape) {
  for (int64_t size : shape)
    if (size < 0 && ShapedType::isStatic(size))
      return invalid("a dimension cannot have size " + Twine(size));
  return true;
}

CairnType cairnVectorTypeGet(size_t rank, const int64_t *sizes,
                             CairnType elementHandle, size_t numFlags,
                             const bool *flags) {
  Arguments args;
  Type element = args.get(elementHandle);
  ArrayRef<int64_t> shape = args.array(rank, sizes);
  ArrayRef<bool> scalable = args.array(numFlags, flags);
  if (!args ||
      !checkElement(VectorType::isValidElementType(element), "vector", element))
    return {};
  if (llvm::any_of(shape, [](int64_t size) { return size <= 0; }))
    return invalid("the sizes of a vector must be positive");
  if (numFlags != 0 && numFlags != rank)
    return invalid("there must be a scalable flag for each dimension");
  return wrapNew(VectorType::get(shape, element, scalable));
}

bool cairnVectorTypeIsDimScalable(CairnType handle, intptr_t dim) {
  return query<VectorType>(
      handle, [&](VectorType type) { return at(type.scalableDims(), dim); });
}

CairnType cairnRankedTensorTypeGet(size_t rank, const int64_t *sizes,
                                   CairnType elementHandle,
                                   CairnAttribute encodingHandle) {
  Arguments args;
  Type element = args.get(elementHandle);
  ArrayRef<int64_t> shape = args.array(rank, sizes);
  Attribute encoding = args.optional(encodingHandle);
  if (!args || !checkShape(shape) ||
      !checkElement(TensorType::isValidElementType(element), "tensor", element))
    return {};
  return wrapNew(RankedTensorType::get(shape, element, encoding));
}

CairnAttribute cairnRankedTensorTypeGetEncoding(CairnType handle) {
  return query<RankedTensorType>(
      handle, [](RankedTensorType type) { return type.encoding(); });
}

CairnType cairnUnrankedTensorTypeGet(CairnType handle) {
  return query(handle, [](Type element) -> CairnType {
    if (!checkElement(TensorType::isValidElementType(element), "tensor",
                      element))
      return {};
    return wrapNew(UnrankedTensorType::get(element));
  });
}

static bool checkMemRefParts(Type element, Attribute space) {
  if (!BaseMemRefType::isValidMemorySpace(space))
    return invalid("'" + space.str() + "' cannot be a memory space");
  return checkElement(BaseMemRefType::isValidElementType(element), "memref",
                      element);
}

static bool isLayoutFor(Attribute layout, size_t rank) {
  if (auto map = dyn_cast<AffineMapAttr>(layout))
    return map.value().numDims() == rank;
  if (auto strided = dyn_cast<StridedLayoutAttr>(layout))
    return strided.strides().size() == rank;
  return isa<OpaqueAttr>(layout);
}

CairnType cairnMemRefTypeGet(size_t rank, const int64_t *sizes,
                             CairnType elementHandle,
                             CairnAttribute layoutHandle,
                             CairnAttribute spaceHandle) {
  Arguments args;
  Type element = args.get(elementHandle);
  ArrayRef<int64_t> shape = args.array(rank, sizes);
  Attribute layout = args.optional(layoutHandle);
  Attribute space = args.optional(spaceHandle);
  if (!args || !checkShape(shape) || !checkMemRefParts(element, space))
    return {};
  if (layout && !isLayoutFor(layout, rank))
    return invalid("'" + layout.str() + "' is not a layout for rank " +
                   Twine(rank));
  return wrapNew(MemRefType::get(shape, element, layout, space));
}

CairnType cairnUnrankedMemRefTypeGet(CairnType elementHandle,
                                     CairnAttribute spaceHandle) {
  Arguments args;
  Type element = args.get(elementHandle);
  Attribute space = args.optional(spaceHandle);
  if (!args || !checkMemRefParts(element, space))
    return {};
  return wrapNew(UnrankedMemRefType::get(element, space));
}

CairnAttribute cairnMemRefTypeGetLayout(CairnType handle) {
  return query<MemRefType>(handle,
                           [](MemRefType type) { return type.layout(); });
}

CairnAttribute cairnMemRefTypeGetStridedLayout(CairnType handle) {
  return query<MemRefType>(handle, [](MemRefType type) {
    SmallVector<int64_t> strides;
    int64_t offset = 0;
    return succeeded(type.stridesAndOffset(strides, offset))
               ? StridedLayoutAttr::get(type.context(), offset, strides)
               : StridedLayoutAttr();
  });
}

CairnAttribute cairnMemRefTypeGetMemorySpace(CairnType handle) {
  return query<BaseMemRefType>(
      handle, [](BaseMemRefType type) { return type.memorySpace(); });
}
