//===- EmitPassReference.cpp - The pass reference -------------------------===//

#include "PassModel.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using namespace cairn::tblgen;

/// Prints a block of text without the indentation that it has in the td file.
static void emitDescription(StringRef text, raw_ostream &os) {
  SmallVector<StringRef> lines;
  text.rtrim().ltrim('\n').split(lines, '\n');
  size_t margin = StringRef::npos;
  for (StringRef line : lines)
    margin = std::min(margin, line.find_first_not_of(' '));
  if (margin == StringRef::npos)
    return;
  os << '\n';
  for (StringRef line : lines)
    os << line.substr(margin).rtrim() << '\n';
}

static std::string describeValues(const PassOptionModel &option) {
  if (option.kind == "Enum")
    return "`" + llvm::join(option.choices, "`, `") + "`";
  std::string text = option.kind.lower();
  if (option.isList)
    text = "list of " + text + "s";
  if (option.min)
    text += " from " + llvm::itostr(*option.min);
  if (option.max)
    text += " up to " + llvm::itostr(*option.max);
  return text;
}

static void emitSection(const PassModel &pass, raw_ostream &os) {
  os << "\n## " << pass.name << "\n\n" << pass.summary << '.';
  if (!pass.anchor.empty())
    os << " Runs on `" << pass.anchor << "`.";
  os << '\n';
  emitDescription(pass.description, os);

  std::vector<PassOptionModel> options = pass.allOptions();
  if (!options.empty())
    os << "\n| Option | Values | Default | Meaning |\n|---|---|---|---|\n";
  for (const PassOptionModel &option : options) {
    os << "| `" << option.name << "` | " << describeValues(option) << " | ";
    if (!option.defaultValue.empty())
      os << '`' << option.defaultValue << "` ";
    os << "| " << option.summary << " |\n";
  }

  if (!pass.statistics.empty())
    os << "\n| Statistic | Counts |\n|---|---|\n";
  for (const StatisticModel &statistic : pass.statistics)
    os << "| `" << statistic.name << "` | " << statistic.summary << " |\n";
}

void tblgen::emitPassReference(const PassFileModel &file, raw_ostream &os) {
  os << "<!-- Generated from td/ by the update-pass-reference target. -->\n"
     << "# Passes\n\n"
     << "Write a pass as `--name` or `--name='option=value option=value'`, or "
        "in a\n[pipeline](command-line.md#pipelines).\n\n"
     << "| Pass | Summary |\n|---|---|\n";
  for (const PassModel &pass : file.passes)
    os << "| [`" << pass.name << "`](#" << pass.name << ") | " << pass.summary
       << " |\n";
  for (const PassModel &pass : file.passes)
    emitSection(pass, os);
}
