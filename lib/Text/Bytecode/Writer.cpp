//===- Writer.cpp - Writes the sections and the ops of a file -------------===//
//
// Inherent attributes go into the op's dictionary, from which every reader
// takes them. That does not depend on how the reader's own definition of the op
// orders its properties.
//
//===----------------------------------------------------------------------===//

#include "Support/InputFile.h"
#include "Text/Bytecode/TableWriter.h"
#include "cairn/IR/SideTable.h"
#include "cairn/Text/Bytecode.h"

using namespace cairn;
using namespace cairn::bytecode;

/// The dialects of `mlir-opt` 22 that we lack. It would expect
/// their properties in each op's own encoding.
static constexpr StringRef dialectsOfUpstream[] = {
    "acc",   "amdgpu", "amx",       "arm_neon", "arm_sme",    "arm_sve",
    "async", "emitc",  "gpu",       "irdl",     "ml_program", "mpi",
    "nvgpu", "nvvm",   "omp",       "pdl",      "pdl_interp", "ptr",
    "quant", "rocdl",  "shape",     "shard",    "smt",        "sparse_tensor",
    "spirv", "tosa",   "transform", "wasmssa",  "x86vector",  "xegpu",
    "xevm"};

static bool isOfUpstream(const OpKind &kind) {
  return kind.context().findDialect(kind.dialectName()) ||
         llvm::is_contained(dialectsOfUpstream, kind.dialectName());
}

namespace {

class FileEncoder {
public:
  FileEncoder(Context &context, unsigned version)
      : context(context), version(version), tables(context) {}
  LogicalResult write(Operation *root, raw_ostream &os);

private:
  unsigned indexOf(Location location) {
    return tables.attrs.of(location.toAttr(context));
  }
  void writeSlot(Operation *op, unsigned slot, Encoder &out);
  std::optional<unsigned>
  writeProperties(Operation *op, SmallVectorImpl<NamedAttribute> &attrs);
  void writeOp(Operation *op, Encoder &out);
  void writeBlock(Block &block, Encoder &out);
  void writeRegion(Region &region, Encoder &out);
  void writeDialects(Encoder &file);

  Context &context;
  unsigned version;
  TableWriter tables;
  Numbering<const OpKind *> kinds;
  Encoder properties;
  unsigned numProperties = 0;
  /// One more than the number, so that zero means none.
  SideTable<Value, unsigned> values;
  SideTable<Block *, unsigned> blocks;
  unsigned numValues = 0;
  bool hasFailed = false;
};

} // namespace

static uint64_t numberOfProperty(Attribute value) {
  auto number = dyn_cast<IntegerAttr>(value);
  return number ? number.zext() : 1;
}

static void writeSegmentSizes(ArrayRef<int32_t> sizes, Encoder &out) {
  out.numberAndFlag(sizes.size(), /*flag=*/false);
  for (int32_t size : sizes)
    out.number(size);
}

/// Writes one property in the op's own encoding.
void FileEncoder::writeSlot(Operation *op, unsigned slot, Encoder &out) {
  const AttrDef &attr = op->definition()->attributes[slot];
  Attribute value = op->slot(slot);
  switch (encodingOf(attr, propertyLayoutOf(op->kind()), version)) {
  case SlotEncoding::Number:
    return out.number(numberOfProperty(value));
  case SlotEncoding::Flag:
    return out.byte(numberOfProperty(value) != 0);
  case SlotEncoding::SegmentSizes:
    return writeSegmentSizes(cast<DenseI32ArrayAttr>(value).values(), out);
  case SlotEncoding::Required:
    return out.number(tables.attrs.of(value));
  case SlotEncoding::Optional:
    return out.numberAndFlag(value ? tables.attrs.of(value) : 0, bool(value));
  }
}

/// Appends to `attrs` what can go into the dictionary. Returns the index of the
/// rest, if there is any.
std::optional<unsigned>
FileEncoder::writeProperties(Operation *op,
                             SmallVectorImpl<NamedAttribute> &attrs) {
  Encoder own;
  if (const OpDef *def = op->definition()) {
    StringRef number = propertyLayoutOf(op->kind()).number;
    if (version < Version::Properties || number.empty()) {
      for (auto [attr, value] : llvm::zip_equal(def->attributes, op->slots()))
        if (value && !(attr.name == number && numberOfProperty(value) == 0))
          attrs.push_back({StringAttr::get(context, attr.name), value});
      return std::nullopt;
    }
    for (unsigned slot : propertyOrder(op->kind(), version))
      writeSlot(op, slot, own);
  } else if (!op->opaqueProperties()) {
    return std::nullopt;
  } else if (auto all = dyn_cast<DictionaryAttr>(op->opaqueProperties());
             all && isOfUpstream(op->kind()) &&
             llvm::none_of(all, [&](NamedAttribute entry) {
               return op->attr(entry.name.value());
             })) {
    llvm::append_range(attrs, all);
    return std::nullopt;
  } else {
    if (version < Version::Properties && !std::exchange(hasFailed, true))
      op->emitOpError()
          << "has properties, which bytecode holds only from version "
          << unsigned(Version::Properties) << " on";
    own.number(tables.attrs.of(op->opaqueProperties()));
  }
  properties.number(own.size());
  properties.append(own);
  return numProperties++;
}

void FileEncoder::writeOp(Operation *op, Encoder &out) {
  SmallVector<NamedAttribute, 8> attrs(op->discardableAttrs());
  std::optional<unsigned> ownProperties = writeProperties(op, attrs);
  out.number(kinds.of(&op->kind()));
  out.byte((attrs.empty() ? 0 : HasAttrs) |
           (ownProperties ? HasProperties : 0) |
           (op->numResults() ? HasResults : 0) |
           (op->numOperands() ? HasOperands : 0) |
           (op->numSuccessors() ? HasSuccessors : 0) |
           (op->numRegions() ? HasRegions : 0));
  out.number(indexOf(op->location()));
  if (!attrs.empty())
    out.number(tables.attrs.of(DictionaryAttr::get(context, attrs)));
  if (ownProperties)
    out.number(*ownProperties);
  auto writeList = [&](size_t count, auto &&list, auto indexOfEntry) {
    if (count != 0)
      out.number(count);
    for (auto &&entry : list)
      out.number(indexOfEntry(entry));
  };
  writeList(op->numResults(), op->resultTypes(),
            [&](Type type) { return tables.types.of(type); });
  writeList(op->numOperands(), op->operands(), [&](Value operand) {
    if (values.lookup(operand) == 0 && !std::exchange(hasFailed, true))
      op->emitOpError() << "uses a value from outside what is being written";
    return values.lookup(operand) - 1;
  });
  writeList(op->numSuccessors(), op->successorEdges(),
            [&](BlockOperand &edge) { return blocks.lookup(edge.get()); });
  if (op->numRegions() == 0)
    return;

  bool isIsolated = op->hasTrait(Trait::IsolatedFromAbove);
  out.numberAndFlag(op->numRegions(), isIsolated);
  unsigned outerValues = std::exchange(numValues, isIsolated ? 0 : numValues);
  Encoder section;
  bool isSection = isIsolated && version >= NestedSections;
  for (Region &region : op->regions())
    writeRegion(region, isSection ? section : out);
  if (isSection)
    out.section(Section::IR, section);
  numValues = outerValues;
}

void FileEncoder::writeBlock(Block &block, Encoder &out) {
  out.numberAndFlag(std::distance(block.begin(), block.end()),
                    block.numArguments() != 0);
  if (block.numArguments() != 0) {
    out.number(block.numArguments());
    for (Value argument : block.arguments()) {
      unsigned type = tables.types.of(argument.type());
      out.number(version >= ElidedLocations ? type << 1 | 1 : type);
      out.number(indexOf(argument.location()));
    }
    if (version >= UseListOrders)
      out.byte(0);
  }
  for (Operation &op : block)
    writeOp(&op, out);
}

void FileEncoder::writeRegion(Region &region, Encoder &out) {
  unsigned first = numValues, numBlocks = 0;
  for (Block &block : region) {
    blocks[&block] = numBlocks++;
    for (Value argument : block.arguments())
      values[argument] = ++numValues;
    for (Operation &op : block)
      for (Value result : op.results())
        values[result] = ++numValues;
  }
  out.number(numBlocks);
  if (numBlocks != 0)
    out.number(numValues - first);
  for (Block &block : region)
    writeBlock(block, out);
  numValues = first;
}

void FileEncoder::writeDialects(Encoder &file) {
  Encoder names, out;
  // Each name is a group of its own, so they can be in any order.
  for (const OpKind *kind : llvm::make_first_range(kinds.indices)) {
    auto [dialect, mnemonic] = kind->name().split('.');
    // A name that ends in its first dot keeps that dot.
    if (mnemonic.empty())
      dialect = kind->name();
    names.number(tables.dialects.of(dialect));
    names.number(1);
    unsigned name = tables.strings.of(mnemonic);
    names.number(version >= Version::Properties
                     ? name << 1 | kind->isRegistered()
                     : name);
  }
  out.number(tables.dialects.size());
  for (StringRef dialect : llvm::make_first_range(tables.dialects.indices))
    out.number(tables.strings.of(dialect)
               << (version >= DialectVersions ? 1 : 0));
  if (version >= ElidedLocations)
    out.number(kinds.size());
  out.append(names);
  file.section(Section::Dialects, out);
}

LogicalResult FileEncoder::write(Operation *root, raw_ostream &os) {
  if (root->numResults() != 0 || root->numSuccessors() != 0)
    return root->emitOpError() << "has results or successors, which the "
                                  "top-level op of bytecode cannot";
  Encoder file, ops;
  ops.numberAndFlag(1, false);
  writeOp(root, ops);
  file.bytes(bytecodeMagic);
  file.number(version);
  file.bytes("cairn");
  file.byte(0);
  writeDialects(file);
  if (hasFailed || failed(tables.writeNodes(file, root->location())))
    return failure();
  file.section(Section::IR, ops);
  tables.writeStrings(file);
  if (version >= Version::Properties) {
    Encoder all;
    all.number(numProperties);
    all.append(properties);
    file.section(Section::Properties, all);
  }
  file.writeTo(os);
  return success();
}

LogicalResult cairn::writeBytecode(Operation *op, raw_ostream &os,
                                   unsigned version) {
  return FileEncoder(op->context(), version).write(op, os);
}
