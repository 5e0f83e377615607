//===- Arguments.cpp - Calls to try a function on -------------------------===//

#include "Debug/Miscompile/Arguments.h"

#include "cairn/Dialect/MemRef/Ops.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>
#include <random>

using namespace cairn;
using exec::Datum;

/// Small integers are below this, and so index any ordinary dynamic size.
static constexpr int64_t ordinarySize = 4;
static constexpr int64_t maxScalarsPerBuffer = 1 << 21;
/// A longer buffer repeats its elements, which is far quicker than making new
/// ones. This is a prime, so that the rows of a matrix still differ.
static constexpr int64_t maxDistinctElements = 1021;
/// The greatest dynamic size of a buffer, and of all its dynamic sizes
/// multiplied.
static constexpr int64_t largeSize = 600, maxDynamicElements = 1 << 14;
static constexpr unsigned numEdges = 12, numLargeTrials = 48;

namespace {

enum class Style : uint8_t { Uniform, Small, Edges, Signed, Wide };

/// Makes the values of one trial.
class Trial {
public:
  Trial(unsigned number, uint64_t seed, unsigned indexWidth,
        const Hints &hints);

  llvm::Expected<Datum> make(Type type);
  void shareBuffers(MutableArrayRef<Datum> arguments, Operation *function,
                    const exec::Interface &interface);
  // Not a standard distribution, whose results differ between libraries.
  int64_t below(uint64_t bound) { return int64_t(random() % bound); }

  /// If set, gives the bits of the next scalar, or leaves them to chance.
  std::function<std::optional<APInt>(Type, unsigned width)> directed;
  /// If set, what the dynamic sizes are, as far as a buffer has room.
  std::optional<int64_t> directedSize;

  APInt integerEdge(unsigned width, unsigned which);
  APInt floatEdge(FloatType type, unsigned which);

private:
  APInt randomBits(unsigned width);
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
             const Hints &hints)
    : number(number), indexWidth(indexWidth),
      constants(hints.integers.getArrayRef()),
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

static APInt roundTo(FloatType type, double value) {
  // Buffers are filled with these, and the host is many times quicker.
  if (type.isF64())
    return APInt::doubleToBits(value);
  if (type.isF32() && std::abs(value) <= std::numeric_limits<float>::max())
    return APInt::floatToBits(float(value));
  APFloat result(value);
  bool losesInfo = false;
  result.convert(type.semantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  return result.bitcastToAPInt();
}

APInt Trial::makeFloat(FloatType type) {
  // The narrow formats lack some edges, and have few values to choose from.
  if (type.width() < 16)
    return randomBits(type.width());
  auto round = [&](double value) { return roundTo(type, value); };
  if (style == Style::Small)
    return round(double(below(16) + 1) / 2);
  if (style == Style::Signed)
    return round(double(below(2001) - 1000) / 100);
  // Random bits need not be a valid f80.
  if (style == Style::Wide)
    return type.width() <= 64 ? randomBits(type.width())
                              : round(llvm::bit_cast<double>(random()));
  return floatEdge(type, style == Style::Uniform ? number : below(numEdges));
}

APInt Trial::floatEdge(FloatType type, unsigned which) {
  const llvm::fltSemantics &semantics = type.semantics();
  static constexpr double infinity = std::numeric_limits<double>::infinity();
  static constexpr double edges[] = {
      0.0,      1.0,       -0.0, -1.0, std::numeric_limits<double>::quiet_NaN(),
      infinity, -infinity, -0.5, 0.5,  2.5};
  if (which < std::size(edges))
    return roundTo(type, edges[which]);
  bool isNegative = below(2) != 0;
  return (which % 2 == 0 ? APFloat::getLargest(semantics, isNegative)
                         : APFloat::getSmallest(semantics, isNegative))
      .bitcastToAPInt();
}

exec::Scalar Trial::makeScalar(Type type) {
  unsigned width = type.isIndex() ? indexWidth : type.bitWidth();
  if (std::optional<APInt> bits =
          directed && width != 0 ? directed(type, width) : std::nullopt)
    return {type.isIndex() ? bits->sextOrTrunc(IndexType::storageWidth)
                           : *bits};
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
  int64_t room = maxDynamicElements;
  for (int64_t &size : datum.sizes)
    if (ShapedType::isDynamic(size)) {
      size = directedSize
                 ? std::min(*directedSize, std::max(room, ordinarySize))
             : isTame ? ordinarySize
                      : below(2 * ordinarySize + 1);
      room /= std::max<int64_t>(size, 1);
    }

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
  for (int64_t i = 0; i < std::min(count, maxDistinctElements); ++i)
    for (Type scalarType : scalarTypes)
      datum.scalars.push_back(makeScalar(scalarType));
  for (size_t next = 0; datum.scalars.size() != count * scalarTypes.size();)
    datum.scalars.push_back(datum.scalars[next++]);
  return datum;
}

bool cairn::mayOverlapOthers(Operation *function, unsigned argument) {
  auto all = function->attrOfType<ArrayAttr>(StandardAttr::ArgAttrs);
  auto own = all && argument < all.size()
                 ? dyn_cast<DictionaryAttr>(all[argument])
                 : DictionaryAttr();
  return !own || llvm::none_of(own, [](NamedAttribute entry) {
    return entry.name.value().ends_with("noalias") ||
           entry.name.value().ends_with("restrict");
  });
}

void Trial::shareBuffers(MutableArrayRef<Datum> arguments, Operation *function,
                         const exec::Interface &interface) {
  constexpr size_t maxGlobalsTried = 16;
  if (style == Style::Uniform || below(2) != 0)
    return;
  DenseMap<std::pair<Type, Attribute>, SmallVector<unsigned, 2>> owners;
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    auto type = dyn_cast<BaseMemRefType>(argument.type);
    if (!type || argument.scalars.empty() || !mayOverlapOthers(function, index))
      continue;
    size_t perElement = exec::scalarTypesOf(type).size();
    for (const auto &[name, global] : llvm::make_range(
             interface.globals.begin(),
             std::next(interface.globals.begin(),
                       std::min(interface.globals.size(), maxGlobalsTried))))
      if (global.elementType() == type.elementType() &&
          global.memorySpace() == type.memorySpace() &&
          global.numElements() * perElement >= argument.scalars.size() &&
          below(2) == 0)
        argument.sharesGlobal = name;
    SmallVector<unsigned, 2> &alike =
        owners[{type.elementType(), type.memorySpace()}];
    if (!argument.sharesGlobal.empty())
      continue;
    if (alike.empty() || below(3) == 0) {
      alike.push_back(index);
      continue;
    }
    argument.sharesBufferOf = alike[below(alike.size())];
    Datum &owner = arguments[*argument.sharesBufferOf];
    if (below(3) == 0)
      (below(2) == 0 ? argument : owner).shift += 1;
    // The buffer grows to hold both.
    for (size_t size = std::max(argument.scalars.size(), owner.scalars.size()) +
                       perElement * std::max(argument.shift, owner.shift);
         owner.scalars.size() < size;)
      owner.scalars.push_back(
          argument.scalars[owner.scalars.size() % argument.scalars.size()]);
  }
}

//===----------------------------------------------------------------------===//
// The order of trials
//===----------------------------------------------------------------------===//

TrialGenerator::TrialGenerator(StringRef name, Operation *function,
                               const exec::Interface &interface,
                               const Hints &hints, uint64_t seed,
                               unsigned indexWidth)
    : name(name), function(function), interface(interface),
      types(interface.functions.find(name)->second.inputs()), hints(hints),
      seed(seed), indexWidth(indexWidth) {
  constexpr size_t maxSymbols = 64;
  hasState = llvm::any_of(
      reachableSymbols(function, maxSymbols), [](Operation *symbol) {
        return !symbol->hasTrait(Trait::Function) && !symbol->attr("constant");
      });
  if (types.empty())
    return;
  unsigned narrowBits = 0;
  for (Type type : types)
    if (Type scalar = elementTypeOrSelf(type);
        scalar.isIntOrFloat() && scalar.bitWidth() <= 16)
      narrowBits += scalar.bitWidth();
  // Each constant comes with its two neighbours.
  unsigned numConstants =
      3 * std::max(hints.integers.size(), hints.floats.size());
  phases = {{Phase::Constant, numConstants},
            {Phase::Large, numLargeTrials},
            {Phase::EdgePairs, types.size() > 1 ? numEdges * numEdges : 0},
            {Phase::OneConstant, types.size() > 1 ? 4 * numConstants : 0},
            {Phase::EveryValue,
             narrowBits == 0 ? 0 : 1U << std::min(narrowBits, 16U)}};
}

unsigned TrialGenerator::numTrials() const {
  unsigned count = !types.empty() ? numUndirectedTrials
                   : hasState     ? numUniformTrials
                                  : 1;
  for (Phase phase : phases)
    count += phase.count;
  return count;
}

/// The constant `which / 3` of the right kind, or the number just above or
/// below it.
static std::optional<APInt> nearConstant(const Hints &hints, unsigned which,
                                         Type type, unsigned width) {
  int64_t distance = which % 3 == 2 ? -1 : which % 3;
  auto real = dyn_cast<FloatType>(type);
  if (real && width >= 16 && width <= 64 && !hints.floats.empty())
    return roundTo(real, llvm::bit_cast<double>(
                             hints.floats[which / 3 % hints.floats.size()])) +
           wrapped(width, distance);
  if (!real && !hints.integers.empty())
    return wrapped(width, hints.integers[which / 3 % hints.integers.size()]) +
           wrapped(width, distance);
  return std::nullopt;
}

llvm::Expected<TrialRun> TrialGenerator::generate(unsigned number) const {
  Trial trial(number, seed, indexWidth, hints);
  unsigned position = 0, which = number - numUndirectedTrials;
  const Phase *phase =
      number < numUndirectedTrials ? phases.end() : phases.begin();
  for (; phase != phases.end() && which >= phase->count; ++phase)
    which -= phase->count;
  Type index = IndexType::get(function->context());
  switch (phase == phases.end() ? Phase::None : phase->kind) {
  case Phase::None:
    break;
  case Phase::Constant:
    if (std::optional<APInt> size = nearConstant(hints, which, index, 64);
        size && size->ule(largeSize))
      trial.directedSize = size->getSExtValue();
    trial.directed = [&](Type type, unsigned width) {
      return nearConstant(hints, which, type, width);
    };
    break;
  case Phase::OneConstant:
    trial.directed = [&](Type type, unsigned width) {
      return trial.below(3) == 0
                 ? std::nullopt
                 : nearConstant(
                       hints, trial.below(2) ? which : trial.below(UINT16_MAX),
                       type, width);
    };
    break;
  case Phase::Large:
    trial.directedSize = 5 + trial.below(which % 2 == 0 ? largeSize / 2 : 32);
    trial.directed = [&](Type type, unsigned width) {
      int64_t size = *trial.directedSize;
      return type.isIndex() || (type.isInteger() && width >= 16)
                 ? std::optional(wrapped(
                       width, trial.below(2) ? size : trial.below(size)))
                 : std::nullopt;
    };
    break;
  case Phase::EdgePairs:
    trial.directed = [&](Type type, unsigned width) {
      unsigned edge = position % 2 == 0 ? which % numEdges : which / numEdges;
      auto real = dyn_cast<FloatType>(type);
      return !real         ? std::optional(trial.integerEdge(width, edge))
             : width >= 16 ? std::optional(trial.floatEdge(real, edge))
                           : std::nullopt;
    };
    break;
  case Phase::EveryValue:
    // The digits of `which` go to the first narrow scalars.
    trial.directed =
        [&, used = 0U](Type, unsigned width) mutable -> std::optional<APInt> {
      if (width > 16 || used >= 16)
        return std::nullopt;
      return wrapped(width, which >> std::exchange(used, used + width));
    };
    break;
  }

  TrialRun run = {name.str(), std::vector<Datum>(types.size())};
  for (; position != types.size(); ++position)
    if (llvm::Error error =
            trial.make(types[position]).moveInto(run.arguments[position]))
      return error;
  trial.shareBuffers(run.arguments, function, interface);
  if (hasState && number != 0) {
    run.scenario.isSecondCall = number % 2 == 1;
    run.scenario.globalsSeed =
        number % 4 >= 2 && !interface.globals.empty() ? number : 0;
  }
  return run;
}
