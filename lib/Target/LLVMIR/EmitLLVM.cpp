//===- EmitLLVM.cpp - Modules, globals and functions in LLVM IR text ------===//
//
// LLVM has no nested modules, so they are joined as a linker would join them:
// a declaration stands for the definition of its name, and a private or
// internal symbol is renamed if its name is taken.
//
//===----------------------------------------------------------------------===//

#include "Target/LLVMIR/EmitLLVM.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Target/LLVMIR/DebugLocations.h"
#include "Target/LLVMIR/EmitLLVMWriter.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"

namespace cairn::LLVM {
namespace {

class ModuleWriter {
public:
  explicit ModuleWriter(bool lineTables)
      : locations(writer, debugMetadata, lineTables) {}
  LogicalResult write(Operation *root, raw_ostream &os);

private:
  void collect(Operation *module);
  void noteTarget(StringRef name, StringAttr value, StringAttr &target);
  SmallVector<StringRef> stringsOf(Operation *module, StringRef name);
  void noteModuleAttributes(Operation *module);
  void nameSharedSymbols();
  void nameLocalSymbols();
  void writeGlobal(GlobalOp op, raw_ostream &os);
  void writeFunction(FuncOp op, raw_ostream &os);

  Writer writer;
  DebugMetadata debugMetadata{writer};
  DebugLocations locations;
  StringAttr dataLayout, triple;
  bool isTargetValid = true;
  std::string assembly;
  llvm::MapVector<StringRef, SmallVector<StringRef>> namedMetadata;
  std::vector<Operation *> symbols;
  /// The op that is written for each name.
  llvm::StringMap<Operation *> owners;
  DenseSet<Operation *> merged;
};

} // namespace

static Linkage linkageOf(Operation *symbol) {
  auto function = dyn_cast<FuncOp>(symbol);
  return function ? function.linkage() : GlobalOp(symbol).linkage();
}

static Type typeOf(Operation *symbol) {
  auto function = dyn_cast<FuncOp>(symbol);
  return function ? function.functionType() : GlobalOp(symbol).globalType();
}

static bool isLocal(Operation *symbol) {
  return linkageOf(symbol) == Linkage::private_ ||
         linkageOf(symbol) == Linkage::internal;
}

static bool isDeclaration(Operation *symbol) {
  auto global = dyn_cast<GlobalOp>(symbol);
  if (!global)
    return symbol->region().empty();
  return global.linkage() == Linkage::externWeak ||
         (global.linkage() == Linkage::external && !global.value() &&
          global.initializer().empty());
}

//===----------------------------------------------------------------------===//
// Modules
//===----------------------------------------------------------------------===//

/// An attribute that is a string, or a list of them.
SmallVector<StringRef> ModuleWriter::stringsOf(Operation *module,
                                               StringRef name) {
  Attribute value = module->attr(name);
  auto list = dyn_cast<ArrayAttr>(value);
  SmallVector<StringRef> strings;
  for (Attribute entry : list ? list.values() : ArrayRef(&value, bool(value))) {
    if (auto text = dyn_cast<StringAttr>(entry))
      strings.push_back(text.value());
    else
      writer.fail() << "'" << name << "' may hold only strings";
  }
  return strings;
}

void ModuleWriter::noteTarget(StringRef name, StringAttr value,
                              StringAttr &target) {
  if (target && target != value)
    writer.fail() << "another module has " << target << " as its '" << name
                  << "'";
  else
    target = value;
}

void ModuleWriter::noteModuleAttributes(Operation *module) {
  FailureOr<TargetInfo> target = TargetInfo::read(module);
  if (failed(target)) {
    isTargetValid = false;
    return;
  }
  if (StringRef layout = target->dataLayout(); !layout.empty())
    noteTarget("llvm.data_layout", StringAttr::get(module->context(), layout),
               dataLayout);
  if (auto own = module->attrOfType<StringAttr>("llvm.target_triple"))
    noteTarget("llvm.target_triple", own, triple);

  for (StringRef line : stringsOf(module, "llvm.module_asm"))
    assembly += "module asm " + quote(line) + "\n";
  for (auto [ours, theirs] :
       {std::pair("llvm.ident", "llvm.ident"),
        {"llvm.commandline", "llvm.commandline"},
        {"llvm.dependent_libraries", "llvm.dependent-libraries"}})
    for (StringRef text : stringsOf(module, ours))
      namedMetadata[theirs].push_back(writer.metadata("!" + quote(text)));
}

void ModuleWriter::collect(Operation *module) {
  noteModuleAttributes(module);
  for (Operation &op : module->region().front()) {
    writer.enter(&op);
    if (isa<FuncOp, GlobalOp>(op))
      symbols.push_back(&op);
    else if (isa<builtin::ModuleOp>(op))
      collect(&op);
    else if (!isa<ConstantOp, ZeroOp, UndefOp, PoisonOp>(op)) // Of no effect.
      writer.failUnknownOp();
  }
}

void ModuleWriter::nameSharedSymbols() {
  for (Operation *symbol : symbols) {
    if (isLocal(symbol))
      continue;
    writer.enter(symbol);
    StringRef name = symbolName(symbol).value();
    writer.setSymbol(symbol, name);
    auto [entry, isNew] = owners.try_emplace(name, symbol);
    if (isNew)
      continue;
    Operation *&owner = entry->second;
    bool isDefinedTwice = !isDeclaration(symbol) && !isDeclaration(owner);
    if (!writer.hasFailed() &&
        (isDefinedTwice || typeOf(symbol) != typeOf(owner) ||
         symbol->attr("addr_space") != owner->attr("addr_space"))) {
      InFlightDiagnostic error = writer.fail();
      error << "nested modules are joined, and another "
            << (isDefinedTwice ? "defines this name" : "gives it another type");
      error.attachNote(owner->location()) << "the other is here";
    }
    merged.insert(isDeclaration(symbol) ? symbol
                                        : std::exchange(owner, symbol));
  }
}

void ModuleWriter::nameLocalSymbols() {
  unsigned suffix = 0;
  for (Operation *symbol : llvm::make_filter_range(symbols, isLocal)) {
    // Nothing outside sees the name, so one that LLVM refuses can be changed.
    std::string base = symbolName(symbol).value().str();
    llvm::replace(base, '\0', '_');
    if (base.empty() || StringRef(base).starts_with("llvm."))
      base.insert(0, "_");
    std::string name = base;
    while (!owners.try_emplace(name, symbol).second)
      name = base + "." + std::to_string(++suffix);
    writer.setSymbol(symbol, name);
  }
}

//===----------------------------------------------------------------------===//
// Globals and functions
//===----------------------------------------------------------------------===//

template <typename OpT>
static void writeLinkage(Writer &writer, OpT op, raw_ostream &os) {
  if (op.comdat())
    writer.fail() << "comdats are not modelled";
  if (op.linkage() != Linkage::external ||
      (isa<GlobalOp>(op.operation()) && isDeclaration(op)))
    os << ' ' << keywordOf(op.linkage());
  if (op.dsoLocal())
    os << " dso_local";
  // LLVM refuses a visibility where it cannot matter.
  if (op.visibility() != LinkVisibility::default_ && !isLocal(op))
    os << ' ' << keywordOf(op.visibility());
}

static void writeUnnamedAddr(std::optional<UnnamedAddr> kind, raw_ostream &os) {
  if (kind && kind != UnnamedAddr::none)
    os << ' ' << keywordOf(*kind);
}

void ModuleWriter::writeGlobal(GlobalOp op, raw_ostream &os) {
  os << writer.symbol(op) << " =";
  writeLinkage(writer, op, os);
  if (op.threadLocal())
    os << " thread_local";
  writeUnnamedAddr(op.unnamedAddr(), os);
  if (op.addrSpace() > maxAddressSpace)
    writer.fail() << "there is no address space " << op.addrSpace();
  os << addressSpaceSuffix(op.addrSpace())
     << (op.externallyInitialized() ? " externally_initialized" : "")
     << (op.constant() ? " constant " : " global ")
     << writer.type(op.globalType());
  if (!isDeclaration(op)) {
    os << ' ';
    if (op.value())
      ConstantWriter(writer, os).write(op.value(), op.globalType());
    else if (!op.initializer().empty())
      writeInitializer(writer, op, os);
    else
      os << (op.linkage() == Linkage::common ? "zeroinitializer" : "undef");
  }
  if (!op.section().empty())
    os << ", section " << quote(op.section());
  os << writer.alignment(", ", op.alignment());
  if (ArrayAttr expressions = op.dbgExprs())
    for (Attribute expression : expressions)
      os << ", !dbg " << debugMetadata.addGlobal(expression);
  os << listedAttributes(writer, op.targetSpecificAttrs()) << '\n';
}

void ModuleWriter::writeFunction(FuncOp op, raw_ostream &os) {
  bool isDefinition = !isDeclaration(op);
  if (isDefinition && !isLocal(op) && op.symName().starts_with("llvm."))
    writer.fail() << "names that start with 'llvm.' are kept for intrinsics";
  std::string metadata = functionMetadata(writer, op);
  if (StringRef subprogram = locations.enterFunction(op); !subprogram.empty())
    metadata += " !dbg " + subprogram.str();
  os << (isDefinition ? "\ndefine" : "\ndeclare" + metadata);
  writeLinkage(writer, op, os);
  FuncType type = op.functionType();
  os << callingConvention(op.cConv())
     << parameterAttributes(writer, op.resAttrs(), 0) << ' '
     << writer.type(resultType(type)) << ' ' << writer.symbol(op) << '(';
  llvm::ListSeparator comma;
  for (auto [index, parameter] : llvm::enumerate(parameterTypes(type))) {
    os << comma << writer.type(parameter)
       << parameterAttributes(writer, op.argAttrs(), index);
    if (isDefinition)
      os << " %arg" << index;
  }
  if (type.isVariadic())
    os << comma << "...";
  os << ')';

  writeUnnamedAddr(op.unnamedAddr(), os);
  os << functionAttributes(writer, op);
  if (!op.section().empty())
    os << " section " << quote(op.section());
  os << writer.alignment(" ", op.alignment());
  if (op.garbageCollectorAttr())
    os << " gc " << quote(op.garbageCollector());
  if (isDefinition) {
    if (op.personalityAttr())
      os << " personality ptr " << writer.symbol(op.personalityAttr());
    os << metadata << " {\n";
    writeBody(writer, locations, op, os);
    os << '}';
  }
  os << '\n';
}

LogicalResult ModuleWriter::write(Operation *root, raw_ostream &os) {
  writer.enter(root);
  if (!isa<builtin::ModuleOp>(root))
    return writer.fail() << "the top-level op must be a module";
  collect(root);
  nameSharedSymbols();
  nameLocalSymbols();

  // Held back, since an error must leave no output, and since structs have to
  // be defined before they are used.
  std::string globals, functions;
  llvm::raw_string_ostream globalStream(globals), functionStream(functions);
  functionStream.SetBufferSize(1 << 16);
  globalStream.SetBufferSize(1 << 16);
  for (Operation *symbol : symbols) {
    if (writer.hasFailed() || merged.contains(symbol))
      continue;
    writer.enter(symbol);
    if (auto global = dyn_cast<GlobalOp>(symbol))
      writeGlobal(global, globalStream);
    else
      writeFunction(FuncOp(symbol), functionStream);
  }
  if (SmallVector<StringRef> units = debugMetadata.finish(); !units.empty()) {
    namedMetadata["llvm.dbg.cu"] = std::move(units);
    // Without this flag, LLVM strips the debug information as it reads it.
    namedMetadata["llvm.module.flags"].push_back(
        writer.metadata("i32 2, !\"Debug Info Version\", i32 3"));
  }
  globalStream.flush();
  functionStream.flush();
  if (writer.hasFailed() || !isTargetValid)
    return failure();

  if (dataLayout)
    os << "target datalayout = " << quote(dataLayout.value()) << '\n';
  if (triple)
    os << "target triple = " << quote(triple.value()) << '\n';
  os << assembly;
  writer.writeStructDefinitions(os);
  os << globals << functions;
  writer.writeIntrinsicsAndMetadata(os);
  for (const auto &[name, nodes] : namedMetadata)
    os << '!' << name << " = !{" << llvm::join(nodes, ", ") << "}\n";
  return success();
}

} // namespace cairn::LLVM

llvm::LogicalResult cairn::emitLLVMIR(Operation *module, raw_ostream &os,
                                      bool lineTables) {
  return LLVM::ModuleWriter(lineTables).write(module, os);
}
