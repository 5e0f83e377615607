//===- Arguments.cpp - Arguments to try a function on ---------------------===//

#include "Debug/Miscompile/Arguments.h"

#include "cairn/Interfaces/Constants.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <random>

using namespace cairn;
using exec::Datum;

/// The trials that give each argument the same edge value.
static constexpr unsigned numUniformTrials = 8;
/// Small integers are below this, and so index any ordinary dynamic size.
static constexpr int64_t ordinarySize = 4;
static constexpr int64_t maxScalarsPerBuffer = 1 << 21;

namespace {

enum class Style : uint8_t { Uniform, Small, Edges, Signed, Wide };

/// Makes the values of one trial.
class Trial {
public:
  Trial(unsigned number, uint64_t seed, unsigned indexWidth,
        ArrayRef<int64_t> constants);

  llvm::Expected<Datum> make(Type type);
  void shareBuffers(MutableArrayRef<Datum> arguments);

private:
  // Not a standard distribution, whose results differ between libraries.
  int64_t below(uint64_t bound) { return int64_t(random() % bound); }
  APInt randomBits(unsigned width);
  APInt integerEdge(unsigned width, unsigned which);
  APInt makeInteger(unsigned width, Style how);
  APInt makeFloat(FloatType type);
  exec::Scalar makeScalar(Type type);
  /// Returns how many elements the buffer needs.
  llvm::Expected<int64_t> layOut(ShapedType type, Datum &datum);

  unsigned number;
  unsigned indexWidth;
  ArrayRef<int64_t> constants;
  std::mt19937_64 random;
  Style style = Style::Uniform;
  /// Whether indices and sizes keep to values that are likely to be in bounds.
  bool isTame = true;
};

} // namespace

Trial::Trial(unsigned number, uint64_t seed, unsigned indexWidth,
             ArrayRef<int64_t> constants)
    : number(number), indexWidth(indexWidth), constants(constants),
      random(seed * 0x9E3779B97F4A7C15 + number) {
  if (number < numUniformTrials)
    return;
  static constexpr Style cycle[] = {Style::Small, Style::Edges, Style::Signed,
                                    Style::Wide};
  style = cycle[number % std::size(cycle)];
  isTame = number / std::size(cycle) % 2 == 0;
}

APInt Trial::randomBits(unsigned width) {
  SmallVector<uint64_t, 2> words(llvm::divideCeil(width, 64) + 1);
  for (uint64_t &word : words)
    word = random();
  return APInt(words.size() * 64, words).trunc(width);
}

static APInt wrapped(unsigned width, int64_t value) {
  return APInt(64, value, /*isSigned=*/true).sextOrTrunc(width);
}

APInt Trial::integerEdge(unsigned width, unsigned which) {
  switch (which) {
  case 0:
  case 1:
  case 2:
    return wrapped(width, which);
  case 3:
    return APInt::getAllOnes(width);
  case 4:
    return APInt::getSignedMinValue(width);
  case 5:
    return APInt::getSignedMaxValue(width);
  case 6:
    return wrapped(width, width - 1);
  case 7:
    return APInt::getOneBitSet(width, width / 2);
  default:
    if (!constants.empty() && which % 2 == 0) {
      APInt constant = wrapped(width, constants[below(constants.size())]);
      return constant + wrapped(width, below(3) - 1);
    }
    APInt power = APInt::getOneBitSet(width, below(width));
    return power - wrapped(width, below(2));
  }
}

APInt Trial::makeInteger(unsigned width, Style how) {
  if (width == 0)
    return APInt::getZeroWidth();
  switch (how) {
  case Style::Uniform:
    return integerEdge(width, number);
  case Style::Small:
    return wrapped(width, below(ordinarySize));
  case Style::Edges:
    return integerEdge(width, below(14));
  case Style::Signed:
    return wrapped(width, below(41) - 20);
  case Style::Wide:
    return randomBits(width);
  }
  llvm_unreachable("unknown style");
}

APInt Trial::makeFloat(FloatType type) {
  const llvm::fltSemantics &semantics = type.semantics();
  // The narrow formats lack some edges, and have few values to choose from.
  if (type.width() < 16)
    return randomBits(type.width());
  auto round = [&](double value) {
    APFloat result(value);
    bool losesInfo = false;
    result.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
    return result.bitcastToAPInt();
  };
  if (style == Style::Small)
    return round(double(below(16) + 1) / 2);
  if (style == Style::Signed)
    return round(double(below(2001) - 1000) / 100);
  // Random bits need not be a valid f80.
  if (style == Style::Wide)
    return type.width() <= 64 ? randomBits(type.width())
                              : round(llvm::bit_cast<double>(random()));

  static constexpr double infinity = std::numeric_limits<double>::infinity();
  static constexpr double edges[] = {
      0.0,      1.0,       -0.0, -1.0, std::numeric_limits<double>::quiet_NaN(),
      infinity, -infinity, -0.5, 0.5,  2.5};
  size_t which = style == Style::Uniform ? number : below(std::size(edges) + 2);
  if (which < std::size(edges))
    return round(edges[which]);
  bool isNegative = below(2) != 0;
  return (which % 2 == 0 ? APFloat::getLargest(semantics, isNegative)
                         : APFloat::getSmallest(semantics, isNegative))
      .bitcastToAPInt();
}

exec::Scalar Trial::makeScalar(Type type) {
  if (auto floatType = dyn_cast<FloatType>(type))
    return {makeFloat(floatType)};
  if (!type.isIndex())
    return {makeInteger(type.bitWidth(), style)};
  Style how = isTame && style != Style::Uniform ? Style::Small : style;
  return {makeInteger(indexWidth, how).sextOrTrunc(IndexType::storageWidth)};
}

static llvm::Error cannotMake(Type type, StringRef why = "") {
  return llvm::createStringError("no argument of type " + type.str() +
                                 " can be made" + why);
}

llvm::Expected<int64_t> Trial::layOut(ShapedType type, Datum &datum) {
  auto ranked = dyn_cast<MemRefType>(type);
  if (type.hasRank())
    llvm::append_range(datum.sizes, type.shape());
  else
    datum.sizes.assign(below(3) + (isTame ? 1 : 0), ShapedType::dynamic);
  for (int64_t &size : datum.sizes)
    if (ShapedType::isDynamic(size))
      size = isTame ? ordinarySize : below(2 * ordinarySize + 1);

  bool isDense = !ranked || ranked.hasIdentityLayout();
  if (isDense)
    datum.strides.assign(datum.sizes.size(), ShapedType::dynamic);
  else if (failed(ranked.stridesAndOffset(datum.strides, datum.offset)))
    return cannotMake(type, ", as its layout is not strided");

  // How far the elements reach on either side of the first. Each free stride
  // steps over all that the dimensions before it cover.
  int64_t forward = 0, backward = 0, denseStride = 1;
  auto dims = llvm::to_vector(llvm::seq<unsigned>(datum.sizes.size()));
  if (isDense || below(3) != 0)
    std::reverse(dims.begin(), dims.end());
  SmallVector<unsigned> staticFirst;
  for (bool isFree : {false, true})
    for (unsigned dim : dims)
      if (ShapedType::isDynamic(datum.strides[dim]) == isFree)
        staticFirst.push_back(dim);
  for (unsigned dim : staticFirst) {
    int64_t &stride = datum.strides[dim], size = datum.sizes[dim];
    if (ShapedType::isDynamic(stride))
      stride = isDense ? denseStride : forward + backward + 1 + below(3);
    if (std::max({size, std::abs(stride), forward + backward}) >
        maxScalarsPerBuffer)
      return INT64_MAX;
    (stride < 0 ? backward : forward) +=
        std::abs(stride) * std::max<int64_t>(size - 1, 0);
    denseStride = stride * size;
  }
  if (ShapedType::isDynamic(datum.offset))
    datum.offset = backward + below(ordinarySize);
  if (datum.offset < backward)
    return cannotMake(type, ", as it reaches before its buffer");
  if (datum.offset > maxScalarsPerBuffer)
    return INT64_MAX;
  return datum.offset + (llvm::is_contained(datum.sizes, 0) ? 0 : forward + 1);
}

llvm::Expected<Datum> Trial::make(Type type) {
  SmallVector<Type> scalarTypes = exec::scalarTypesOf(type);
  if (scalarTypes.empty())
    return cannotMake(type);
  Datum datum;
  datum.type = type;
  int64_t count = 1;
  if (isa<BaseMemRefType, TensorType>(type))
    if (llvm::Error error =
            layOut(cast<ShapedType>(type), datum).moveInto(count))
      return error;
  if (count > maxScalarsPerBuffer / int64_t(scalarTypes.size()))
    return cannotMake(type, ", as it is too large");
  datum.scalars.reserve(count * scalarTypes.size());
  for (int64_t i = 0; i < count; ++i)
    for (Type scalarType : scalarTypes)
      datum.scalars.push_back(makeScalar(scalarType));
  return datum;
}

void Trial::shareBuffers(MutableArrayRef<Datum> arguments) {
  if (style == Style::Uniform || below(3) != 0)
    return;
  DenseMap<std::pair<Type, Attribute>, unsigned> owners;
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    auto type = dyn_cast<BaseMemRefType>(argument.type);
    if (!type)
      continue;
    unsigned owner =
        owners.try_emplace({type.elementType(), type.memorySpace()}, index)
            .first->second;
    if (owner != index &&
        argument.scalars.size() <= arguments[owner].scalars.size())
      argument.sharesBufferOf = owner;
  }
}

ArgumentGenerator::ArgumentGenerator(Operation *function, ArrayRef<Type> types,
                                     uint64_t seed, unsigned indexWidth)
    : types(types), seed(seed), indexWidth(indexWidth),
      mayAlias(!function->attr("arg_attrs")) {
  function->walk([&](Operation *op) {
    if (op->hasTrait(Trait::ConstantLike))
      if (std::optional<int64_t> value = constantInt(op->result()))
        constants.push_back(*value);
  });
}

llvm::Expected<std::vector<Datum>>
ArgumentGenerator::generate(unsigned number) const {
  Trial trial(number, seed, indexWidth, constants);
  std::vector<Datum> arguments(types.size());
  for (auto [type, argument] : llvm::zip_equal(types, arguments))
    if (llvm::Error error = trial.make(type).moveInto(argument))
      return error;
  if (mayAlias)
    trial.shareBuffers(arguments);
  return arguments;
}
