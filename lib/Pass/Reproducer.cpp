//===- Reproducer.cpp - IR and a pipeline, in one file --------------------===//

#include "Pass/Reproducer.h"

#include "IR/Builtin/Resources.h"
#include "cairn/IR/Operation.h"
#include "cairn/Text/Parser.h"
#include "cairn/Text/Printer.h"
#include "llvm/ADT/StringSet.h"

using namespace cairn;

static constexpr StringLiteral groupName = "mlir_reproducer";
static constexpr StringLiteral exactGroupName = "cairn_reproducer";
static constexpr StringLiteral replacedKey = "in_place_of";
static constexpr StringLiteral pipelineKey = "pipeline";
static constexpr StringLiteral threadingKey = "disable_threading";
static constexpr StringLiteral verifyKey = "verify_each";

static std::string toText(Operation *root, const PrintingFlags &flags) {
  std::string text;
  llvm::raw_string_ostream os(text);
  print(root, os, flags);
  return text;
}

/// The first line that differs, from each text.
static std::pair<StringRef, StringRef> firstDifference(StringRef a,
                                                       StringRef b) {
  size_t common =
      std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  size_t lineStart = a.take_front(common).rfind('\n') + 1;
  auto lineOf = [&](StringRef text) {
    return text.substr(lineStart).split('\n').first.trim().take_front(400);
  };
  return {lineOf(a), lineOf(b)};
}

bool cairn::readsBackTheSame(Operation *root, const PrintingFlags &flags,
                             bool explain) {
  // In the same context, the copy's resources would be given other names.
  Context &context = root->context();
  Context scratch;
  scratch.allowUnregisteredDialects(context.allowsUnregisteredDialects());
  scratch.setThreadLimit(context.threadLimit());
  for (const DialectDef *dialect : context.dialects())
    (void)scratch.addDialect(*dialect);
  std::vector<Diagnostic> errors;
  DiagnosticCapture capture(scratch, errors);
  Operation *copy = parseSource(scratch, toText(root, flags), "<printed>",
                                {.implicitModule = false});

  PrintingFlags exact = {.genericForm = true, .debugInfo = flags.debugInfo};
  std::string original = toText(root, exact);
  std::string reread = copy ? toText(copy, exact) : "";
  if (original == reread || !explain)
    return original == reread;

  InFlightDiagnostic error = emitError(context, root->location());
  error << "the " << (flags.genericForm ? "generic" : "custom")
        << " form does not read back the same";
  if (copy) {
    auto [was, became] = firstDifference(original, reread);
    error.attachNote() << "this: " << was;
    error.attachNote() << "came back as: " << became;
  }
  for (const Diagnostic &cause : errors)
    error.attachNote() << "on reading it: " << cause.message();
  return false;
}

/// Debug information is attached to functions as the metadata of a location.
static bool hasLocationMetadata(Operation *root) {
  return !root->walkPreOrder([](Operation *op) {
    if (!op->hasTrait(Trait::Function))
      return Walk::Advance;
    auto fused = dyn_cast<FusedLoc>(op->location().attr());
    return fused && fused.metadata() ? Walk::Stop : Walk::SkipRegions;
  });
}

std::string cairn::printFaithfully(Operation *root, bool withLocations) {
  PrintingFlags flags = {.debugInfo =
                             withLocations || hasLocationMetadata(root)};
  flags.genericForm = !readsBackTheSame(root, flags);
  return toText(root, flags);
}

static bool isReproducerGroup(const ExternalResourceGroup &group) {
  return group.name == groupName || group.name == exactGroupName;
}

std::string cairn::printReproducer(Operation *root,
                                   const ReproducerSettings &settings,
                                   bool withLocations) {
  auto &groups = ResourceTable::of(root->context()).externalGroups();
  std::vector<ExternalResourceGroup> original = groups;
  llvm::erase_if(groups, isReproducerGroup);
  const std::string &shared = settings.upstreamPipeline.empty()
                                  ? settings.pipeline
                                  : settings.upstreamPipeline;
  groups.push_back({groupName.str(),
                    {{pipelineKey.str(), shared},
                     {threadingKey.str(), settings.disableThreading},
                     {verifyKey.str(), settings.verifyEach}}});
  if (shared != settings.pipeline)
    groups.push_back({exactGroupName.str(),
                      {{pipelineKey.str(), settings.pipeline},
                       {replacedKey.str(), shared}}});
  std::string text = printFaithfully(root, withLocations);
  groups = std::move(original);
  return text;
}

template <typename T>
static bool readEntry(const ExternalResourceGroup::Value &value, T &into) {
  const T *held = std::get_if<T>(&value);
  if (held)
    into = *held;
  return held != nullptr;
}

llvm::Expected<std::optional<ReproducerSettings>>
cairn::takeReproducerSettings(Context &context) {
  auto &groups = ResourceTable::of(context).externalGroups();
  std::optional<ReproducerSettings> settings;
  std::string exact, replaced;
  for (const auto &group : llvm::make_filter_range(groups, isReproducerGroup)) {
    if (group.name == groupName && !settings)
      settings.emplace();
    llvm::StringSet<> keys;
    for (const auto &[key, value] : group.entries) {
      if (!keys.insert(key).second)
        return llvm::createStringError("the entry '" + key +
                                       "' is given twice");
      bool isValid =
          group.name == exactGroupName
              ? (key == pipelineKey && readEntry(value, exact)) ||
                    (key == replacedKey && readEntry(value, replaced))
              : (key == pipelineKey && readEntry(value, settings->pipeline)) ||
                    (key == threadingKey &&
                     readEntry(value, settings->disableThreading)) ||
                    (key == verifyKey &&
                     readEntry(value, settings->verifyEach));
      if (!isValid)
        return llvm::createStringError("the entry '" + key +
                                       "' is unknown, or of the wrong type");
    }
  }
  // If someone has edited the pipeline that both tools read, that one counts.
  if (settings && !exact.empty() && replaced == settings->pipeline)
    settings->pipeline = exact;
  llvm::erase_if(groups, isReproducerGroup);
  return settings;
}
