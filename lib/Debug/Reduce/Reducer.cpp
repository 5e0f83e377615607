//===- Reducer.cpp - Shrinks a program and a pipeline ---------------------===//

#include "Debug/Reduce/Reducer.h"

#include "cairn/IR/Handle.h"
#include "cairn/IR/IRMapping.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Pass/PassManager.h"
#include "cairn/Text/Printer.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/xxhash.h"

using namespace cairn;

Reducer::Reducer(Operation *module, Pipeline pipeline,
                 const PassRegistry &registry, const Probe &probe,
                 std::string symptom, const ChildLimits &limits)
    : passes(std::move(pipeline)), registry(registry), probe(probe),
      symptom(std::move(symptom)), limits(limits) {
  accept(OwnedOp(module->clone()));
}

void Reducer::accept(OwnedOp module) {
  best = std::move(module);
  size = ProgramSize::of(best.get());
  observed.reset();
}

const Observations &Reducer::observations() {
  if (!observed)
    observed = probe.observe(best.get(), passes);
  return *observed;
}

const ObservedValues &Reducer::observedIn(size_t sample) {
  return observations()[std::min(sample, observations().size() - 1)];
}

static bool isValid(Operation *module) {
  std::vector<Diagnostic> ignored;
  DiagnosticCapture capture(module->context(), ignored);
  return succeeded(verify(module));
}

bool Reducer::keepsSymptom(Operation *module, const Pipeline &pipeline) {
  if (isCancelled() || !isValid(module))
    return false;
  std::string text = pipeline.str();
  llvm::raw_string_ostream os(text);
  print(module, os, {.genericForm = true, .elideResourcesLimit = 0});
  // The map reserves the two highest keys.
  auto [verdict, isNew] = verdicts.try_emplace(llvm::xxh3_64bits(text) >> 1);
  if (isNew) {
    ++trials;
    if (progress)
      progress(activity);
    verdict->second = probe.symptom(module, pipeline, limits) == symptom;
  }
  return verdict->second;
}

std::vector<Reducer::Place> Reducer::placesOf(const Edit &edit, size_t sample) {
  ModuleFacts facts(best.get());
  if (edit.usesObservations)
    facts.observed = observedIn(sample);
  std::vector<Place> places;
  for (auto [index, op] : llvm::enumerate(opsInOrder(best.get())))
    for (unsigned place : llvm::seq(edit.countPlaces(op, facts)))
      places.emplace_back(index, place);
  return places;
}

OwnedOp Reducer::edited(const Edit &edit, size_t sample,
                        ArrayRef<Place> places) {
  IRMapping mapping;
  OwnedOp copy(best->clone(mapping));
  ModuleFacts facts(copy.get());
  if (edit.usesObservations)
    for (auto [value, attribute] : observedIn(sample))
      facts.observed[mapping.lookup(value)] = attribute;

  // One edit may erase the op of another, or leave it fewer places.
  std::vector<Operation *> ops = opsInOrder(copy.get());
  std::vector<std::pair<Handle<Operation *>, unsigned>> targets;
  for (auto [index, place] : llvm::reverse(places))
    targets.emplace_back(Handle<Operation *>(ops[index]), place);
  for (auto [handle, place] : targets)
    if (Operation *op = handle.get(); op && place < edit.countPlaces(op, facts))
      edit.apply(op, place, facts);
  return copy;
}

void Reducer::sweep(const Edit &edit, size_t sample) {
  activity = edit.activity;
  std::vector<Place> places = placesOf(edit, sample);
  for (size_t chunk = llvm::PowerOf2Ceil(places.size()); chunk != 0;
       chunk /= 2) {
    // From the end, so that users go before what they use.
    for (size_t end = places.size(); end != 0 && !isCancelled();) {
      size_t start = end - std::min(end, chunk);
      OwnedOp candidate =
          edited(edit, sample, ArrayRef(places).slice(start, end - start));
      if (ProgramSize::of(candidate.get()) < size &&
          keepsSymptom(candidate.get(), passes)) {
        accept(std::move(candidate));
        places = placesOf(edit, sample);
      }
      end = std::min(start, places.size());
    }
  }
}

void Reducer::sweep(const Edit &edit) {
  for (size_t sample = 0; !isCancelled(); ++sample) {
    sweep(edit, sample);
    if (!edit.usesObservations || sample + 1 >= observations().size())
      return;
  }
}

bool Reducer::trySlices(const Slices &slices) {
  auto works = [&](size_t first, size_t count) {
    return keepsSymptom(slices.assemble(first, count).get(), passes);
  };
  size_t first = 0, count = slices.size();
  if (count == 0 || !works(first, count))
    return false;
  while (count > 1) {
    size_t half = count / 2;
    if (works(first, half)) {
      count = half;
    } else {
      first += half;
      count -= half;
    }
  }
  OwnedOp candidate = slices.assemble(first, 1);
  if (ProgramSize::of(candidate.get()) >= size || !works(first, 1))
    return false;
  accept(std::move(candidate));
  return true;
}

void Reducer::trySlices() {
  if (best->name() != "builtin.module")
    return;
  activity = "cutting out ops";
  bool isClosed = probe.needsClosedMain();
  for (unsigned depth : {1, 2, 4, 8})
    for (bool usesConstants : {false, true})
      if (isCancelled() || trySlices(Slices(best.get(), observations(),
                                            {depth, usesConstants, isClosed})))
        return;
}

void Reducer::dropPasses() {
  activity = "dropping passes";
  for (size_t index = passes.steps.size(); index-- != 0;) {
    Pipeline shorter = passes;
    shorter.steps.erase(shorter.steps.begin() + index);
    if (keepsSymptom(best.get(), shorter))
      passes = std::move(shorter);
  }
}

/// A pass that only prepares the ground can be replaced by its result.
bool Reducer::applyLeadingPass() {
  if (passes.steps.size() < 2 || isCancelled())
    return false;
  activity = "applying passes";
  OwnedOp candidate(best->clone());
  std::vector<Diagnostic> ignored;
  DiagnosticCapture capture(best->context(), ignored);
  Pipeline rest = passes.slice(1, passes.steps.size() - 1);
  if (failed(PassManager(best->context(), registry)
                 .run(passes.steps.front(), candidate.get())) ||
      !keepsSymptom(candidate.get(), rest))
    return false;
  passes = std::move(rest);
  accept(std::move(candidate));
  return true;
}

void Reducer::shrinkProgram() {
  ProgramSize before;
  do {
    before = size;
    trySlices();
    dropPasses();
    for (ArrayRef<Edit> table :
         {symbolEdits(), opEdits(), controlEdits(), symbolEdits(),
          signatureEdits(), attributeEdits()})
      for (const Edit &edit : table)
        sweep(edit);
  } while (size < before);
}

void Reducer::run() {
  do
    shrinkProgram();
  while (applyLeadingPass());
}
