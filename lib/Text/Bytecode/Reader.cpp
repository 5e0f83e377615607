//===- Reader.cpp - Reads the sections and the ops of a file --------------===//

#include "Support/InputFile.h"
#include "Support/Limits.h"
#include "Support/SourceManager.h"
#include "Text/Bytecode/Tables.h"
#include "cairn/IR/Context.h"
#include "cairn/Text/Bytecode.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using namespace cairn::bytecode;

namespace {

class FileReader {
public:
  explicit FileReader(Input &file)
      : file(file), context(file.context), tables(file),
        placeholders(Block::create(context)), allowance(file.bytes.size()) {}
  FileReader(const FileReader &) = delete;
  FileReader &operator=(const FileReader &) = delete;
  ~FileReader() { placeholders->erase(); }

  void read(Block &body);

private:
  struct OpName {
    StringRef dialect, mnemonic;
    /// Whether the writer knew the op, and so wrote its properties in the op's
    /// own way.
    bool wasRegistered;
    const OpKind *kind = nullptr;
    SmallVector<unsigned, 0> propertyOrder = {};
  };
  /// The region that is being read.
  struct Scope {
    ArrayRef<Block *> blocks;
    size_t nextValue = 0, endOfValues = 0;
  };

  void readDialects(Cursor in);
  const OpKind *resolve(Cursor &in, OpName &name);
  Attribute readSegmentSizes(Cursor &in, size_t numGroups);
  void readProperties(Cursor in, const OpName &name, OperationState &state);
  void readAttrs(Cursor &in, OperationState &state);
  uint64_t reserve(Cursor &in, uint64_t count);
  Value readOperand(Cursor &in);
  size_t claimValues(Cursor &in, size_t count);
  void define(size_t first, ValueRange defined);
  void readRegions(Cursor &in, OperationState &state);
  void readRegion(Cursor &in, Region &region);
  void readBlock(Cursor &in, Block &block);
  void readOp(Cursor &in, Block &block);

  Input &file;
  Context &context;
  Tables tables;
  std::vector<OpName> names;
  std::vector<Cursor> properties;
  /// By number, within the nearest isolated region. One that is used before its
  /// definition is an argument of `placeholders` meanwhile.
  std::vector<Value> values;
  Block *placeholders;
  Scope scope;
  unsigned depth = 0;
  /// Each region, block and value takes a byte of the file, so there are no
  /// more than this still to come.
  uint64_t allowance;
};

} // namespace

//===----------------------------------------------------------------------===//
// Names and attributes of ops
//===----------------------------------------------------------------------===//

void FileReader::readDialects(Cursor in) {
  for (uint64_t count = in.count(); count != 0; --count) {
    auto [name, hasVersion] = file.version >= DialectVersions
                                  ? in.numberAndFlag()
                                  : std::pair(in.number(), false);
    tables.dialects.push_back(tables.string(in, name));
    if (hasVersion)
      in.section();
  }
  if (file.version >= ElidedLocations)
    in.number();
  while (!in.atEnd()) {
    StringRef dialect = tables.dialect(in);
    for (uint64_t count = in.count(); count != 0; --count) {
      auto [name, wasRegistered] = file.version >= Version::Properties
                                       ? in.numberAndFlag()
                                       : std::pair(in.number(), false);
      names.push_back({dialect, tables.string(in, name), wasRegistered});
    }
  }
}

const OpKind *FileReader::resolve(Cursor &in, OpName &name) {
  if (name.kind)
    return name.kind;
  std::string full = name.mnemonic.empty()
                         ? name.dialect.str()
                         : (name.dialect + "." + name.mnemonic).str();
  auto [prefix, mnemonic] = StringRef(full).split('.');
  const DialectDef *dialect =
      mnemonic.empty() ? nullptr : context.findDialect(prefix);
  if (const OpDef *def = context.findOp(full))
    name.propertyOrder = SmallVector<unsigned, 0>(
        propertyOrder(context.opKind(*def), file.version));
  else if (full.empty() || StringRef(full).contains('\0') ||
           (dialect && !dialect->isPartial))
    (void)in.fail("unknown op '" + full + "'");
  else if (!context.allowsUnregisteredDialects())
    (void)in.fail("unknown op '" + full +
                  "': to pass it through, use --allow-unregistered-dialect");
  return name.kind = file.hasFailed ? nullptr : &context.opKind(full);
}

/// Either all sizes up to the last that is not zero, or those that are not
/// zero, each with its index in its low bits.
Attribute FileReader::readSegmentSizes(Cursor &in, size_t numGroups) {
  SmallVector<int32_t, 8> sizes(numGroups);
  auto [count, isSparse] = in.numberAndFlag();
  uint64_t indexBits = isSparse && count != 0 ? in.number() % 64 : 0;
  for (uint64_t next = 0; next != count && !file.hasFailed; ++next) {
    uint64_t both = in.number();
    if (int32_t *size = in.entry(
            sizes,
            isSparse ? both & llvm::maskTrailingOnes<uint64_t>(indexBits)
                     : next,
            "operand group"))
      *size = int32_t(both >> indexBits);
  }
  return DenseI32ArrayAttr::get(context, sizes);
}

void FileReader::readProperties(Cursor in, const OpName &name,
                                OperationState &state) {
  const OpDef *def = state.kind->definition();
  if (!def && name.wasRegistered)
    return (void)in.fail(
        "the properties of '" + state.kind->name() +
        "' are in an encoding that only the dialect '" + name.dialect +
        "' can read; write the file with --emit-bytecode-version=4, or as text "
        "with --mlir-print-op-generic");
  if (!def) {
    state.slots[0] = tables.attr(in);
    return;
  }
  if (!name.wasRegistered) {
    auto all = tables.attr<DictionaryAttr>(in);
    for (NamedAttribute entry :
         all ? all.entries() : ArrayRef<NamedAttribute>())
      state.setAttr(entry.name.value(), entry.value);
    return;
  }
  PropertyLayout layout = propertyLayoutOf(*state.kind);
  for (unsigned slot : name.propertyOrder) {
    switch (encodingOf(def->attributes[slot], layout, file.version)) {
    case SlotEncoding::Number:
      state.slots[slot] = IntegerAttr::getI32(context, int32_t(in.number()));
      break;
    case SlotEncoding::Flag:
      state.slots[slot] = in.byte() != 0 ? UnitAttr::get(context)
                                         : state.kind->slotDefaults()[slot];
      break;
    case SlotEncoding::SegmentSizes:
      state.slots[slot] = readSegmentSizes(in, def->operands.size());
      break;
    case SlotEncoding::Required:
      state.slots[slot] = tables.attr(in);
      break;
    case SlotEncoding::Optional:
      if (auto [index, isPresent] = in.numberAndFlag(); isPresent)
        state.slots[slot] = tables.attr(in, index);
      break;
    }
  }
  if (!in.atEnd())
    (void)in.fail("'" + def->name + "' has more properties than are known");
}

void FileReader::readAttrs(Cursor &in, OperationState &state) {
  auto all = tables.attr<DictionaryAttr>(in);
  for (NamedAttribute entry :
       all ? all.entries() : ArrayRef<NamedAttribute>()) {
    if (std::optional<unsigned> slot =
            state.kind->isRegistered()
                ? state.kind->findSlot(entry.name.value())
                : std::nullopt)
      state.slots[*slot] = entry.value;
    else
      state.discardableAttrs.push_back(entry);
  }
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

uint64_t FileReader::reserve(Cursor &in, uint64_t count) {
  if (count > allowance)
    (void)in.fail("a count is larger than the file");
  if (file.hasFailed)
    return 0;
  allowance -= count;
  return count;
}

Value FileReader::readOperand(Cursor &in) {
  Value *value = in.entry(values, in.number(), "value");
  if (value && !*value &&
      placeholders->numArguments() == limits::maxValuesPerList)
    (void)in.fail("too many values are used before they are defined");
  else if (value && !*value)
    *value = placeholders->addArgument(NoneType::get(context), Location());
  return value ? *value : Value();
}

size_t FileReader::claimValues(Cursor &in, size_t count) {
  if (count > scope.endOfValues - scope.nextValue ||
      count > limits::maxValuesPerList)
    (void)in.fail("a region defines more values than it says");
  return file.hasFailed
             ? 0
             : std::exchange(scope.nextValue, scope.nextValue + count);
}

void FileReader::define(size_t first, ValueRange defined) {
  for (Value value : defined)
    if (Value placeholder = std::exchange(values[first++], value))
      placeholder.replaceAllUsesWith(value);
}

/// We keep no order among the uses of a value.
static void skipUseListOrders(Cursor &in, size_t numValues) {
  for (uint64_t count = numValues > 1 ? in.count() : 1; count != 0; --count) {
    if (numValues > 1)
      in.number();
    for (uint64_t size = in.checkCount(in.numberAndFlag().first); size != 0;
         --size)
      in.number();
  }
}

//===----------------------------------------------------------------------===//
// Ops, blocks and regions
//===----------------------------------------------------------------------===//

void FileReader::readRegion(Cursor &in, Region &region) {
  SmallVector<Block *> blocks(reserve(in, in.number()));
  if (blocks.empty())
    return;
  for (Block *&block : blocks)
    block = region.addBlock();
  size_t first = values.size();
  values.resize(first + reserve(in, in.number()));
  llvm::SaveAndRestore outer(scope, {blocks, first, values.size()});
  for (Block *block : blocks)
    readBlock(in, *block);
  if (scope.nextValue != scope.endOfValues)
    (void)in.fail("a region defines fewer values than it says");
  values.resize(first);
}

void FileReader::readRegions(Cursor &in, OperationState &state) {
  auto [count, isIsolated] = in.numberAndFlag();
  llvm::SaveAndRestore deeper(depth, depth + 1);
  if (depth > limits::maxNestingDepth || count > limits::maxRegionsPerOp)
    return (void)in.fail(
        "its regions are beyond the limits on depth and number");
  std::optional<Cursor> section;
  if (isIsolated && count != 0 && file.version >= NestedSections)
    section = in.section().second;
  std::vector<Value> outer;
  if (isIsolated)
    outer.swap(values);
  for (count = reserve(in, count); count != 0 && !file.hasFailed; --count)
    readRegion(section ? *section : in, state.addRegion());
  if (isIsolated)
    outer.swap(values);
}

void FileReader::readOp(Cursor &in, Block &block) {
  OpName *name = in.entry(names, in.number(), "op name");
  const OpKind *kind = name ? resolve(in, *name) : nullptr;
  uint8_t parts = in.byte();
  auto location = tables.attr<LocationAttr>(in);
  if (file.hasFailed)
    return;
  OperationState state(*kind, location);
  state.addsMissingRegions = false;
  if (parts & HasAttrs)
    readAttrs(in, state);
  if (const Cursor *own =
          parts & HasProperties
              ? in.entry(properties, in.number(), "list of properties")
              : nullptr)
    readProperties(*own, *name, state);
  for (uint64_t count = parts & HasResults ? in.count() : 0; count != 0;
       --count)
    state.types.push_back(tables.type(in));
  for (uint64_t count = parts & HasOperands ? in.count() : 0; count != 0;
       --count)
    state.operands.push_back(readOperand(in));
  for (uint64_t count = parts & HasSuccessors ? in.count() : 0; count != 0;
       --count)
    if (Block *const *successor = in.entry(scope.blocks, in.number(), "block"))
      state.successors.push_back(*successor);
  if (parts & HasUseListOrders)
    skipUseListOrders(in, state.types.size());
  size_t firstResult = claimValues(in, state.types.size());
  if (parts & HasRegions)
    readRegions(in, state);
  if (file.hasFailed)
    return;
  Operation *op = Operation::create(state);
  op->moveTo(block);
  define(firstResult, op->results());
}

void FileReader::readBlock(Cursor &in, Block &block) {
  auto [numOps, hasArguments] = in.numberAndFlag();
  uint64_t numArguments = hasArguments ? in.count() : 0;
  size_t first = claimValues(in, numArguments);
  for (; numArguments != 0 && !file.hasFailed; --numArguments) {
    auto [index, hasLocation] = file.version >= ElidedLocations
                                    ? in.numberAndFlag()
                                    : std::pair(in.number(), true);
    Type type = tables.type(in, index);
    Location location =
        hasLocation ? tables.attr<LocationAttr>(in) : LocationAttr();
    if (!file.hasFailed)
      define(first++, block.addArgument(type, location));
  }
  if (hasArguments && file.version >= UseListOrders && in.byte() != 0)
    skipUseListOrders(in, block.numArguments());
  for (; numOps != 0 && !file.hasFailed; --numOps)
    readOp(in, block);
}

void FileReader::read(Block &body) {
  Cursor in(file, file.bytes.drop_front(bytecodeMagic.size()));
  file.version = in.number();
  if (file.version > latestBytecodeVersion)
    return (void)in.fail("its version is " + Twine(file.version) +
                         ", and the latest that is known is " +
                         Twine(latestBytecodeVersion));
  // Skips the name of the producer.
  while (in.byte() != 0)
    continue;
  std::array<std::optional<Cursor>, numSections> sections;
  while (!in.atEnd()) {
    auto [id, data] = in.section();
    if (auto *section = in.entry(sections, id, "section");
        section && std::exchange(*section, data))
      (void)in.fail("it has section " + Twine(id) + " twice");
  }
  auto get = [&](Section id, bool isRequired = true) {
    if (!sections[unsigned(id)] && isRequired)
      (void)in.fail("it lacks section " + Twine(unsigned(id)));
    return sections[unsigned(id)].value_or(in.part(0));
  };
  tables.readStrings(get(Section::Strings));
  readDialects(get(Section::Dialects));
  tables.readNodeOffsets(get(Section::NodeOffsets), get(Section::Nodes));
  if (Cursor offsets = get(Section::ResourceOffsets, /*isRequired=*/false);
      !offsets.atEnd())
    tables.readResources(offsets, get(Section::Resources));
  if (Cursor all =
          get(Section::Properties, file.version >= Version::Properties);
      !all.atEnd())
    for (uint64_t count = all.count(); count != 0; --count)
      properties.push_back(all.part(all.number()));
  Cursor ops = get(Section::IR);
  if (!file.hasFailed)
    readBlock(ops, body);
}

LogicalResult bytecode::readFile(Context &context, unsigned buffer,
                                 Block &body) {
  SourceManager &sources = context.sources();
  Input file = {
      context,
      FileLoc::get(StringAttr::get(context, sources.name(buffer)), 0, 0),
      sources.text(buffer)};
  FileReader(file).read(body);
  return failure(file.hasFailed);
}
