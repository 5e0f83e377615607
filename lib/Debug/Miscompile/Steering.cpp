//===- Steering.cpp - Arguments that make a comparison come out even ------===//

#include "Debug/Miscompile/Steering.h"

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Index/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"

using namespace cairn;

static constexpr unsigned maxAttempts = 3, maxSteeredSymbols = 16,
                          maxSteeredArguments = 4, maxAimsPerRun = 32;

static bool isComparison(Operation *op) {
  return llvm::isa_and_present<arith::CmpIOp, arith::CmpFOp, index::CmpOp,
                               LLVM::ICmpOp, LLVM::FCmpOp>(op) &&
         op->operand(0).type().isIntOrIndexOrFloat();
}

Steering::Steering(Operation *module, Operation *function,
                   exec::RunOptions options) {
  for (Operation *symbol : reachableSymbols(function, maxSteeredSymbols))
    symbol->walk([&](Operation *op) {
      if (isComparison(op))
        sides.insert_range(op->operands());
    });
  options.isObserved = [this](Value value) {
    return sides.contains(value) || isComparison(value.definingOp());
  };
  options.observer = [this](Value value, const exec::Datum &datum) {
    observe(value, datum);
  };
  options.recordsMemory = options.recordsLeaks = false;
  if (!sides.empty())
    interpreter.emplace(module, std::move(options));
}

void Steering::observe(Value value, const exec::Datum &datum) {
  if (sides.contains(value) && datum.scalars.size() == 1)
    latest[value] = datum.scalars.front().bits;
  Operation *op = value.definingOp();
  if (!isComparison(op) || !latest.contains(op->operand(0)) ||
      !latest.contains(op->operand(1)))
    return;
  APInt lhs = latest[op->operand(0)], rhs = latest[op->operand(1)];
  if (lhs == rhs)
    attempts[op] = maxAttempts;
  if (auto real = dyn_cast<FloatType>(op->operand(0).type()))
    differences.insert(
        {op,
         {(APFloat(real.semantics(), rhs) - APFloat(real.semantics(), lhs))
              .bitcastToAPInt()}});
  else
    differences.insert({op, {rhs - lhs}});
}

auto Steering::measure(const TrialRun &run) -> Differences {
  stepsSpent +=
      interpreter->run(run.function, run.arguments, run.scenario).steps;
  return std::exchange(differences, {});
}

/// How far an integer must move to close `gap`, if each step closes `slope` of
/// it.
static std::optional<APInt> stepsToClose(const APInt &gap, const APInt &slope) {
  if (slope.isZero())
    return std::nullopt;
  if (gap.srem(slope).isZero() || gap.countr_zero() < slope.countr_zero())
    return gap.sdiv(slope);
  return gap.lshr(slope.countr_zero()) *
         slope.lshr(slope.countr_zero()).multiplicativeInverse();
}

/// The argument that would make the sides of `op` equal, if their difference
/// were a straight line through these two points.
static std::optional<APInt> extrapolate(Operation *op, Type type,
                                        const APInt &argument, const APInt &gap,
                                        const APInt &nextGap) {
  auto real = dyn_cast<FloatType>(type);
  if (!real && !op->operand(0).type().isFloat()) {
    std::optional<APInt> steps = stepsToClose(gap, gap - nextGap);
    return steps ? std::optional(argument +
                                 steps->sextOrTrunc(argument.getBitWidth()))
                 : std::nullopt;
  }
  if (op->operand(0).type() != type)
    return std::nullopt;
  auto valueOf = [&](const APInt &bits) {
    return APFloat(real.semantics(), bits);
  };
  return (valueOf(argument) + valueOf(gap) / (valueOf(gap) - valueOf(nextGap)))
      .bitcastToAPInt();
}

std::vector<TrialRun> Steering::aim(const TrialRun &base) {
  std::vector<TrialRun> aimed;
  Differences gaps = interpreter ? measure(base) : Differences();
  gaps.remove_if([&](const auto &entry) {
    return attempts[entry.first]++ >= maxAttempts;
  });
  unsigned numSteered = 0;
  for (auto [index, argument] : llvm::enumerate(base.arguments)) {
    auto real = dyn_cast<FloatType>(argument.type);
    if (gaps.empty() || !argument.type.isIntOrIndexOrFloat() ||
        argument.scalars.front().bits.getBitWidth() < (real ? 16 : 2) ||
        ++numSteered > maxSteeredArguments)
      continue;
    const APInt &start = argument.scalars.front().bits;
    auto withArgument = [&, position = index](const APInt &bits) {
      TrialRun run = base;
      run.arguments[position].scalars.front().bits = bits;
      return run;
    };
    Differences nextGaps =
        measure(withArgument(real ? (APFloat(real.semantics(), start) +
                                     APFloat::getOne(real.semantics()))
                                        .bitcastToAPInt()
                                  : start + 1));
    for (const auto &[op, gap] : llvm::make_range(
             gaps.begin(),
             gaps.begin() + std::min<size_t>(gaps.size(), maxAimsPerRun))) {
      auto *next = nextGaps.find(op);
      if (std::optional<APInt> even =
              next == nextGaps.end() ? std::nullopt
                                     : extrapolate(op, argument.type, start,
                                                   gap.bits, next->second.bits))
        for (const APInt &bits : {*even, *even + 1, *even - 1})
          aimed.push_back(withArgument(bits));
    }
  }
  return aimed;
}
