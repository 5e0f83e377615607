//===- Explanation.cpp - The history of an op, in words -------------------===//

#include "Debug/History/Explanation.h"
#include "Support/SourceManager.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

/// One line can hold megabytes of weights.
static void printExcerpt(StringRef line, raw_ostream &os) {
  constexpr size_t maxLength = 160;
  line = line.trim();
  os << line.take_front(maxLength)
     << (line.size() > maxLength ? "...\n" : "\n");
}

Explainer::Explainer(Context &context, const History &history,
                     const Listing &output)
    : context(context), history(history), output(output) {
  StringRef(output.text).split(outputLines, '\n');
}

/// Zero if it has none.
unsigned Explainer::inputLine(OpNumber op) const {
  FileLoc place = history.ops[op].input.findFileLoc(context);
  return place ? place.line() : 0;
}

void Explainer::printOp(OpNumber op, raw_ostream &os) const {
  os << history.ops[op].name;
  if (unsigned line = inputLine(op))
    os << " (line " << line << ")";
  else
    os << " (op " << op << ")";
}

void Explainer::printInputLines(ArrayRef<OpNumber> ops, raw_ostream &os) const {
  unsigned previous = 0;
  for (OpNumber op : ops) {
    Location input = history.ops[op].input;
    if (!input.isInBuffer() ||
        std::exchange(previous, inputLine(op)) == inputLine(op))
      continue;
    SourcePosition position =
        context.sources().resolve(input.buffer(), input.offset());
    os << "  " << position.file << ":" << position.line << ": ";
    printExcerpt(context.sources()
                     .text(input.buffer())
                     .drop_front(input.offset())
                     .take_until([](char c) { return c == '\n'; }),
                 os);
  }
}

void Explainer::printOutputLine(unsigned line, raw_ostream &os) const {
  os << "  output:" << line << ": ";
  printExcerpt(outputLines[line - 1], os);
}

void Explainer::printSteps(const Lineage &lineage, raw_ostream &os) const {
  auto isRelated = [&](OpNumber op) { return lineage.ops[op]; };
  auto printOps = [&](StringRef verb, ArrayRef<OpNumber> all) {
    auto ops = llvm::filter_to_vector(all, isRelated);
    if (ops.empty())
      return;
    os << "    " << verb << " ";
    llvm::interleaveComma(ops, os, [&](OpNumber op) { printOp(op, os); });
    os << "\n";
  };

  os << (lineage.steps.empty() ? "No rewrite touched it.\n" : "Rewrites:\n");
  for (const HistoryStep *step : lineage.steps) {
    os << "  " << step->rewrite.pass << ": " << step->rewrite.name;
    if (step->rewrite.number != 0)
      os << " (#" << step->rewrite.number << ")";
    os << "\n";
    printOps("created", step->created);
    printOps("changed", step->changed);
    printOps("moved", step->moved);
    for (Descent pair : step->replaced) {
      if (!isRelated(pair.from))
        continue;
      os << "    replaced ";
      printOp(pair.from, os);
      os << " by a value of ";
      printOp(pair.to, os);
      os << "\n";
    }
    printOps("erased", step->erased);
  }
}

void Explainer::printAncestry(ArrayRef<OpNumber> ops, raw_ostream &os) const {
  Lineage lineage = history.ancestry(ops);
  printSteps(lineage, os);
  os << "It comes from:\n";
  printInputLines(llvm::to_vector_of<OpNumber>(lineage.ops.set_bits()), os);
}

LogicalResult Explainer::explainOutputLine(unsigned line,
                                           raw_ostream &os) const {
  SmallVector<OpNumber> ops;
  for (auto [start, op] : output.opsByLine)
    if (start == line)
      ops.push_back(op);
  if (ops.empty())
    return failure();
  os << "History of:\n";
  printOutputLine(line, os);
  printAncestry(ops, os);
  return success();
}

LogicalResult Explainer::explainInputLine(unsigned line,
                                          raw_ostream &os) const {
  SmallVector<OpNumber> ops;
  for (OpNumber op = history.isRootImplicit; op != history.ops.size(); ++op)
    if (history.ops[op].input.isInBuffer() && inputLine(op) == line)
      ops.push_back(op);
  if (ops.empty())
    return failure();

  os << "Future of:\n";
  printInputLines(ops, os);
  Lineage lineage = history.progeny(ops);
  printSteps(lineage, os);
  auto survivors = llvm::filter_to_vector(
      output.opsByLine, [&](auto entry) { return lineage.ops[entry.second]; });
  os << (survivors.empty() ? "Nothing of it is in the output.\n"
                           : "It became:\n");
  for (auto [start, op] : survivors)
    printOutputLine(start, os);
  return success();
}
