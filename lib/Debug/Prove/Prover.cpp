//===- Prover.cpp - Asks a solver whether one function refines another ----===//

#include "Debug/Prove/Prover.h"

#include "Debug/Prove/Executor.h"
#include "Debug/Prove/Inputs.h"
#include "cairn/Execution/Machine.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using namespace cairn::prove;
using ProofVerdict = ProofResult::Verdict;

namespace {

/// The two runs, and when they differ.
struct RunPair {
  explicit RunPair(World &world)
      : world(world), t(world.terms), before(world, /*isTarget=*/false),
        after(world, /*isTarget=*/true) {}

  Term lanesDiffer(ArrayRef<Lane> was, ArrayRef<Lane> is, ArrayRef<Type> types);
  Term buffersDiffer(ArrayRef<Lane> was, ArrayRef<Lane> is, MemRefType type);
  Term resultsDiffer(ArrayRef<Lane> was, ArrayRef<Lane> is,
                     ArrayRef<Type> types, Context &context);
  Term callsDiffer();

  World &world;
  Terms &t;
  Executor before, after;
};

struct Answer {
  /// "sat", "unsat", or else what went wrong.
  std::string word;
  SmallVector<APInt> values = {};
};

} // namespace

Term RunPair::lanesDiffer(ArrayRef<Lane> was, ArrayRef<Lane> is,
                          ArrayRef<Type> types) {
  Term any = t.truth(false);
  for (auto [old, now, type] : llvm::zip(was, is, types)) {
    auto real = dyn_cast<FloatType>(type);
    // As floats, all NaNs are equal and the two zeros are not.
    Term differs = real ? t.differ(world.toFloat(old.bits, real),
                                   world.toFloat(now.bits, real))
                        : t.differ(old.bits, now.bits);
    any = t.either(
        any, t.both(t.negate(old.isPoison), t.either(now.isPoison, differs)));
  }
  return any;
}

/// The solver picks the element to look at.
Term RunPair::buffersDiffer(ArrayRef<Lane> was, ArrayRef<Lane> is,
                            MemRefType type) {
  auto sizesOf = [&](ArrayRef<Lane> fields) {
    return fields.slice(3, type.rank());
  };
  SmallVector<Term> indices;
  Term isInside = t.truth(true);
  for (Lane size : sizesOf(was)) {
    indices.push_back(t.bitsVariable(64));
    isInside = t.both(isInside, t.compare("bvult", indices.back(), size.bits));
  }
  Term old = before.addressOfElement(was, type, indices),
       now = after.addressOfElement(is, type, indices);
  auto isForeign = [&](Term address) {
    return t.compare("bvult", world.blockOf(address),
                     t.number(blockBits, firstOwnBlock));
  };
  Term differs = t.either(
      t.negate(after.isLive(world.blockOf(now))),
      t.both(t.either(isForeign(old), isForeign(now)), t.differ(old, now)));
  Type element = type.elementType();
  differs = t.either(differs,
                     lanesDiffer(before.read(old, widthOf(element)),
                                 after.read(now, widthOf(element)), element));
  SmallVector<Type> indexTypes(type.rank(), IndexType::get(type.context()));
  return t.both(t.both(t.negate(was[1].isPoison),
                       before.isLive(world.blockOf(was[1].bits))),
                t.either(lanesDiffer(sizesOf(was), sizesOf(is), indexTypes),
                         t.both(isInside, t.either(is[1].isPoison, differs))));
}

Term RunPair::resultsDiffer(ArrayRef<Lane> was, ArrayRef<Lane> is,
                            ArrayRef<Type> types, Context &context) {
  Term address = t.bitsVariable(64);
  Type byte = IntegerType::get(context, 8);
  Term any = t.both(
      t.compare("bvult", world.blockOf(address),
                t.number(blockBits, firstOwnBlock)),
      lanesDiffer(before.readByte(address), after.readByte(address), byte));
  any = t.either(any,
                 t.both(t.negate(before.hasLiveHeap()), after.hasLiveHeap()));
  for (Type type : was.empty() || is.empty() ? ArrayRef<Type>() : types) {
    SmallVector<Type> lanes = *laneTypesOf(type);
    auto memref = dyn_cast<MemRefType>(type);
    any = t.either(any, memref ? buffersDiffer(was, is, memref)
                               : lanesDiffer(was, is, lanes));
    was = was.drop_front(lanes.size());
    is = is.drop_front(lanes.size());
  }
  return any;
}

/// Pairs them in the order of the text. That may see a difference where there
/// is none, but not the reverse.
Term RunPair::callsDiffer() {
  Term any = t.truth(false);
  for (auto [was, is] :
       llvm::zip_longest(before.externalCalls, after.externalCalls)) {
    if (was && is && was->callee == is->callee &&
        llvm::equal(was->types, is->types, [](Type lhs, Type rhs) {
          return widthOf(lhs) == widthOf(rhs);
        }))
      any = t.either(any,
                     t.either(t.differ(was->happens, is->happens),
                              t.both(was->happens,
                                     lanesDiffer(was->arguments, is->arguments,
                                                 was->types))));
    else
      any = t.either(any, t.either(was ? was->happens : t.truth(false),
                                   is ? is->happens : t.truth(false)));
  }
  return any;
}

static llvm::Expected<Answer> solve(const Terms &terms, Term claim,
                                    ArrayRef<Term> wanted,
                                    const SolverOptions &options) {
  std::string script = "(set-option :produce-models true)\n(set-logic ALL)\n" +
                       terms.script + "(assert " + claim->text +
                       ")\n(check-sat)\n";
  for (Term term : wanted)
    script += "(get-value (" + term->text + "))\n";
  ChildResult result = runCommand(options.command, script, options.limits);
  if (result.ending == ChildResult::Ending::NotStarted)
    return llvm::createStringError(
        "the solver '" + options.command.front() + "' " +
        result.describeEnding() +
        "; install the package z3, or name another with --solver");
  auto [word, rest] = StringRef(result.output).split('\n');
  Answer answer = {word.trim().str()};
  if (result.ending != ChildResult::Ending::Exited)
    return Answer{result.describeEnding()};
  if (answer.word != "sat" && answer.word != "unsat")
    return Answer{"answered '" + word.take_front(200).str() + "'"};
  for (Term term : answer.word == "sat" ? wanted : ArrayRef<Term>()) {
    rest = rest.split('#').second;
    APInt value;
    if (rest.empty() || rest.drop_front()
                            .take_while(llvm::isHexDigit)
                            .getAsInteger(rest.front() == 'x' ? 16 : 2, value))
      return Answer{"gave values that cannot be read"};
    answer.values.push_back(value.zextOrTrunc(term->width));
  }
  return answer;
}

static bool haveSameLanes(ArrayRef<Type> lhs, ArrayRef<Type> rhs) {
  auto widthsOf = [](ArrayRef<Type> types) {
    SmallVector<unsigned> widths;
    for (Type type : types)
      for (Type lane : laneTypesOf(type).value_or(SmallVector<Type>()))
        widths.push_back(widthOf(lane));
    return widths;
  };
  return widthsOf(lhs) == widthsOf(rhs);
}

llvm::Expected<ProofResult>
cairn::proveRefinement(Operation *original, Operation *transformed,
                       FunctionType type, const SolverOptions &options) {
  auto leaveOpen = [](Operation *op, const Twine &reason) {
    return ProofResult{ProofVerdict::Open, {op->location(), reason.str(), {}}};
  };
  auto isCovered = [](Type each) {
    return laneTypesOf(each) && elementTypeOrSelf(each).isIntOrIndexOrFloat();
  };
  FunctionType now = exec::signatureOf(transformed);
  if (!llvm::all_of(type.inputs(), isCovered) ||
      !llvm::all_of(type.results(), isCovered))
    return leaveOpen(original, "its types are not covered");
  if (!now || transformed->region().empty() ||
      !haveSameLanes(type.inputs(), now.inputs()) ||
      !haveSameLanes(type.results(), now.results()))
    return leaveOpen(original, "its signature has changed");

  World world;
  Terms &t = world.terms;
  Inputs inputs(world, original, type.inputs());
  RunPair runs(world);
  Lanes was = runs.before.call(original, inputs.lanes),
        is = runs.after.call(transformed, inputs.lanes);
  for (Operation *op : {runs.before.unsupported, runs.after.unsupported})
    if (op)
      return leaveOpen(op, "this '" + op->name() +
                               "' is not covered, or the function is too long");

  Term isDefined = t.negate(runs.before.isUndefined),
       isCutShort = t.either(runs.before.isCutShort, runs.after.isCutShort);
  Term differs =
      t.either(t.either(runs.after.isUndefined,
                        t.differ(runs.before.aborts, runs.after.aborts)),
               runs.callsDiffer());
  differs = t.either(differs, t.both(t.negate(runs.before.aborts),
                                     runs.resultsDiffer(was, is, type.results(),
                                                        original->context())));
  Term isWrong = t.both(t.both(isDefined, t.negate(isCutShort)), differs);

  Answer answer;
  if (llvm::Error error = solve(t, isWrong, {}, options).moveInto(answer))
    return error;
  if (answer.word == "sat") {
    Term isSmall = inputs.boundForReplay();
    if (llvm::Error error =
            solve(t, t.both(isWrong, isSmall), inputs.unknowns, options)
                .moveInto(answer))
      return error;
    if (answer.word == "sat")
      return ProofResult{
          ProofVerdict::Refuted, {}, inputs.readModel(answer.values)};
    if (answer.word == "unsat")
      return leaveOpen(
          original,
          "it may differ, but only on buffers that are too large to try");
  } else if (answer.word == "unsat" && !isCutShort->is(false)) {
    // What seems undefined after a loop was cut short may not be, so that is
    // not assumed here.
    if (llvm::Error error = solve(t, isCutShort, {}, options).moveInto(answer))
      return error;
    if (answer.word == "sat")
      return leaveOpen(
          original, "the proof is only bounded: a loop or a recursion may run "
                    "longer than it was unrolled, or an argument is freed");
  }
  return answer.word == "unsat"
             ? ProofResult{ProofVerdict::Proved}
             : leaveOpen(original, "the solver " + answer.word);
}
