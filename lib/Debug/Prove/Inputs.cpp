//===- Inputs.cpp - Unknown arguments, and back to data -------------------===//
//
// Argument `i` has the block `i + 1`, unless it lies in that of an earlier
// argument or of a global.
//
//===----------------------------------------------------------------------===//

#include "Debug/Prove/Inputs.h"

#include "Debug/Miscompile/Arguments.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Execution/Descriptor.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using namespace cairn::prove;

/// The elements of each buffer that a counterexample says. The others are zero.
static constexpr int64_t maxReplayedElements = 256;
static constexpr int64_t maxReplayedSize = 8;

void Inputs::addMemRef(Argument &argument, Operation *function) {
  auto type = cast<MemRefType>(argument.type);
  unsigned position = arguments.size() - 1;
  Term block = addUnknown(blockBits);
  Term isAllowed = t.equal(block, t.number(blockBits, position + 1));
  isSmall = t.both(
      isSmall, t.compare("bvule", block, t.number(blockBits, position + 1)));
  if (mayOverlapOthers(function, position)) {
    for (auto [earlier, other] :
         llvm::enumerate(ArrayRef(arguments).drop_back()))
      if (isa<MemRefType>(other.type) &&
          elementTypeOrSelf(other.type) == type.elementType() &&
          mayOverlapOthers(function, earlier))
        isAllowed = t.either(isAllowed, t.equal(block, other.terms.front()));
    isAllowed = t.either(
        isAllowed,
        t.both(t.compare("bvule",
                         t.number(blockBits, int64_t(firstOwnBlock -
                                                     world.globals.size())),
                         block),
               t.compare("bvult", block, t.number(blockBits, firstOwnBlock))));
  }
  t.assume(isAllowed);

  // Few enough bits that the solver sees that nothing wraps.
  auto numberFor = [&](int64_t stated, unsigned bits) {
    if (ShapedType::isStatic(stated))
      return t.number(64, stated);
    Term number = t.resize(addUnknown(bits), 64, false);
    isSmall = t.both(isSmall,
                     t.compare("bvule", number, t.number(64, maxReplayedSize)));
    return number;
  };
  memref::Strides layout = *memref::Strides::of(type);
  Term shift = numberFor(ShapedType::dynamic, 40),
       last = numberFor(layout.offset, 40), isEmpty = t.truth(false);
  argument.terms = {block, shift, last};
  SmallVector<Term> sizes, strides(type.rank());
  for (int64_t size : type.shape())
    sizes.push_back(numberFor(size, 40));
  // The extent is worked out in more bits than any product needs.
  unsigned wide = 64 * (1 + type.numDynamicDims()) + 64;
  auto widen = [&](Term bits) { return t.resize(bits, wide, true); };
  Term extent = t.add(widen(last), t.number(wide, 1)),
       dense = t.number(wide, 1);
  for (unsigned dim = type.rank(); dim-- != 0;) {
    Term stride = type.hasIdentityLayout()
                      ? dense
                      : widen(numberFor(layout.strides[dim], 40));
    strides[dim] = t.extract(stride, 0, 64);
    dense = t.multiply(dense, widen(sizes[dim]));
    extent =
        t.add(extent,
              t.multiply(t.add(widen(sizes[dim]), t.number(wide, -1)), stride));
    isEmpty = t.either(isEmpty, t.isZero(sizes[dim]));
  }
  argument.terms.append(sizes);
  argument.terms.append(strides);
  Term elementSize =
      t.number(64, int64_t(target.layoutOf(type.elementType())->size));
  t.assume(t.compare("bvult", world.sizeOf(block),
                     t.number(64, int64_t(1) << (offsetBits - 1))));
  t.assume(t.either(
      isEmpty,
      t.compare("bvsle",
                t.multiply(t.add(type.hasIdentityLayout() ? dense : extent,
                                 widen(shift)),
                           widen(elementSize)),
                widen(world.sizeOf(block)))));

  Term pointer = world.pointerTo(block, t.multiply(shift, elementSize));
  lanes.append(2, {pointer, t.truth(false)});
  for (Term field : llvm::drop_begin(argument.terms, 2))
    lanes.push_back({field, t.truth(false)});
}

Inputs::Inputs(World &world, Operation *function, ArrayRef<Type> types)
    : world(world), t(world.terms), target(TargetInfo::of(function)),
      isSmall(t.truth(true)) {
  constexpr size_t maxGlobals = firstOwnBlock / 2;
  for (Operation &op : *function->block()) {
    auto global = dyn_cast<memref::GlobalOp>(op);
    if (!global || global.constant() || !laneTypesOf(global.type()) ||
        world.globals.size() == maxGlobals || types.size() >= maxGlobals)
      continue;
    unsigned block = firstOwnBlock - 1 - world.globals.size();
    world.globals[global.symName()] = block;
    t.assume(t.equal(
        world.sizeOf(t.number(blockBits, block)),
        t.number(
            64,
            global.type().numElements() *
                int64_t(target.layoutOf(global.type().elementType())->size))));
  }
  for (Type type : types) {
    Argument &argument = arguments.emplace_back(Argument{type, {}});
    if (isa<MemRefType>(type)) {
      addMemRef(argument, function);
      continue;
    }
    for (Type lane : laneTypesOf(type).value_or(SmallVector<Type>())) {
      argument.terms.push_back(addUnknown(widthOf(lane)));
      lanes.push_back({argument.terms.back(), t.truth(false)});
    }
  }
  // The solver works out the rest.
  for (const Argument &argument : arguments)
    for (Term term : argument.terms)
      if (!term->constant && !llvm::is_contained(unknowns, term))
        unknowns.push_back(term);
}

Term Inputs::boundForReplay() {
  Executor fresh(world, /*isTarget=*/false);
  for (auto [position, argument] : llvm::enumerate(arguments)) {
    auto type = dyn_cast<MemRefType>(argument.type);
    if (!type)
      continue;
    auto size = int64_t(target.layoutOf(type.elementType())->size);
    Term block = t.number(blockBits, int64_t(position + 1));
    for (int64_t index = 0; index != maxReplayedElements; ++index)
      argument.elements.push_back(
          fresh
              .read(world.pointerTo(block, t.number(64, index * size)),
                    widthOf(type.elementType()))
              .bits);
    unknowns.append(argument.elements);
  }
  return isSmall;
}

std::vector<exec::Datum> Inputs::readModel(ArrayRef<APInt> model) const {
  DenseMap<Term, APInt> values;
  for (auto [term, value] : llvm::zip_equal(unknowns, model))
    values[term] = value;
  auto valueOf = [&](Term term) {
    return term->constant.value_or(values.lookup(term));
  };
  std::vector<exec::Datum> data(arguments.size());
  for (auto [position, argument, datum] : llvm::enumerate(arguments, data)) {
    datum.type = argument.type;
    auto type = dyn_cast<MemRefType>(argument.type);
    for (Term term : type ? argument.elements : argument.terms)
      datum.scalars.push_back({valueOf(term)});
    if (auto tensor = dyn_cast<RankedTensorType>(argument.type)) {
      llvm::append_range(datum.sizes, tensor.shape());
      datum.strides = exec::rowMajorStrides(datum.sizes);
    }
    if (!type)
      continue;
    auto numbers = llvm::map_to_vector(argument.terms, [&](Term term) {
      return valueOf(term).getSExtValue();
    });
    unsigned owner = numbers[0] - 1;
    datum.shift = numbers[1];
    datum.offset = numbers[2];
    datum.sizes.assign(numbers.begin() + 3, numbers.begin() + 3 + type.rank());
    datum.strides.assign(numbers.end() - type.rank(), numbers.end());
    if (owner != position)
      datum.sharesBufferOf = owner;
    constexpr int64_t maxExtent = 1 << 21;
    int64_t extent = datum.shift + datum.offset + 1;
    for (auto [size, stride] : llvm::zip_equal(datum.sizes, datum.strides))
      extent += std::max<int64_t>((size - 1) * stride, 0);
    if (int64_t(data[owner].scalars.size()) < extent)
      data[owner].scalars.resize(std::min(extent, maxExtent),
                                 {APInt::getZero(widthOf(type.elementType()))});
  }
  return data;
}
