//===- Stencils.cpp - Prints an op from an earlier one like it ------------===//
//
// Ops of one signature print the same, but for the names of their operands and
// successors. So the names are cut out of the text of one such op, and the
// others only fill in their own.
//
//===----------------------------------------------------------------------===//

#include "IR/Core/Signature.h"
#include "Text/Print/FilePrinter.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

/// Formats and the generic form show nothing but the signature and the names.
/// A hook could show anything, unless its op says otherwise.
static bool isPrintedFromSignature(const Operation *op) {
  const OpDef *def = op->definition();
  return op->numRegions() == 0 &&
         (!def || !def->print || op->hasTrait(Trait::SelfContained));
}

void FilePrinter::printOrReuseSyntax(Operation *op) {
  MemoKey::Storage storage;
  MemoKey key(storage);
  key.add(defaultDialect.data());
  if (!isPrintedFromSignature(op) || !addSignature(key, op))
    return printNameAndSyntax(op);
  const Stencil *stencil = stencils.find(key);
  if (!stencil)
    return printAndCutStencil(op, key);
  if (stencil->text.empty())
    return printNameAndSyntax(op);

  const char *text = stencil->text.data();
  for (Stencil::Gap gap : stencil->gaps) {
    printPadded(text, gap.textBefore);
    text += gap.textBefore;
    if (gap.isSuccessor)
      print(op->successor(gap.index));
    else
      printName(op->operand(gap.index));
  }
  printPadded(text, stencil->text.end() - padding - text);
}

/// Otherwise a name would not tell which of them it stands for.
static bool hasDistinctOperandsAndSuccessors(const Operation *op) {
  llvm::SmallPtrSet<const void *, 16> seen;
  return llvm::all_of(op->operands(),
                      [&](Value value) {
                        return seen.insert(value.opaquePointer()).second;
                      }) &&
         llvm::all_of(op->successorEdges(), [&](const BlockOperand &edge) {
           return edge.get() && seen.insert(edge.get()).second;
         });
}

LLVM_ATTRIBUTE_NOINLINE
void FilePrinter::printAndCutStencil(Operation *op, MemoKey signature) {
  Mark start = mark();
  printNameAndSyntax(op);
  if (!stencils.noteMiss(signature.hash()) ||
      !hasDistinctOperandsAndSuccessors(op))
    return;
  // Text that only happens to cross into a new chunk can be cut another time.
  if (start.limit != mark().limit)
    return;
  Stencil stencil;
  std::optional<StringRef> text = plainTextSince(start);
  if (!text || !cutStencil(op, *text, stencil))
    stencil = {};
  stencils.insert(signature, std::move(stencil));
}

/// Fails unless each operand and successor is named exactly once, and nothing
/// else looks like a name, as text in a string may.
bool FilePrinter::cutStencil(Operation *op, StringRef text, Stencil &stencil) {
  // A line break brings in the indentation, and bulk data is not worth a copy.
  constexpr size_t maxSize = 1024;
  if (text.size() > maxSize || op->numSuccessors() > maxSize ||
      text.contains('\n'))
    return false;

  SmallVector<std::string> unseen;
  for (Value operand : op->operands())
    unseen.push_back(names[operand].text().str());
  for (const BlockOperand &edge : op->successorEdges())
    if (std::optional<unsigned> number = names.numberOf(edge.get()))
      unseen.push_back("^bb" + llvm::utostr(*number));
  if (unseen.size() != op->numOperands() + op->numSuccessors())
    return false;

  for (size_t start = 0;
       (start = text.find_first_of("%^")) != StringRef::npos;) {
    size_t end = start + 1;
    while (end != text.size() &&
           (llvm::isAlnum(text[end]) || StringRef("_-.$#").contains(text[end])))
      ++end;
    size_t index = llvm::find(unseen, text.slice(start, end)) - unseen.begin();
    if (index == unseen.size())
      return false;
    unseen[index].clear();
    bool isSuccessor = index >= op->numOperands();
    stencil.gaps.push_back(
        {uint32_t(start),
         uint16_t(isSuccessor ? index - op->numOperands() : index),
         isSuccessor});
    llvm::append_range(stencil.text, text.take_front(start));
    text = text.drop_front(end);
  }
  llvm::append_range(stencil.text, text);
  stencil.text.append(padding, ' ');
  return stencil.gaps.size() == unseen.size();
}
