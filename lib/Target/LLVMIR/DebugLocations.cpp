//===- DebugLocations.cpp - Locations as LLVM debug locations -------------===//
//===----------------------------------------------------------------------===//

#include "Target/LLVMIR/DebugLocations.h"

#include "llvm/Support/Path.h"

namespace cairn::LLVM {

/// Empty unless `attr` is a subprogram or a block in one. Locations may be
/// fused with any other metadata too.
DebugLocations::Scope DebugLocations::scopeOf(Attribute attr) {
  auto opaque = dyn_cast<OpaqueAttr>(attr);
  if (!opaque || opaque.dialect() != "llvm" ||
      !(opaque.body().starts_with("di_subprogram") ||
        opaque.body().starts_with("di_lexical_block")))
    return {};
  if (Scope known = scopes.lookup(attr))
    return known;

  const DebugAttribute &fields = metadata.fieldsOf(attr);
  Scope scope;
  if (fields.kind != "di_subprogram")
    scope = scopeOf(fields["scope"].attr);
  scope.name = metadata.reference(attr);
  if (fields.kind == "di_subprogram" && fields.isDefinition())
    scope.subprogram = scope.name;
  if (Attribute fileAttr = fields["file"].attr) {
    const DebugAttribute &file = metadata.fieldsOf(fileAttr);
    scope.file = file["filename"].text;
    scope.path = writer.save(file["directory"].text + "/" + scope.file);
  }
  return scopes[attr] = scope;
}

DebugLocations::Scope DebugLocations::findSubprogram(LocationAttr location) {
  if (auto named = dyn_cast<NameLoc>(location))
    return findSubprogram(named.child());
  auto fused = dyn_cast<FusedLoc>(location);
  if (!fused)
    return {};
  if (Scope scope = scopeOf(fused.metadata()))
    return scope;
  for (LocationAttr part : fused.locations())
    if (Scope scope = findSubprogram(part))
      return scope;
  return {};
}

StringRef DebugLocations::fileNode(StringRef path) {
  return writer.metadataNode(
      "!DIFile(filename: " + quote(llvm::sys::path::filename(path)) +
      ", directory: " + quote(llvm::sys::path::parent_path(path)) + ")");
}

DebugLocations::Scope
DebugLocations::makeSubprogram(StringRef name, StringRef path, unsigned line) {
  StringRef file = fileNode(path);
  if (ownUnit.empty())
    ownUnit = metadata.addUnit("language: DW_LANG_C, file: " + file.str() +
                               ", producer: \"cairn-opt\", isOptimized: true, "
                               "emissionKind: LineTablesOnly");
  StringRef type = writer.metadataNode("!DISubroutineType(types: !{})");
  StringRef node = writer.reserveMetadata();
  writer.defineMetadata(
      node, "distinct !DISubprogram(name: " + quote(name) + ", scope: " + file +
                ", file: " + file + ", line: " + Twine(line) +
                ", type: " + type + ", scopeLine: " + Twine(line) +
                ", spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: " +
                ownUnit + ")");
  return {node, node, path, path};
}

StringRef DebugLocations::enterFunction(FuncOp op) {
  function = {};
  Scope given = findSubprogram(op->location().attr());
  if (op.body().empty())
    return given.subprogram.empty() ? given.name : "";

  // LLVM lets a subprogram describe one function. A wrapper has the location
  // of the function that it wraps, and so comes second.
  if (given && given.name == given.subprogram &&
      attachedSubprograms.insert(given.name).second) {
    function = given;
  } else if (lineTables) {
    FileLoc start = op->location().findFileLoc(op->context());
    function =
        makeSubprogram(op.symName(), start ? start.file().value() : "<unknown>",
                       start ? start.line() : 0);
  }
  return function.name;
}

/// With no position, the line is 0, which tells a debugger that there is none.
StringRef DebugLocations::makeLocation(FileLoc position, Scope scope,
                                       StringRef inlinedAt) {
  // Code from another subprogram was inlined, even if we do not know where.
  if (inlinedAt.empty() && scope.subprogram != function.subprogram)
    inlinedAt = makeLocation({}, function, "");
  unsigned line = 0, column = 0;
  if (position) {
    line = position.line();
    column = llvm::isUInt<16>(position.column()) ? position.column() : 0;
    StringRef file = position.file().value();
    if (file != scope.file && file != scope.path)
      scope.name = writer.metadataNode(
          "!DILexicalBlockFile(scope: " + scope.name +
          ", file: " + fileNode(file) + ", discriminator: 0)");
  }
  return writer.metadataNode(
      "!DILocation(line: " + Twine(line) + ", column: " + Twine(column) +
      ", scope: " + scope.name + (inlinedAt.empty() ? "" : ", inlinedAt: ") +
      inlinedAt + ")");
}

/// Empty if `location` holds no position. `scope` is empty for a callee, until
/// its location names one.
StringRef DebugLocations::translate(LocationAttr location, Scope scope,
                                    StringRef inlinedAt) {
  if (auto position = dyn_cast<FileLoc>(location)) {
    if (!scope) {
      StringRef file = position.file().value();
      Scope &inlined = inlinedScopes[file];
      if (!inlined)
        inlined = makeSubprogram("<inlined>", file, /*line=*/0);
      scope = inlined;
    }
    return makeLocation(position, scope, inlinedAt);
  }
  if (auto named = dyn_cast<NameLoc>(location))
    return translate(named.child(), scope, inlinedAt);
  if (auto site = dyn_cast<CallSiteLoc>(location)) {
    StringRef caller = translate(site.caller(), scope, inlinedAt);
    StringRef callee =
        translate(site.callee(), {}, caller.empty() ? inlinedAt : caller);
    return callee.empty() ? caller : callee;
  }
  auto fused = dyn_cast<FusedLoc>(location);
  if (!fused)
    return "";
  Scope own = scopeOf(fused.metadata());
  bool hasOwnScope = !own.subprogram.empty();
  for (LocationAttr part : fused.locations())
    if (StringRef node = translate(part, hasOwnScope ? own : scope, inlinedAt);
        !node.empty())
      return node;
  return hasOwnScope ? makeLocation({}, own, inlinedAt) : "";
}

StringRef DebugLocations::locationOf(Operation *op) {
  if (!function)
    return "";
  StringRef node =
      translate(op->location().toAttr(op->context()), function, "");
  // LLVM needs a location on each call that it might inline.
  return node.empty() && isa<CallOp>(op) ? makeLocation({}, function, "")
                                         : node;
}

void DebugLocations::writeRecord(Operation *op, const ValueTexts &values,
                                 raw_ostream &os) {
  StringRef kind = op->name().rsplit('.').second;
  bool isLabel = kind == "label";
  if ((!isLabel && kind != "value" && kind != "declare") ||
      op->numOperands() != (isLabel ? 0U : 1U) || op->numResults() != 0)
    return writer.failUnknownOp();
  // With no subprogram, as after `--strip-debuginfo`, it describes nothing.
  if (!function)
    return;

  auto property = [&](StringRef name) {
    if (auto properties = dyn_cast<DictionaryAttr>(op->slots()[0]))
      for (NamedAttribute entry : properties)
        if (entry.name.value() == name)
          return entry.value;
    return op->attr(name);
  };
  Attribute subject = property(isLabel ? "label" : "varInfo");
  Scope scope = scopeOf(metadata.fieldsOf(subject)["scope"].attr);
  if (scope.subprogram.empty()) {
    writer.fail() << "what it describes is not in the scope of a function";
    return;
  }
  os << "    #dbg_" << kind << '(';
  if (!isLabel)
    os << writer.type(op->operand(0).type()) << ' '
       << values.lookup(op->operand(0)) << ", ";
  os << metadata.reference(subject) << ", ";
  if (!isLabel) {
    Attribute expression = property("locationExpr");
    os << (expression ? metadata.reference(expression) : "!DIExpression()")
       << ", ";
  }
  StringRef location = locationOf(op);
  os << (location.empty() ? makeLocation({}, scope, "") : location) << ")\n";
}

} // namespace cairn::LLVM
