//===- Observations.cpp - The values that a run computed ------------------===//

#include "Debug/Reduce/Observations.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;

/// Null unless all of it is a plain number.
static Attribute toAttribute(const exec::Datum &datum) {
  if (llvm::any_of(datum.scalars, [](const exec::Scalar &scalar) {
        return scalar.state >= exec::State::Address;
      }))
    return {};
  if (datum.type.isFloat())
    return FloatAttr::getFromBits(datum.type, datum.scalars[0].bits);
  if (datum.type.isIntOrIndex())
    return IntegerAttr::get(datum.type, datum.scalars[0].bits);
  auto vector = dyn_cast<VectorType>(datum.type);
  if (!vector || vector.isScalable() ||
      !vector.elementType().isIntOrIndexOrFloat())
    return {};
  auto lanes = llvm::map_to_vector(
      datum.scalars, [](const exec::Scalar &scalar) { return scalar.bits; });
  return DenseElementsAttr::get(vector, ArrayRef<APInt>(lanes));
}

Observations cairn::observe(Operation *module, const TrialRun &run,
                            exec::RunOptions options) {
  constexpr uint64_t maxSteps = 300'000;
  constexpr uint64_t leadingSamples = 8;
  struct Seen {
    uint64_t times = 0;
    SmallVector<Attribute, 1> samples;
    // Attributes are never freed, so only those that are kept are made.
    exec::Datum latest;
  };
  DenseMap<Value, Seen> seen;
  options.budget.steps = std::min(options.budget.steps, maxSteps);
  options.recordsMemory = false;
  options.observer = [&](Value value, const exec::Datum &datum) {
    Seen &entry = seen[value];
    entry.latest = datum;
    if (++entry.times <= leadingSamples || llvm::isPowerOf2_64(entry.times))
      entry.samples.push_back(toAttribute(datum));
  };
  exec::Interpreter(module, options)
      .run(run.function, run.arguments, run.scenario);

  size_t count = 1;
  for (auto &[value, entry] : seen) {
    if (Attribute last = toAttribute(entry.latest);
        last != entry.samples.back())
      entry.samples.push_back(last);
    count = std::max(count, entry.samples.size());
  }
  Observations observations(count);
  for (auto [index, sample] : llvm::enumerate(observations))
    for (const auto &[value, entry] : seen)
      sample[value] = entry.samples[std::min(index, entry.samples.size() - 1)];
  return observations;
}
