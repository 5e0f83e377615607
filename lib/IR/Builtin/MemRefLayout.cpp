//===- MemRefLayout.cpp - Strides and layout maps -------------------------===//
//
// Goes between the three ways to say where a memref's elements lie: not at all
// (row-major), by strides, and by an affine map.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Attributes.h"

using namespace cairn;

/// As in MLIR, the strides outside a dimension of size zero are dynamic.
static void appendRowMajorStrides(ArrayRef<int64_t> shape,
                                  SmallVectorImpl<int64_t> &strides) {
  strides.append(shape.size(), ShapedType::dynamic);
  int64_t stride = 1;
  for (auto [size, slot] :
       llvm::zip(llvm::reverse(shape), llvm::reverse(strides))) {
    slot = stride;
    if (size <= 0 || llvm::MulOverflow(stride, size, stride))
      return;
  }
}

/// Adds `expr * factor` to the strides and the offset. Fails on a division.
static LogicalResult distribute(AffineExpr expr, AffineExpr factor,
                                MutableArrayRef<AffineExpr> strides,
                                AffineExpr &offset) {
  for (AffineExpr term : expr.terms()) {
    if (auto dim = dyn_cast<AffineDimExpr>(term)) {
      strides[dim.position()] = strides[dim.position()] + factor;
      continue;
    }
    auto binary = dyn_cast<AffineBinaryExpr>(term);
    if (!binary) {
      offset = offset + term * factor;
      continue;
    }
    AffineExpr inner = term, innerFactor = factor;
    if (term.kind() == AffineExprKind::Mul) {
      bool scalesRight = binary.lhs().isSymbolicOrConstant();
      inner = scalesRight ? binary.rhs() : binary.lhs();
      innerFactor = factor * (scalesRight ? binary.lhs() : binary.rhs());
    } else if (term.kind() != AffineExprKind::Add) {
      return failure();
    }
    if (failed(distribute(inner, innerFactor, strides, offset)))
      return failure();
  }
  return success();
}

static LogicalResult stridesOfMap(AffineMap map,
                                  SmallVectorImpl<int64_t> &strides,
                                  int64_t &offset) {
  if (map.numResults() != 1)
    return failure();
  auto simplify = [&](AffineExpr expr) {
    return simplifyAffineExpr(expr, map.numDims(), map.numSymbols());
  };
  AffineExpr offsetExpr = AffineExpr::constant(map.context(), 0);
  SmallVector<AffineExpr, 4> strideExprs(map.numDims(), offsetExpr);
  if (failed(distribute(simplify(map.result(0)),
                        AffineExpr::constant(map.context(), 1), strideExprs,
                        offsetExpr)))
    return failure();

  offset = simplify(offsetExpr).asConstant().value_or(ShapedType::dynamic);
  for (AffineExpr stride : strideExprs)
    strides.push_back(
        simplify(stride).asConstant().value_or(ShapedType::dynamic));
  return success();
}

bool MemRefType::isUnitStride(Attribute layout) {
  auto strided = dyn_cast<StridedLayoutAttr>(layout);
  return strided && strided.offset() == 0 && strided.strides().equals({1});
}

LogicalResult MemRefType::stridesAndOffset(SmallVectorImpl<int64_t> &strides,
                                           int64_t &offset) const {
  strides.clear();
  if (hasIdentityLayout()) {
    appendRowMajorStrides(shape(), strides);
    offset = 0;
    return success();
  }
  if (auto strided = dyn_cast<StridedLayoutAttr>(layout())) {
    llvm::append_range(strides, strided.strides());
    offset = strided.offset();
    return success();
  }
  auto map = dyn_cast<AffineMapAttr>(layout());
  return map ? stridesOfMap(map.value(), strides, offset) : failure();
}

bool MemRefType::isStrided() const {
  if (hasIdentityLayout() || isa<StridedLayoutAttr>(layout()))
    return true;
  SmallVector<int64_t, 4> strides;
  int64_t offset = 0;
  return succeeded(stridesAndOffset(strides, offset));
}

bool MemRefType::isLastDimUnitStride() const {
  SmallVector<int64_t, 4> strides;
  int64_t offset = 0;
  return succeeded(stridesAndOffset(strides, offset)) &&
         (strides.empty() || strides.back() == 1);
}

bool MemRefType::areTrailingDimsContiguous(unsigned count) const {
  assert(count <= rank() && "not that many dimensions");
  if (hasIdentityLayout() || count == 0)
    return true;
  SmallVector<int64_t, 4> strides;
  int64_t offset = 0;
  if (failed(stridesAndOffset(strides, offset)))
    return false;

  int64_t expected = 1;
  for (unsigned dim = rank(); dim-- != rank() - count;) {
    if (dimSize(dim) == 1)
      continue;
    if (isDynamic(expected) || strides[dim] != expected)
      return false;
    if (isDynamicDim(dim) ||
        llvm::MulOverflow(expected, dimSize(dim), expected))
      expected = dynamic;
  }
  return true;
}

AffineMap StridedLayoutAttr::asMap() const {
  unsigned numSymbols = 0;
  auto exprFor = [&](int64_t value) {
    return ShapedType::isDynamic(value)
               ? AffineExpr::symbol(context(), numSymbols++)
               : AffineExpr::constant(context(), value);
  };
  AffineExpr sum = exprFor(offset());
  for (auto [dim, stride] : llvm::enumerate(strides()))
    sum = sum + AffineExpr::dim(context(), dim) * exprFor(stride);
  return AffineMap::get(strides().size(), numSymbols, sum);
}

AffineMap MemRefType::layoutMap() const {
  if (hasIdentityLayout())
    return AffineMap::identity(context(), rank());
  if (auto strided = dyn_cast<StridedLayoutAttr>(layout()))
    return strided.asMap();
  auto map = dyn_cast<AffineMapAttr>(layout());
  return map ? map.value() : AffineMap();
}

MemRefType MemRefType::canonicalizeStridedLayout() const {
  AffineMap map = layoutMap();
  if (!map || map.isIdentity() || map.numResults() != 1)
    return *this;
  if (rank() == 0)
    return map.numSymbols() == 0 && map.result(0).asConstant() == 0
               ? withLayout({})
               : *this;

  // Symbols in the row-major form are numbered from the innermost dimension.
  SmallVector<int64_t, 4> strides;
  appendRowMajorStrides(shape(), strides);
  unsigned numSymbols = 0;
  AffineExpr rowMajor = AffineExpr::constant(context(), 0);
  for (unsigned dim = rank(); dim-- != 0;)
    rowMajor =
        rowMajor + AffineExpr::dim(context(), dim) *
                       (isDynamic(strides[dim])
                            ? AffineExpr::symbol(context(), numSymbols++)
                            : AffineExpr::constant(context(), strides[dim]));

  map = simplifyAffineMap(map);
  if (map.result(0) == simplifyAffineExpr(rowMajor, rank(), numSymbols))
    return withLayout({});
  return withLayout(AffineMapAttr::get(map));
}
