//===- Queries.cpp - What the tool says about itself ----------------------===//

#include "Driver/Flags.h"
#include "cairn/IR/Context.h"
#include "cairn/Model/Definition.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"

using namespace cairn;
using namespace cairn::driver;

static void printRow(const Twine &left, const Twine &right, raw_ostream &os) {
  constexpr size_t width = 38;
  std::string text = left.str();
  os << text;
  if (text.size() + 2 > width)
    (os << '\n').indent(width);
  else
    os.indent(width - text.size());
  os << right << '\n';
}

std::string Flag::spelling() const {
  return ((name.size() == 1 ? "-" : "--") + name).str();
}

std::string Flag::valueSpelling() const {
  return name.size() == 1 && requiresValue() ? (" " + value.drop_front()).str()
                                             : value.str();
}

std::string driver::valuePlaceholder(const PassOptionDef &option) {
  if (option.kind == PassOptionKind::Enum)
    return llvm::join(option.choices, "|");
  if (option.kind == PassOptionKind::Bool)
    return "true|false";
  std::string text = option.kind == PassOptionKind::Integer ? "N" : "TEXT";
  return option.isList ? text + ",..." : text;
}

std::string driver::optionHelp(const PassOptionDef &option) {
  if (option.defaultValue.empty())
    return option.summary.str();
  return (option.summary + " (default " + option.defaultValue + ")").str();
}

static void printPasses(const PassRegistry &passes, bool withOptions,
                        raw_ostream &os) {
  os << "Passes:\n";
  for (const PassDef *pass : passes.sorted()) {
    // Without its options, it would only repeat the row of the flag.
    if (!withOptions && findFlag(pass->name))
      continue;
    printRow("  --" + pass->name, pass->summary, os);
    if (!withOptions)
      continue;
    for (const PassOptionDef &option : pass->options)
      printRow("      " + option.name + "=" + valuePlaceholder(option),
               optionHelp(option), os);
  }
}

static void printHelp(const Options &options, raw_ostream &os) {
  os << "Usage: " << options.toolName
     << " [FILE] [FLAG...] [--PASS[='OPTION=VALUE ...']...] [@FILE...]\n\n"
     << "Reads MLIR from FILE or standard input, runs the passes in order, and "
        "prints it.\n"
     << "@FILE stands for the arguments in that file.\n\n";
  printPasses(options.passes, /*withOptions=*/false, os);
  for (const FlagGroup &group : flagGroups()) {
    os << '\n' << group.title << ":\n";
    for (const Flag &flag : group.flags)
      if (!flag.help.empty())
        printRow("  " + flag.spelling() + flag.valueSpelling(), flag.help, os);
  }
}

static void printDialects(const Context &context, raw_ostream &os) {
  SmallVector<StringRef> names;
  for (const DialectDef *dialect : context.dialects())
    names.push_back(dialect->name);
  llvm::sort(names);
  os << "Available Dialects: " << llvm::join(names, ",") << '\n';
}

void driver::answerQuery(const Options &options, Context &context,
                         raw_ostream &os) {
  switch (options.query) {
  case Query::None:
    break;
  case Query::Help:
    printHelp(options, os);
    break;
  case Query::Version:
    os << options.toolName << " (Cairn) " CAIRN_VERSION "\n"
       << "Reads and writes MLIR 22 text. Built with LLVM " LLVM_VERSION_STRING
          ".\n";
    break;
  case Query::Dialects:
    printDialects(context, os);
    break;
  case Query::Passes:
    printPasses(options.passes, /*withOptions=*/true, os);
    break;
  }
}
