//===- CallAttributes.cpp - What a call must say about its callee ---------===//

#include "Conversion/LLVM/CallAttributes.h"

#include "Dialect/LLVM/IR/Types.h"

using namespace cairn;

DictionaryAttr cairn::dropAttrs(Attribute attrs,
                                function_ref<bool(StringRef)> isDropped) {
  SmallVector<NamedAttribute> kept;
  for (NamedAttribute entry : cast<DictionaryAttr>(attrs))
    if (!isDropped(entry.name.value()))
      kept.push_back(entry);
  return DictionaryAttr::get(attrs.context(), kept);
}

ArrayAttr cairn::parameterAttrList(Context &context,
                                   ArrayRef<Attribute> dictionaries) {
  bool isEmpty = llvm::all_of(dictionaries, [](Attribute attrs) {
    return cast<DictionaryAttr>(attrs).entries().empty();
  });
  return isEmpty ? ArrayAttr() : ArrayAttr::get(context, dictionaries);
}

/// Whether the attribute `name` changes how a parameter is passed, rather than
/// promises something about its value. `all` are that parameter's attributes.
static bool affectsPassing(StringRef name, DictionaryAttr all) {
  // This is the alignment of the copy on the stack, where there is one.
  if (name == "llvm.align")
    return all.contains("llvm.byval") || all.contains("llvm.byref");
  static constexpr StringLiteral names[] = {
      "llvm.alignstack", "llvm.byref",  "llvm.byval",        "llvm.inalloca",
      "llvm.inreg",      "llvm.nest",   "llvm.preallocated", "llvm.signext",
      "llvm.sret",       "llvm.zeroext"};
  return llvm::is_contained(names, name);
}

/// The call's attributes for one parameter, with the callee's way of passing it
/// in place of the call's, if the callee states one.
static DictionaryAttr mergePassing(DictionaryAttr ofCall,
                                   DictionaryAttr ofCallee) {
  SmallVector<NamedAttribute> merged;
  for (NamedAttribute entry : ofCallee)
    if (affectsPassing(entry.name.value(), ofCallee))
      merged.push_back(entry);
  if (merged.empty())
    return ofCall;
  for (NamedAttribute entry : ofCall)
    if (!affectsPassing(entry.name.value(), ofCall) &&
        !affectsPassing(entry.name.value(), ofCallee))
      merged.push_back(entry);
  return DictionaryAttr::get(ofCall.context(), merged);
}

static ArrayAttr mergePassing(ArrayAttr ofCall, ArrayAttr ofCallee) {
  if (!ofCallee)
    return ofCall;
  Context &context = ofCallee.context();
  SmallVector<Attribute> merged;
  if (ofCall)
    llvm::append_range(merged, ofCall);
  merged.resize(std::max(merged.size(), ofCallee.size()),
                DictionaryAttr::get(context));
  for (auto [own, wanted] : llvm::zip(merged, ofCallee))
    own = mergePassing(cast<DictionaryAttr>(own), cast<DictionaryAttr>(wanted));
  return parameterAttrList(context, merged);
}

void cairn::matchCallee(LLVM::CallOp call, LLVM::FuncOp callee) {
  call.setCConvAttr(callee.cConvAttr());
  if (callee.functionType().isVariadic())
    call.setVarCalleeType(callee.functionType());
  if (callee.argAttrs())
    call.setArgAttrsAttr(mergePassing(call.argAttrs(), callee.argAttrs()));
  if (callee.resAttrs())
    call.setResAttrsAttr(mergePassing(call.resAttrs(), callee.resAttrs()));
}
