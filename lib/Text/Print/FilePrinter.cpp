//===- FilePrinter.cpp - Prints ops, blocks and regions -------------------===//

#include "Text/Print/FilePrinter.h"
#include "IR/Builtin/Interner.h"
#include "IR/Core/Lookahead.h"
#include "IR/Core/Parallel.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;

void FilePrinter::nameValuesFor(Operation *op) {
  SmallVector<Region *> enclosing;
  Operation *root = op;
  while (root->parentOp() &&
         !(flags().localScope && root->hasTrait(Trait::IsolatedFromAbove))) {
    enclosing.push_back(root->parentRegion());
    root = root->parentOp();
  }
  names.nameRoot(root);
  if (names.areUnique())
    return names.nameInside(root);

  for (Region *region : llvm::reverse(enclosing))
    names.enter(*region);
  if (op != root || op->numRegions() != 1 || !op->region().hasOneBlock())
    return names.nameInside(op);
  names.enter(op->region());
  outermostBlock = &op->region().front();
}

/// Asks the context, which costs no walk. The location that the parser gives to
/// a file's module does not count, since only debug info shows it.
static bool mayNeedAliases(Operation *op) {
  return op->context().interner().numWithLateText() >
         (op->location().attr() ? 1 : 0);
}

void FilePrinter::write(Operation *op, raw_ostream &os) {
  if (!flags().debugInfo && !mayNeedAliases(op))
    allowEarlyOutput(os);
  nameValuesFor(op);
  printOperation(op);
  if (op->block() || flags().localScope)
    return writeText(os);
  print('\n');
  writeFile(os);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

LLVM_ATTRIBUTE_NOINLINE void FilePrinter::printNameSlowly(Value value) {
  if (!value)
    return print("<<no value>>");
  const ValueName &name = names[value];
  print(name.size != 0 ? name.text() : "<<value from elsewhere>>");
}

LLVM_ATTRIBUTE_NOINLINE void FilePrinter::printResultNames(Operation *op) {
  // The members of a group are `%name#0` and so on; it is defined as `%name:2`.
  for (unsigned start = 0, end = 0; start != op->numResults(); start = end) {
    StringRef stem = names[op->result(start)].text().split('#').first;
    end = start + 1;
    while (end != op->numResults() &&
           names[op->result(end)].text().split('#').first == stem)
      ++end;
    if (start != 0)
      print(", ");
    print(stem);
    if (end - start > 1)
      *this << ':' << end - start;
  }
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void FilePrinter::printOperation(Operation *op) {
  if (LLVM_UNLIKELY(markedOps)) {
    markedOps->push_back(op);
    print(opMarker);
  }
  noteLocation(op->location(), /*canFollowBody=*/true);
  if (op->numResults() != 0) {
    if (op->numResults() == 1)
      printName(op->result());
    else
      printResultNames(op);
    print(" = ");
  }
  printOrReuseSyntax(op);
  printOptionalLocation(op->location());
}

static StringRef customNameOf(const OpDef &def, StringRef defaultDialect) {
  if (defaultDialect.empty() || def.dialect->name != defaultDialect)
    return def.name;
  StringRef mnemonic =
      StringRef(def.name).drop_front(defaultDialect.size() + 1);
  return mnemonic.contains('.') ? StringRef(def.name) : mnemonic;
}

void FilePrinter::printGenericFormInstead(Operation *op) {
  // The name was printed in one piece, so it lies just before the cursor.
  advanceTo(reserve(0) -
            customNameOf(*op->definition(), defaultDialect).size());
  printGenericForm(op);
}

void FilePrinter::printNameAndSyntax(Operation *op) {
  const OpDef *def = flags().genericForm ? nullptr : op->definition();
  if (def && (def->format || def->print)) {
    print(customNameOf(*def, defaultDialect));
    if (def->format)
      printWithFormat(*this, op);
    else
      def->print.function(*this, op);
  } else {
    printGenericForm(op);
  }
}

static AttrEntries sortedSlots(Operation *op) {
  AttrEntries entries;
  if (const OpDef *def = op->definition())
    for (auto [attr, value] : llvm::zip(def->attributes, op->slots()))
      if (value)
        entries.emplace_back(attr.name, value);
  if (entries.size() > 1)
    llvm::sort(entries, llvm::less_first());
  return entries;
}

void FilePrinter::printGenericSignature(Operation *op) {
  print(" : ");
  if (!llvm::is_contained(op->operands(), Value()))
    return printFunctionalType(op);
  print('(');
  printCommaSeparated(op->operands(), [&](Value operand) {
    if (operand)
      print(operand.type());
    else
      print("<<no type>>");
  });
  print(')');
  printArrowTypeList(op->resultTypes());
}

void FilePrinter::printGenericForm(Operation *op) {
  printString(op->name());
  *this << '(' << op->operands() << ')';
  if (op->numSuccessors() != 0) {
    print('[');
    printCommaSeparated(op->successorEdges(),
                        [&](const BlockOperand &edge) { print(edge.get()); });
    print(']');
  }

  // Aliases are met in the regions, then the types, then the attributes.
  AttrEntries attrs = sortedSlots(op);
  setNotesWhatItPrints(false);
  if (Attribute properties = op->opaqueProperties()) {
    *this << " <" << properties << '>';
  } else if (!attrs.empty()) {
    print(" <");
    printAttrEntries(*this, attrs);
    print('>');
  }
  setNotesWhatItPrints(true);

  if (op->numRegions() != 0) {
    print(" (");
    for (Region &region : op->regions()) {
      if (&region != op->regions().begin())
        print(", ");
      printRegionImpl(region, /*printEntryBlockArgs=*/true,
                      /*printBlockTerminators=*/true, /*printEmptyBlock=*/true);
    }
    print(')');
  }

  setNotesWhatItPrints(false);
  printOptionalAttrDict(op->discardableAttrs());
  setNotesWhatItPrints(true);
  printGenericSignature(op);
  if (op->discardableDict())
    mergeDiscardableAttrs(op, attrs);
  for (const auto &entry : attrs)
    note(entry.second);
}

//===----------------------------------------------------------------------===//
// Regions and blocks
//===----------------------------------------------------------------------===//

void FilePrinter::printRegionImpl(Region &region, bool printEntryBlockArgs,
                                  bool printBlockTerminators,
                                  bool printEmptyBlock) {
  if (flags().skipRegions)
    return print("{...}");
  const OpDef *owner = region.parentOp()->definition();
  llvm::SaveAndRestore outerDialect(
      defaultDialect, owner ? owner->defaultDialect : StringRef());

  print("{\n");
  for (Block &block : region) {
    bool isEntry = block.isEntry();
    if (!isEntry || (printEntryBlockArgs && block.numArguments() != 0) ||
        (printEmptyBlock && block.empty()))
      printBlockHeader(block);

    Operation *last = block.backOrNull();
    bool omitsLast = isEntry && !printBlockTerminators && last &&
                     last->hasTrait(Trait::Terminator);
    increaseIndent();
    if (&block == outermostBlock)
      printOutermostOps(block.frontOrNull(), omitsLast ? last : nullptr);
    else
      printOps(block.frontOrNull(), omitsLast ? last : nullptr);
    decreaseIndent();
  }
  printSpaces(indent);
  print('}');
}

void FilePrinter::printBlockHeader(Block &block) {
  printSpaces(indent);
  print(&block);
  if (block.numArguments() != 0) {
    print('(');
    printCommaSeparated(block.arguments(),
                        [&](Value argument) { printRegionArgument(argument); });
    print(')');
  }
  print(':');
  printPredecessors(block);
  print('\n');
}

void FilePrinter::printPredecessors(Block &block) {
  SmallVector<std::pair<unsigned, Block *>, 4> predecessors;
  for (BlockOperand &edge : block.uses())
    if (Block *source = edge.owner()->block())
      predecessors.emplace_back(names.numberOf(source).value_or(UINT_MAX),
                                source);
  if (predecessors.empty()) {
    if (!block.isEntry())
      print("  // no predecessors");
    return;
  }
  if (predecessors.size() == 1) {
    print("  // pred: ");
  } else {
    llvm::sort(predecessors, llvm::less_first());
    *this << "  // " << predecessors.size() << " preds: ";
  }
  printCommaSeparated(predecessors,
                      [&](const auto &entry) { print(entry.second); });
}

void FilePrinter::printOps(Operation *first, Operation *end) {
  Lookahead lookahead;
  for (Operation *op = first; op != end; op = op->next()) {
    lookahead.step(op);
    printSpaces(indent);
    printOperation(op);
    print('\n');
    writeEarly();
  }
}

void FilePrinter::nameAndPrintOps(Operation *first, Operation *end) {
  bool nothingInScope = names.empty();
  for (Operation *op = first; op != end; op = op->next()) {
    names.nameInside(op);
    printOps(op, op->next());
    if (nothingInScope)
      names.forgetAll();
  }
}

void FilePrinter::printOutermostOps(Operation *first, Operation *end) {
  // Another printer would not know the names that are in scope here.
  if (!names.empty() || markedOps || first == end || first->next() == end ||
      !wouldRunInParallel(context(), /*count=*/2))
    return nameAndPrintOps(first, end);

  size_t numOps = 0;
  for (Operation *op = first; op != end; op = op->next())
    ++numOps;
  // Enough runs of ops to even out the load, and few enough to cost nothing.
  constexpr size_t maxRuns = 64;
  size_t runLength = llvm::divideCeil(numOps, maxRuns);
  SmallVector<Operation *> starts;
  size_t position = 0;
  for (Operation *op = first; op != end; op = op->next())
    if (position++ % runLength == 0)
      starts.push_back(op);
  SmallVector<std::unique_ptr<FilePrinter>> runs(starts.size());
  starts.push_back(end);

  (void)parallelFor(context(), runs.size(), [&](size_t index) {
    runs[index] = std::make_unique<FilePrinter>(context(), flags());
    runs[index]->indent = indent;
    runs[index]->defaultDialect = defaultDialect;
    runs[index]->nameAndPrintOps(starts[index], starts[index + 1]);
    return success();
  });
  for (const std::unique_ptr<FilePrinter> &run : runs)
    append(*run);
}
