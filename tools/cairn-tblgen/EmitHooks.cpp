//===- EmitHooks.cpp - Declares the hooks of a dialect --------------------===//
//
// A hook that is declared but not defined is a link error that names it.
//
//===----------------------------------------------------------------------===//

#include "Cpp.h"
#include "Emitters.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/raw_ostream.h"

#include <set>
#include <vector>

using namespace cairn;
using namespace cairn::tblgen;

namespace {

class HookCollector {
public:
  void collect(const DialectDef &dialect);

  std::set<StringRef> headers;
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      declarations;

private:
  /// A name with a name space is declared by someone else.
  void add(const Twine &result, StringRef name, const Twine &rest) {
    if (!name.empty() && !name.contains(':'))
      declarations.insert((result + name + rest + ";").str());
  }
  void collect(const TypeConstraint *constraint);
  void collect(const AttrConstraint *constraint);
  void collect(const OpDef &op);
};

} // namespace

void HookCollector::collect(const TypeConstraint *constraint) {
  if (!constraint)
    return;
  add("bool ", constraint->predicate.name, "(cairn::Type type)");
  collect(constraint->element);
  for (const TypeConstraint *option : constraint->anyOf)
    collect(option);
}

void HookCollector::collect(const AttrConstraint *constraint) {
  if (!constraint)
    return;
  add("bool ", constraint->predicate.name, "(cairn::Attribute attr)");
  collect(constraint->type);
  collect(constraint->element);
  for (const AttrConstraint *option : constraint->anyOf)
    collect(option);
}

void HookCollector::collect(const OpDef &op) {
  for (const ValueDef &group :
       llvm::concat<const ValueDef>(op.operands, op.results))
    collect(group.constraint);
  for (const AttrDef &attr : op.attributes)
    collect(attr.constraint);
  for (const InterfaceImpl &impl : op.interfaces) {
    headers.insert(impl.header);
    add("extern const " + interfaceClass(impl) + " ", impl.name, "");
  }

  // A hook that has the name of its role is an overload for this op alone.
  auto subject = [&](StringRef name, StringRef role) {
    return name == role ? op.className.str() + " op" : "cairn::Operation *op";
  };
  add("cairn::ParseResult ", op.parse.name,
      "(cairn::OpParser &parser, cairn::OperationState &state)");
  add("void ", op.print.name,
      "(cairn::OpPrinter &printer, " + subject(op.print.name, "print") + ")");
  add("void ", op.nameResults.name,
      "(" + subject(op.nameResults.name, "nameResults") +
          ", cairn::ResultNamer &namer)");
  add("void ", op.nameArguments.name,
      "(cairn::Region &region, cairn::ResultNamer &namer)");
  add("void ", op.initialize.name, "(cairn::Operation *op)");
  for (auto [name, role] :
       {std::pair(op.verify.name, "verify"),
        std::pair(op.verifyRegions.name, "verifyRegions"),
        std::pair(op.verifySymbolUses.name, "verifySymbolUses")})
    add("cairn::LogicalResult ", name, "(" + subject(name, role) + ")");
}

void HookCollector::collect(const DialectDef &dialect) {
  add("void ", dialect.addRewrites.name, "(cairn::PatternSet &patterns)");
  add("cairn::Operation *", dialect.materializeConstant.name,
      "(cairn::Builder &builder, cairn::Attribute value, cairn::Type type)");
  add("cairn::LogicalResult ", dialect.verifyAttribute.name,
      "(cairn::Operation *op, cairn::StringRef name, cairn::Attribute value)");
  for (const NodeDef *node :
       llvm::concat<const NodeDef *const>(dialect.types, dialect.attributes)) {
    add("cairn::ParseResult ", node->parse.name,
        "(cairn::TypeParser &parser, "
        "cairn::SmallVectorImpl<cairn::Attribute> &parameters)");
    add("void ", node->print.name,
        "(cairn::TypePrinter &printer, "
        "cairn::ArrayRef<cairn::Attribute> parameters)");
    for (const ParameterDef &parameter : node->parameters)
      collect(parameter.constraint);
  }
  for (const OpDef *op : dialect.ops)
    collect(*op);
}

void tblgen::emitDialectHooks(const DialectDef &dialect, raw_ostream &os) {
  HookCollector hooks;
  hooks.collect(dialect);
  openFile(os, dialect, "Hooks.h");
  os << "#include \"" << headerFolderOf(dialect) << "/Ops.h\"\n";
  for (StringRef header : hooks.headers)
    os << "#include \"" << header << "\"\n";
  os << "\nnamespace " << namespaceOf(dialect) << " {\n\n";
  for (const std::string &declaration : hooks.declarations)
    os << declaration << '\n';
  os << "\n} // namespace " << namespaceOf(dialect) << "\n\n#endif\n";
}

void tblgen::emitRegistration(const DialectDef &dialect, raw_ostream &os) {
  openFile(os, dialect);
  os << "namespace " << namespaceOf(dialect)
     << " {\nextern const cairn::DialectDef dialect;\n}\n"
     << "static const cairn::DialectDef *const CAIRN_DIALECT = &"
     << qualified(&dialect, "dialect") << ";\n";
}
