//===- TargetInfo.cpp - Reads the target that a module states -------------===//
//
// A triple and a dlti specification are both turned into the text of an LLVM
// data layout, so there is one format to interpret.
//
//===----------------------------------------------------------------------===//

#include "Dialect/LLVM/IR/TargetInfo.h"

#include "Dialect/DLTI/IR/Specification.h"
#include "cairn/IR/Attributes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/Triple.h"

using namespace cairn;

static constexpr StringLiteral tripleAttrName = "llvm.target_triple";
static constexpr StringLiteral layoutAttrName = "llvm.data_layout";

//===----------------------------------------------------------------------===//
// Data layouts
//===----------------------------------------------------------------------===//

TargetInfo::TargetInfo()
    : integers{{8, 1}, {16, 2}, {32, 4}, {64, 8}, {128, 16}},
      pointers{{0, 64, 8, 64}} {}

/// What a data layout means where it is silent. Floats and vectors that are not
/// listed are aligned to their size.
void TargetInfo::resetToLLVMDefaults() {
  integers = {{8, 1}, {16, 2}, {32, 4}, {64, 4}};
}

/// Returns false if `text`, one part of a data layout, is malformed.
bool TargetInfo::applySpecification(StringRef text) {
  if (text == "e" || text == "E") {
    bigEndian = text == "E";
    return true;
  }
  if (text.empty())
    return false;
  char letter = text.front();
  // Mangling, native widths and the like have no bearing on memory.
  if (!StringRef("ifvapA").contains(letter))
    return StringRef("mnsSFGP").contains(letter);

  text = text.drop_front();
  if (letter == 'p')
    text = text.ltrim("ue");
  SmallVector<unsigned, 5> numbers;
  for (StringRef part : llvm::split(text, ':')) {
    bool mayBeEmpty = numbers.empty() && (letter == 'p' || letter == 'a');
    unsigned &number = numbers.emplace_back(0);
    if (!(mayBeEmpty && part.empty()) &&
        (part.getAsInteger(10, number) || !llvm::isUInt<24>(number)))
      return false;
  }
  if (letter == 'A') {
    stackSpace = numbers.front();
    return numbers.size() == 1;
  }

  size_t position = letter == 'p' ? 2 : 1;
  if (numbers.size() <= position)
    return false;
  uint64_t alignment = numbers[position] / 8;
  if (letter == 'a' && numbers[position] == 0)
    alignment = 1;
  if (numbers[position] % 8 != 0 || !llvm::isPowerOf2_64(alignment))
    return false;
  if (letter == 'a') {
    recordAlignment = alignment;
    return true;
  }
  unsigned width = numbers[position - 1];
  if (width == 0)
    return false;

  if (letter == 'p') {
    Pointer pointer = {numbers[0], width, alignment,
                       numbers.size() > 4 ? numbers[4] : width};
    if (pointer.offsetWidth == 0 || pointer.offsetWidth > width)
      return false;
    statesPointers |= pointer.space == 0;
    llvm::erase_if(pointers,
                   [&](Pointer old) { return old.space == pointer.space; });
    pointers.insert(pointer.space == 0 ? pointers.begin() : pointers.end(),
                    pointer);
    return true;
  }
  Alignments &table = letter == 'i'   ? integers
                      : letter == 'f' ? floats
                                      : vectors;
  llvm::erase_if(table, [&](auto old) { return old.first == width; });
  std::pair<uint64_t, uint64_t> entry = {width, alignment};
  table.insert(llvm::lower_bound(table, entry), entry);
  return true;
}

llvm::Error TargetInfo::applyDataLayout(StringRef text) {
  if (text.empty())
    return llvm::Error::success();
  for (StringRef part : llvm::split(text, '-'))
    if (!applySpecification(part))
      return llvm::createStringError("'" + part + "' in the data layout '" +
                                     text + "' is malformed");
  return llvm::Error::success();
}

bool TargetInfo::laysOutLike(const TargetInfo &other) const {
  return bigEndian == other.bigEndian && pointers[0] == other.pointers[0] &&
         llvm::all_of(ArrayRef<unsigned>{16, 32, 64}, [&](unsigned width) {
           return integerAlignment(width) == other.integerAlignment(width) &&
                  floatAlignment(width) == other.floatAlignment(width);
         });
}

//===----------------------------------------------------------------------===//
// Modules
//===----------------------------------------------------------------------===//

static llvm::Triple parseTriple(StringRef text) {
  return llvm::Triple(llvm::Triple::normalize(text));
}

static bool isLongDoubleQuad(const llvm::Triple &triple) {
  if (triple.isAArch64())
    return !triple.isOSDarwin() && !triple.isOSWindows();
  return triple.isWasm() || triple.isRISCV() || triple.isSystemZ() ||
         triple.isLoongArch();
}

namespace {

/// The attributes that hold for an op: of each kind, the innermost.
struct TargetAttributes {
  /// Takes in those of `op`, which is inside the ops that were added before.
  llvm::Error add(Operation *op);

  StringRef triple, layout;
  dlti::Specification specification;
  /// The innermost op that has any.
  Operation *owner = nullptr;
};

} // namespace

llvm::Error TargetAttributes::add(Operation *op) {
  DictionaryAttr attrs = op->discardableDict();
  if (!attrs)
    return llvm::Error::success();
  for (auto [name, text] :
       {std::pair(tripleAttrName, &triple), {layoutAttrName, &layout}}) {
    Attribute value = attrs.lookup(name);
    if (!value)
      continue;
    if (!isa<StringAttr>(value))
      return llvm::createStringError("'" + name + "' must be a string");
    owner = op;
    *text = cast<StringAttr>(value).value();
  }
  Attribute entries = attrs.lookup(dlti::specificationAttrName);
  if (!entries)
    return llvm::Error::success();
  owner = op;
  return specification.add(entries);
}

TargetInfo
TargetInfo::gather(Operation *op, unsigned indexWidth,
                   function_ref<void(Operation *, llvm::Error)> report) {
  SmallVector<Operation *, 4> tables;
  for (; op; op = op->parentOp())
    if (op->hasTrait(Trait::SymbolTable) || !op->parentOp())
      tables.push_back(op);
  TargetAttributes stated;
  for (Operation *table : llvm::reverse(tables))
    if (llvm::Error error = stated.add(table))
      report(table, std::move(error));

  TargetInfo target;
  std::string usual;
  if (!stated.triple.empty())
    usual = parseTriple(stated.triple).computeDataLayout();
  StringRef entries = stated.specification.dataLayout;
  if (!stated.layout.empty())
    target.layoutText = stated.layout;
  else if (!entries.empty())
    target.layoutText = usual + (usual.empty() ? "" : "-") + entries.str();
  target.isComplete = !usual.empty() || !stated.layout.empty();

  if (target.isComplete || !entries.empty())
    target.resetToLLVMDefaults();
  TargetInfo ofTriple = target;
  llvm::consumeError(ofTriple.applyDataLayout(usual));
  if (target.layoutText.empty())
    target = ofTriple;
  else if (llvm::Error error = target.applyDataLayout(target.layoutText))
    report(stated.owner, std::move(error));

  // LLVM generates code by the triple, whatever layout the module states. Only
  // on 64-bit MIPS does the width of a pointer depend on more than the triple.
  if (!usual.empty() && !parseTriple(stated.triple).isMIPS64() &&
      (target.pointerWidth() != ofTriple.pointerWidth() ||
       target.bigEndian != ofTriple.bigEndian))
    report(stated.owner,
           llvm::createStringError("the data layout '" + target.layoutText +
                                   "' does not suit '" + stated.triple +
                                   "', whose layout is '" + usual + "'"));

  if (!stated.triple.empty())
    target.quadLongDouble = isLongDoubleQuad(parseTriple(stated.triple));
  unsigned offsetWidth = std::min(target.pointers[0].offsetWidth, 64U);
  if (indexWidth == 0)
    indexWidth = stated.specification.indexWidth;
  target.indexBits = indexWidth != 0 ? indexWidth : offsetWidth;
  target.sizeBits = target.isComplete || target.statesPointers
                        ? offsetWidth
                        : target.indexBits;
  return target;
}

TargetInfo TargetInfo::of(Operation *op, unsigned indexWidth) {
  return gather(op, indexWidth, [](Operation *, llvm::Error error) {
    llvm::consumeError(std::move(error));
  });
}

FailureOr<TargetInfo> TargetInfo::read(Operation *op, unsigned indexWidth) {
  bool hasFailed = false;
  TargetInfo target =
      gather(op, indexWidth, [&](Operation *owner, llvm::Error error) {
        std::string message = llvm::toString(std::move(error));
        if (!std::exchange(hasFailed, true))
          emitError(owner->context(), owner->location()) << message;
      });
  if (hasFailed)
    return failure();
  return target;
}

/// The vendor makes no difference to code.
static bool isSameMachine(const llvm::Triple &a, const llvm::Triple &b) {
  return a.getArch() == b.getArch() && a.getSubArch() == b.getSubArch() &&
         a.getOS() == b.getOS() && a.getEnvironment() == b.getEnvironment();
}

LogicalResult TargetInfo::assign(Operation *module, StringRef triple) {
  Context &context = module->context();
  llvm::Triple wanted = parseTriple(triple);
  std::string layout = wanted.computeDataLayout();
  if (layout.empty())
    return emitError(context, module->location())
           << "'" << triple << "' is not a target that LLVM knows; a triple "
           << "looks like 'wasm32-unknown-unknown'";
  TargetInfo usual;
  usual.resetToLLVMDefaults();
  llvm::consumeError(usual.applyDataLayout(layout));

  auto textOf = [](Operation *op, StringRef name) {
    auto text = op->attrOfType<StringAttr>(name);
    return text ? text.value() : StringRef();
  };
  auto check = [&](Operation *op) {
    if (op != module && !op->hasTrait(Trait::SymbolTable))
      return Walk::SkipRegions;
    StringRef own = textOf(op, tripleAttrName);
    if (!own.empty() && !isSameMachine(parseTriple(own), wanted)) {
      emitError(context, op->location())
          << "the target is '" << triple << "', but this module is for '" << own
          << "'";
      return Walk::Stop;
    }
    if (op == module && own.empty())
      op->setAttr(tripleAttrName, StringAttr::get(context, wanted.str()));
    FailureOr<TargetInfo> stated = read(op);
    if (failed(stated))
      return Walk::Stop;
    if (stated->laysOutLike(usual))
      return Walk::Advance;
    emitError(context, op->location())
        << "the target is '" << triple << "', whose data layout is '" << layout
        << "', but this module has '" << stated->dataLayout() << "'";
    return Walk::Stop;
  };
  if (!module->walkPreOrder(check))
    return failure();
  if (of(module).dataLayout().empty())
    module->setAttr(layoutAttrName, StringAttr::get(context, layout));
  return success();
}
