//===- EmitLLVMBlocks.cpp - The blocks of a function in LLVM IR text ------===//
//
// Block arguments become phis. A phi has one value for each predecessor, so a
// second edge from one block to another with arguments takes a detour through
// a block of its own. Blocks that cannot be reached are left out: their values
// need not obey dominance, and they cannot matter.
//
//===----------------------------------------------------------------------===//

#include "IR/Verify/DominatorTree.h"
#include "Target/LLVMIR/DebugLocations.h"
#include "Target/LLVMIR/EmitLLVMWriter.h"
#include "llvm/ADT/StringExtras.h"

namespace cairn::LLVM {
namespace {

class BodyWriter {
public:
  BodyWriter(Writer &writer, DebugLocations &locations, raw_ostream &os)
      : writer(writer), locations(locations), os(os) {}
  void write(Region &body);

private:
  struct Incoming {
    /// The label of the predecessor, or of the detour.
    StringRef from;
    ValueRange values;
  };
  struct BlockInfo {
    StringRef label;
    SmallVector<Incoming, 2> incoming;
    /// What the terminator jumps to for each successor.
    SmallVector<StringRef, 2> targets;
    Block *lastPredecessor = nullptr;
  };

  void nameValues(Block &block);
  void noteEdges(Block &block);
  void writePhis(Block &block);
  void writeBranch(Operation *op);
  void writeCases(SwitchOp op, ArrayRef<StringRef> targets);
  void writeLocation(Operation *op);
  void writeOp(Operation *op);

  Writer &writer;
  DebugLocations &locations;
  raw_ostream &os;
  ValueTexts values;
  /// The constants that are given a name instead of being written at each use.
  DenseMap<Operation *, StringRef> namedConstants;
  DenseMap<Block *, BlockInfo> blocks;
  unsigned numValues = 0;
};

} // namespace

static bool isBranch(Operation *op) {
  return isa<BrOp, CondBrOp, SwitchOp>(op);
}

void BodyWriter::nameValues(Block &block) {
  auto name = [&](Value value) {
    values[value] = writer.save("%v" + Twine(numValues++));
  };
  for (auto [index, argument] : llvm::enumerate(block.arguments())) {
    if (block.isEntry())
      values[argument] = writer.save("%arg" + Twine(index));
    else
      name(argument);
  }
  for (Operation &op : block) {
    writer.enter(&op);
    if (std::optional<std::string> text = spellConstantOp(writer, &op)) {
      // Repeating a long constant would make the output quadratic.
      constexpr size_t maxRepeatedBytes = 1024;
      Value result = op.result();
      values[result] = writer.save(*text);
      if (text->size() <= maxRepeatedBytes || !isa<ConstantOp>(op) ||
          result.hasOneUse() || !result.hasUses())
        continue;
      namedConstants[&op] = values[result];
    }
    for (Value result : op.results())
      name(result);
  }
}

void BodyWriter::noteEdges(Block &block) {
  Operation *branch = &block.back();
  if (!isBranch(branch))
    return;
  BlockInfo &source = blocks.find(&block)->second;
  ValueRange rest = branch->operands().drop_front(isa<BrOp>(branch) ? 0 : 1);
  for (unsigned i = 0; i != branch->numSuccessors(); ++i) {
    unsigned count = branch->successor(i)->numArguments();
    BlockInfo &dest = blocks.find(branch->successor(i))->second;
    StringRef from = source.label, target = dest.label;
    if (count != 0 && std::exchange(dest.lastPredecessor, &block) == &block)
      from = target = writer.save(source.label + "." + Twine(i));
    source.targets.push_back(target);
    dest.incoming.push_back({from, rest.take_front(count)});
    rest = rest.drop_front(count);
  }
}

void BodyWriter::writePhis(Block &block) {
  ArrayRef<Incoming> incoming = blocks[&block].incoming;
  writer.enter(block.parentOp());
  for (Value argument : block.arguments()) {
    os << "  " << values[argument] << " = phi " << writer.type(argument.type())
       << ' ';
    llvm::interleaveComma(incoming, os, [&](const Incoming &edge) {
      os << "[ " << values[edge.values[argument.index()]] << ", %" << edge.from
         << " ]";
    });
    os << '\n';
  }
}

void BodyWriter::writeCases(SwitchOp op, ArrayRef<StringRef> targets) {
  StringRef type = writer.type(op.value().type());
  os << "switch " << type << ' ' << values[op.value()] << ", label %"
     << targets[0] << " [\n";
  DenseSet<Attribute> seen;
  for (auto [index, target] : llvm::enumerate(targets.drop_front())) {
    Attribute label = op.caseValues().element(index);
    if (!seen.insert(label).second)
      writer.fail() << "it has two cases for " << label;
    os << "    " << type << ' ';
    ConstantWriter(writer, os).write(label, op.value().type());
    os << ", label %" << target << '\n';
  }
  os << "  ]";
}

void BodyWriter::writeLocation(Operation *op) {
  if (StringRef location = locations.locationOf(op); !location.empty())
    os << ", !dbg " << location;
}

void BodyWriter::writeBranch(Operation *op) {
  ArrayRef<StringRef> targets = blocks[op->block()].targets;
  if (isa<BrOp>(op))
    os << "br label %" << targets[0];
  else if (isa<CondBrOp>(op))
    os << "br i1 " << values[op->operand(0)] << ", label %" << targets[0]
       << ", label %" << targets[1];
  else
    writeCases(SwitchOp(op), targets);

  auto weights = op->attrOfType<DenseI32ArrayAttr>("branch_weights");
  if (weights && weights.size() == targets.size()) {
    std::string operands = "!\"branch_weights\"";
    for (int32_t weight : weights)
      operands += ", i32 " + std::to_string(weight);
    os << ", !prof " << writer.metadata(operands);
  }
  writeLocation(op);
  for (auto [index, target] : llvm::enumerate(targets))
    if (StringRef dest = blocks[op->successor(index)].label; dest != target)
      os << '\n' << target << ":\n  br label %" << dest;
}

void BodyWriter::writeOp(Operation *op) {
  StringRef constant;
  if (isa<ConstantOp, ZeroOp, UndefOp, PoisonOp, AddressOfOp>(op)) {
    constant = namedConstants.lookup(op);
    if (constant.empty())
      return;
  }
  writer.enter(op);
  if (DebugLocations::isRecord(op))
    return locations.writeRecord(op, values, os);
  os << "  ";
  if (op->numResults() != 0)
    os << values[op->result()] << " = ";
  if (!constant.empty()) {
    // LLVM has no plainer way to name a constant of any type.
    StringRef type = writer.type(op->result().type());
    os << "select i1 true, " << type << ' ' << constant << ", " << type
       << " poison";
  } else if (isBranch(op)) {
    writeBranch(op);
  } else {
    writeInstruction(writer, values, op, os);
    writeLocation(op);
  }
  os << '\n';
}

void BodyWriter::write(Region &body) {
  DominatorTree dominators(body);
  SmallVector<Block *> reachable;
  for (Block &block : body) {
    if (!dominators.isReachable(&block))
      continue;
    blocks[&block].label = writer.save("bb" + Twine(reachable.size()));
    reachable.push_back(&block);
    nameValues(block);
  }
  for (Block *block : reachable)
    noteEdges(*block);
  for (Block *block : reachable) {
    os << blocks[block].label << ":\n";
    if (!block->isEntry())
      writePhis(*block);
    for (Operation &op : *block)
      writeOp(&op);
  }
}

void writeBody(Writer &writer, DebugLocations &locations, FuncOp function,
               raw_ostream &os) {
  BodyWriter(writer, locations, os).write(function.body());
}

} // namespace cairn::LLVM
