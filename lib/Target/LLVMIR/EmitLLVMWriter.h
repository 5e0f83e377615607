//===- EmitLLVMWriter.h - What the parts of the LLVM IR writer share ------===//
//
// A failure is sticky: the first is reported, writing goes on with whatever
// text is at hand, and the result is thrown away. So the functions here return
// text and no status.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TARGET_LLVMIR_EMITLLVMWRITER_H
#define CAIRN_LIB_TARGET_LLVMIR_EMITLLVMWRITER_H

#include "Dialect/LLVM/IR/Types.h"
#include "cairn/IR/SideTable.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/raw_ostream.h"

namespace cairn::LLVM {

class DebugLocations;

/// Any bytes, in quotes.
std::string quote(StringRef bytes);

/// The names, types and metadata of the module that is being written.
class Writer {
public:
  /// Makes `op` the one that errors are about, and checks that it carries no
  /// attribute whose meaning would be lost.
  void enter(Operation *op);
  /// An error that goes on from "cannot be written as LLVM IR: ".
  InFlightDiagnostic fail();
  /// Refuses the op itself.
  void failUnknownOp();
  bool hasFailed() const { return failed; }

  StringRef save(const Twine &text) { return strings.save(text); }
  /// `name` after `sigil`, in quotes if it needs them.
  StringRef identifier(char sigil, StringRef name);
  StringRef type(Type type);
  /// `!N` for the node with these operands.
  StringRef metadata(const Twine &operands);
  /// `!N` for a node of any kind. Equal texts share a number.
  StringRef metadataNode(const Twine &text);
  /// `!N` for a list of `#llvm.alias_scope`. Empty if there is no list, or if
  /// it cannot be read, since to leave it out is always right.
  StringRef aliasScopes(ArrayAttr scopes);
  /// A new `!N`, which may be used before `defineMetadata` gives it its text.
  StringRef reserveMetadata() { return save("!" + Twine(numMetadataNodes++)); }
  void defineMetadata(StringRef name, const Twine &text);
  /// `align N` after `separator`, or nothing if there is no alignment.
  std::string alignment(StringRef separator, std::optional<int64_t> bytes);

  void setSymbol(Operation *symbol, StringRef name);
  /// The `@name` of a function or a global.
  StringRef symbol(Operation *symbol) const { return symbols.lookup(symbol); }
  /// The same for a reference that the current op holds.
  StringRef symbol(SymbolRefAttr reference);
  /// Returns the `@name`. The first declaration of a name is the one kept.
  StringRef declareIntrinsic(StringRef name, StringRef result,
                             StringRef parameters);

  /// What has been noted while the globals and functions were written.
  void writeStructDefinitions(raw_ostream &os) const;
  void writeIntrinsicsAndMetadata(raw_ostream &os) const;

private:
  std::string spell(Type type);
  std::string spellStruct(StructType type);
  std::string spellTarget(TargetType type);

  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver strings{allocator};
  Operation *current = nullptr;
  bool failed = false;

  DenseMap<Type, StringRef> types;
  /// From `%name` to the body, which is empty until one is met.
  llvm::MapVector<StringRef, StringRef> structBodies;
  SideTable<Operation *, StringRef> symbols;
  DenseSet<StringRef> declaredNames;
  std::string intrinsics;
  llvm::StringMap<StringRef> metadataNames;
  /// By its id, the node of each alias domain; and by its id and that node, the
  /// node of each scope.
  DenseMap<std::pair<Attribute, StringRef>, StringRef> aliasNodes;
  std::string metadataNodes;
  unsigned numMetadataNodes = 0;
};

/// `ptr`, or `ptr addrspace(N)`, without the `ptr`.
std::string addressSpaceSuffix(int64_t space);

// EmitLLVMConstants.cpp

/// Writes constants, without their own type. One object serves one constant,
/// and bounds how far that may grow from a short description.
class ConstantWriter {
public:
  ConstantWriter(Writer &writer, raw_ostream &os) : writer(writer), os(os) {}

  /// If `value` has elements, `type` takes those from `first` on.
  void write(Attribute value, Type type, std::optional<uint64_t> first = {});
  /// Writes the brackets, commas and member types of an aggregate or a vector.
  void writeMembers(Type type, function_ref<void(uint64_t, Type)> writeMember);
  /// Counts members that the input does not list. Fails if they are too many.
  bool spend(uint64_t members);

private:
  class Elements;
  void writeNumber(const APInt &bits, Type given, Type type);
  void writeElements(const Elements &elements, Type type, uint64_t first);
  void writeList(ArrayAttr members, Type type);

  Writer &writer;
  raw_ostream &os;
  uint64_t spent = 0;
};

/// For an array, a struct or a fixed vector; zero for any other type.
uint64_t numMembers(Type type);
Type typeOfMember(Type type, uint64_t index);
/// How many elements of a dense constant a value of `type` holds.
uint64_t numElementsIn(Type type);
/// The text of a constant, zero, undef, poison or address; else nothing.
std::optional<std::string> spellConstantOp(Writer &writer, Operation *op);

// EmitLLVMInitializers.cpp

/// Writes the value that the region of `global` returns as one constant.
void writeInitializer(Writer &writer, GlobalOp global, raw_ostream &os);

// EmitLLVMAttributes.cpp. Each word that these give has a space before it.

std::string callingConvention(CConv convention);
/// The attributes of argument or result `index`. `dictionaries` may be null.
std::string parameterAttributes(Writer &writer, ArrayAttr dictionaries,
                                size_t index);
/// The attributes of a function, or of a call.
std::string functionAttributes(Writer &writer, Operation *op);
/// A list such as `passthrough`, which may be null.
std::string listedAttributes(Writer &writer, ArrayAttr list);
std::string functionMetadata(Writer &writer, FuncOp function);
/// Such as `nsw`, `exact`, `inbounds` and `fast`.
std::string instructionFlags(Operation *op);

// EmitLLVMInstructions.cpp

/// The text of each value: `%name`, or a constant.
using ValueTexts = SideTable<Value, StringRef>;

/// Writes an op that is neither a branch nor a constant, from its opcode on.
void writeInstruction(Writer &writer, const ValueTexts &values, Operation *op,
                      raw_ostream &os);
/// Fails unless `op`, if it is a cast, is one that LLVM allows.
void checkCast(Writer &writer, Operation *op);

// EmitLLVMBlocks.cpp

/// Writes what stands between the braces. Argument N is named `%argN`.
void writeBody(Writer &writer, DebugLocations &locations, FuncOp function,
               raw_ostream &os);

} // namespace cairn::LLVM

#endif // CAIRN_LIB_TARGET_LLVMIR_EMITLLVMWRITER_H
