//===- EmitLLVMAttributes.cpp - Flags and attributes in LLVM IR text ------===//
//
// Some attributes are opaque text to us. That text is taken apart and checked,
// and never copied into the output as it stands.
//
//===----------------------------------------------------------------------===//

#include "Target/LLVMIR/EmitLLVMWriter.h"
#include "llvm/ADT/StringExtras.h"

namespace cairn::LLVM {

/// Whether `word` is in a list that has a space before and after each word.
static bool isOneOf(StringRef word, StringRef words) {
  return !word.contains(' ') && words.contains((" " + word + " ").str());
}

std::string callingConvention(CConv convention) {
  // Those that LLVM spells in another way than the dialect does.
  static constexpr std::pair<StringRef, StringRef> renamed[] = {
      {"ccc", ""},
      {"cc_10", " ghccc"},
      {"cc_11", " cc 11"},
      {"avr_builtincc", " cc 86"},
      {"msp430_builtincc", " cc 94"},
      {"aarch64_vectorcallcc", " aarch64_vector_pcs"},
      {"aarch64_sve_vectorcallcc", " aarch64_sve_vector_pcs"},
      {"wasm_emscripten_invokecc", " cc 99"},
      {"m68k_intrcc", " cc 101"}};
  StringRef keyword = keywordOf(convention);
  for (auto [ours, theirs] : renamed)
    if (keyword == ours)
      return theirs.str();
  if (isOneOf(keyword.split('_').first, " ptx spir amdgpu "))
    keyword.consume_back("cc");
  return " " + keyword.str();
}

/// The comma-separated parts of `#llvm.name<...>`; none for anything else.
static SmallVector<StringRef> opaqueParts(Attribute attr, StringRef name) {
  SmallVector<StringRef> parts;
  auto opaque = dyn_cast<OpaqueAttr>(attr);
  StringRef body = opaque && opaque.dialect() == "llvm" ? opaque.body() : "";
  if (body.consume_front(name) && body.consume_front("<") &&
      body.consume_back(">"))
    for (StringRef part : llvm::split(body, ','))
      parts.push_back(part.trim());
  return parts;
}

static bool isNumber(StringRef text) {
  text.consume_front("-");
  return !text.empty() && llvm::all_of(text, llvm::isDigit);
}

//===----------------------------------------------------------------------===//
// Parameters
//===----------------------------------------------------------------------===//

/// Empty if the attribute is unknown or malformed.
static std::string parameterAttribute(Writer &writer, StringRef name,
                                      Attribute value) {
  if (isOneOf(name, " allocalign allocptr dead_on_return dead_on_unwind immarg "
                    "inreg nest noalias nofree nonnull noundef readnone "
                    "readonly returned signext writable writeonly zeroext "))
    return name.str();
  if (name == "nocapture")
    return "captures(none)";
  if (auto type = dyn_cast<TypeAttr>(value);
      type &&
      isOneOf(name, " byref byval elementtype inalloca preallocated sret "))
    return (name + "(" + writer.type(type.value()) + ")").str();
  auto number = dyn_cast<IntegerAttr>(value);
  if (number && name == "align")
    return writer.alignment("", number.sext());
  if (number && isOneOf(name, " alignstack dereferenceable "
                              "dereferenceable_or_null nofpclass "))
    return (name + "(" + Twine(number.zext()) + ")").str();
  SmallVector<StringRef> range = opaqueParts(value, "constant_range");
  if (name == "range" && range.size() == 3 && range[0].consume_front("i") &&
      llvm::all_of(range, isNumber))
    return ("range(i" + range[0] + " " + range[1] + ", " + range[2] + ")")
        .str();
  return "";
}

std::string parameterAttributes(Writer &writer, ArrayAttr dictionaries,
                                size_t index) {
  std::string text;
  if (!dictionaries || index >= dictionaries.size())
    return text;
  for (NamedAttribute entry : cast<DictionaryAttr>(dictionaries[index])) {
    StringRef name = entry.name.value();
    if (!name.consume_front("llvm.") || name == "name")
      continue;
    std::string word = parameterAttribute(writer, name, entry.value);
    if (word.empty())
      writer.fail() << "the parameter attribute " << entry.name
                    << " is unknown, or has the wrong kind of value";
    text += " " + word;
  }
  return text;
}

//===----------------------------------------------------------------------===//
// Functions and calls
//===----------------------------------------------------------------------===//

static std::string keyAndValue(StringRef key, StringRef value) {
  return " " + quote(key) + (value.empty() ? "" : "=" + quote(value));
}

/// Any name that is not one of LLVM's keywords makes a string attribute.
static std::string listedAttribute(Writer &writer, StringRef key,
                                   StringRef value) {
  constexpr StringRef keywords =
      " alwaysinline builtin cold convergent coro_elide_safe "
      "coro_only_destroy_when_complete disable_sanitizer_instrumentation "
      "fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize "
      "mustprogress naked nobuiltin nocallback nocf_check "
      "nocreateundeforpoison nodivergencesource noduplicate nofree "
      "noimplicitfloat noinline nomerge nonlazybind noprofile norecurse "
      "noredzone noreturn nosanitize_bounds nosanitize_coverage nosync "
      "nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize "
      "presplitcoroutine readnone readonly returns_twice safestack "
      "sanitize_address sanitize_alloc_token sanitize_hwaddress "
      "sanitize_memory sanitize_memtag sanitize_numerical_stability "
      "sanitize_realtime sanitize_realtime_blocking sanitize_thread "
      "sanitize_type shadowcallstack skipprofile speculatable "
      "speculative_load_hardening ssp sspreq sspstrong strictfp uwtable "
      "willreturn writeonly ";
  if (key == "alignstack" && isNumber(value))
    return (" alignstack(" + value + ")").str();
  if (key == "uwtable" && (value == "1" || value == "2"))
    return value == "1" ? " uwtable(sync)" : " uwtable";
  bool isKeyword = isOneOf(key, keywords);
  if (isKeyword && value.empty())
    return " " + key.str();
  if (isKeyword ||
      isOneOf(key, " alignstack allockind allocsize memory vscale_range "))
    writer.fail() << "the attribute '" << key << "' cannot have the value '"
                  << value << "'";
  return keyAndValue(key, value);
}

std::string listedAttributes(Writer &writer, ArrayAttr list) {
  std::string text;
  for (Attribute entry : list ? list.values() : ArrayRef<Attribute>()) {
    auto pair = dyn_cast<ArrayAttr>(entry);
    if (auto key = dyn_cast<StringAttr>(entry))
      text += listedAttribute(writer, key.value(), "");
    else if (pair && pair.size() == 2 &&
             llvm::all_of(pair, llvm::IsaPred<StringAttr>))
      text += listedAttribute(writer, cast<StringAttr>(pair[0]).value(),
                              cast<StringAttr>(pair[1]).value());
    else
      writer.fail() << entry << " is neither a string nor a pair of strings";
  }
  return text;
}

static std::string memoryAttribute(MemoryEffectsAttr effects) {
  std::string text = " memory(" + keywordOf(effects.other()).str();
  for (auto [place, access] : {std::pair("argmem", effects.argMem()),
                               {"inaccessiblemem", effects.inaccessibleMem()},
                               {"errnomem", effects.errnoMem()},
                               {"target_mem0", effects.targetMem0()},
                               {"target_mem1", effects.targetMem1()}})
    if (access != effects.other())
      text += (Twine(", ") + place + ": " + keywordOf(access)).str();
  return text + ")";
}

/// One of the attributes whose value is opaque. Empty if it is malformed.
static std::string opaqueAttribute(StringRef name, Attribute value) {
  if (name == "target_features") {
    SmallVector<StringRef> features = opaqueParts(value, name);
    for (StringRef &feature : features)
      feature = feature.trim("[]\" ");
    return features.empty()
               ? ""
               : keyAndValue("target-features", llvm::join(features, ","));
  }
  bool isFrame = name == "frame_pointer";
  SmallVector<StringRef> parts =
      opaqueParts(value, isFrame ? "framePointerKind" : "uwtableKind");
  StringRef kind = parts.size() == 1 ? parts[0].trim('"') : "";
  if (isFrame)
    return kind.empty() ? "" : keyAndValue("frame-pointer", kind);
  if (kind == "none")
    return " ";
  return isOneOf(kind, " sync async ") ? (" uwtable(" + kind + ")").str() : "";
}

static std::string functionAttribute(Writer &writer, StringRef name,
                                     Attribute value) {
  static constexpr std::pair<StringRef, StringRef> flags[] = {
      {"convergent", " convergent"},
      {"no_inline", " noinline"},
      {"always_inline", " alwaysinline"},
      {"inline_hint", " inlinehint"},
      {"no_unwind", " nounwind"},
      {"will_return", " willreturn"},
      {"optimize_none", " optnone"},
      {"arm_streaming", " \"aarch64_pstate_sm_enabled\""},
      {"arm_locally_streaming", " \"aarch64_pstate_sm_body\""},
      {"arm_streaming_compatible", " \"aarch64_pstate_sm_compatible\""}};
  for (auto [ours, theirs] : flags)
    if (name == ours)
      return theirs.str();
  if (name.starts_with("arm_"))
    return keyAndValue(("aarch64" + name.drop_front(3)).str(), "");
  if (name == "passthrough")
    return listedAttributes(writer, cast<ArrayAttr>(value));
  if (name == "memory_effects")
    return memoryAttribute(cast<MemoryEffectsAttr>(value));
  if (auto range = dyn_cast<VScaleRangeAttr>(value))
    return (" vscale_range(" + Twine(uint32_t(range.minRange().sext())) + "," +
            Twine(uint32_t(range.maxRange().sext())) + ")")
        .str();

  if (isOneOf(name, " target_cpu tune_cpu reciprocal_estimates "
                    "prefer_vector_width no_infs_fp_math no_nans_fp_math "
                    "no_signed_zeros_fp_math denormal_fp_math "
                    "denormal_fp_math_f32 fp_contract "
                    "instrument_function_entry instrument_function_exit ")) {
    std::string key = name.str();
    llvm::replace(key, '_', '-');
    if (auto flag = dyn_cast<BoolAttr>(value))
      return keyAndValue(key, flag.value() ? "true" : "false");
    return keyAndValue(key, cast<StringAttr>(value).value());
  }
  if (!isOneOf(name, " target_features frame_pointer uwtable_kind "))
    return "";
  std::string text = opaqueAttribute(name, value);
  if (text.empty())
    writer.fail() << value << " is not a value for '" << name << "'";
  return StringRef(text).rtrim().str();
}

std::string functionAttributes(Writer &writer, Operation *op) {
  std::string text;
  for (auto [def, value] : llvm::zip(op->definition()->attributes, op->slots()))
    if (value && !isa<EnumAttr, TypeAttr, SymbolRefAttr>(value))
      text += functionAttribute(writer, def.name, value);
  return text;
}

std::string functionMetadata(Writer &writer, FuncOp function) {
  std::string text;
  auto attach = [&](StringRef kind, const Twine &operands) {
    text += (" !" + kind + " " + writer.metadata(operands)).str();
  };
  // LLVM allows a profile only on a definition.
  if (function.functionEntryCount() && !function.body().empty())
    attach("prof", "!\"function_entry_count\", i64 " +
                       Twine(*function.functionEntryCount()));
  for (StringRef kind : {"work_group_size_hint", "reqd_work_group_size"}) {
    auto sizes = function->attrOfType<DenseI32ArrayAttr>(kind);
    if (!sizes)
      continue;
    SmallVector<std::string, 3> operands;
    for (int32_t size : sizes)
      operands.push_back("i32 " + std::to_string(size));
    attach(kind, llvm::join(operands, ", "));
  }
  if (std::optional<int64_t> size = function.intelReqdSubGroupSize())
    attach("intel_reqd_sub_group_size", "i32 " + Twine(*size));
  return text;
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

/// LLVM allows the flags only where a float is computed or compared.
static bool takesFastMath(Operation *op) {
  if (isa<FCmpOp, SinCosOp>(op))
    return true;
  Type type = op->numResults() != 0 ? op->result().type() : Type();
  while (auto array = dyn_cast<ArrayType>(type))
    type = array.elementType();
  return type && isFloatLike(type);
}

static std::string fastMathFlags(FastMath flags) {
  if (flags == FastMath::fast)
    return " fast";
  std::string text;
  for (const EnumCase &flag : fastMathEnum.cases)
    if (llvm::isPowerOf2_64(flag.value) && (uint64_t(flags) & flag.value) != 0)
      text += " " + flag.keyword.str();
  return text;
}

static std::string gepFlags(GEPFlags flags) {
  std::string text = hasAll(flags, GEPFlags::inbounds) ? " inbounds"
                     : hasAll(flags, GEPFlags::nusw)   ? " nusw"
                                                       : "";
  return hasAll(flags, GEPFlags::nuw) ? text + " nuw" : text;
}

std::string instructionFlags(Operation *op) {
  if (auto gep = dyn_cast<GEPOp>(op))
    return gepFlags(gep.noWrapFlags());
  // No op has two kinds of flags.
  for (auto [def, value] :
       llvm::zip(op->definition()->attributes, op->slots())) {
    if (!value)
      continue;
    if (auto flags = dyn_cast<FastMathAttr>(value))
      return takesFastMath(op) ? fastMathFlags(flags.value()) : "";
    if (def.name == "overflowFlags") {
      auto flags = Overflow(cast<IntegerAttr>(value).zext());
      return std::string(hasAll(flags, Overflow::nuw) ? " nuw" : "") +
             (hasAll(flags, Overflow::nsw) ? " nsw" : "");
    }
    if (def.name == "isExact")
      return " exact";
    if (def.name == "isDisjoint")
      return " disjoint";
    if (def.name == "nonNeg")
      return " nneg";
  }
  return "";
}

} // namespace cairn::LLVM
