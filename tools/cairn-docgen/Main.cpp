//===- Main.cpp - Writes the man page and the bash completion -------------===//
//
// A step of the build, and not installed. It copies a template, and expands the
// lines that name a table of cairn-opt's flags or passes.
//
//===----------------------------------------------------------------------===//

#include "Driver/Flags.h"
#include "Support/InputFile.h"
#include "Support/OutputFile.h"
#include "cairn/Registration/Registration.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using namespace cairn::driver;

/// `text` as a line of roff that shows just that.
static std::string roff(const Twine &text) {
  std::string line = "\\&";
  for (char c : text.str()) {
    if (c == '-')
      line += "\\-";
    else if (c == '\\')
      line += "\\e";
    else if (c == '\'')
      line += "\\(aq";
    else
      line += c;
  }
  return line;
}

static void writeManEntry(const Twine &name, const Twine &value,
                          const Twine &help, raw_ostream &os) {
  os << ".TP\n\\fB" << roff(name) << "\\fR" << roff(value) << '\n'
     << roff(help) << '\n';
}

static void writeManPasses(const PassRegistry &passes, raw_ostream &os) {
  for (const PassDef *pass : passes.sorted()) {
    writeManEntry("--" + pass->name, "", pass->summary, os);
    if (pass->options.empty())
      continue;
    os << ".RS\n";
    for (const PassOptionDef &option : pass->options)
      writeManEntry(option.name, "=" + valuePlaceholder(option),
                    optionHelp(option), os);
    os << ".RE\n";
  }
}

static void writeManFlags(raw_ostream &os) {
  for (const FlagGroup &group : flagGroups()) {
    os << ".SS " << roff(group.title) << '\n';
    for (const Flag &flag : group.flags)
      if (!flag.help.empty())
        writeManEntry(flag.spelling(), flag.valueSpelling(), flag.help, os);
  }
}

/// One arm of the `case` that says which words may follow `key`.
static void writeWords(const Twine &key, ArrayRef<std::string> words,
                       raw_ostream &os) {
  if (!words.empty())
    os << "  '" << key << "') words='" << llvm::join(words, " ") << "' ;;\n";
}

/// In a placeholder, lower case is meant literally.
static std::vector<std::string> choicesIn(StringRef placeholder,
                                          const PassRegistry &passes) {
  std::vector<std::string> choices;
  if (placeholder.starts_with("PASS"))
    for (const PassDef *pass : passes.sorted())
      choices.push_back(pass->name.str());
  else if (!placeholder.empty() && llvm::none_of(placeholder, llvm::isUpper))
    for (StringRef choice : llvm::split(placeholder, '|'))
      choices.push_back(choice.str());
  return choices;
}

static void writeCompletions(const PassRegistry &passes, raw_ostream &os) {
  std::vector<std::string> arguments;
  for (const FlagGroup &group : flagGroups()) {
    for (const Flag &flag : group.flags) {
      if (flag.help.empty())
        continue;
      bool endsInEquals = flag.valueSpelling().starts_with('=');
      arguments.push_back(flag.spelling() + (endsInEquals ? "=" : ""));
      writeWords(flag.name, choicesIn(flag.value.trim("[=]"), passes), os);
    }
  }
  for (const PassDef *pass : passes.sorted()) {
    arguments.push_back(("--" + pass->name).str());
    std::vector<std::string> options;
    for (const PassOptionDef &option : pass->options) {
      options.push_back((option.name + "=").str());
      writeWords(pass->name + " " + option.name,
                 choicesIn(valuePlaceholder(option), passes), os);
    }
    writeWords(pass->name, options, os);
  }
  writeWords("-", arguments, os);
}

static llvm::Error expand(StringRef templatePath, StringRef outputPath) {
  InputBuffer input;
  std::unique_ptr<OutputFile> output;
  if (llvm::Error error = readInputFile(templatePath).moveInto(input))
    return error;
  if (llvm::Error error = OutputFile::open(outputPath).moveInto(output))
    return error;

  PassRegistry passes = allPasses();
  raw_ostream &os = output->stream();
  for (StringRef line : llvm::split(input->getBuffer().rtrim(), '\n')) {
    if (line == "%MAN_PASSES%")
      writeManPasses(passes, os);
    else if (line == "%MAN_FLAGS%")
      writeManFlags(os);
    else if (line == "%COMPLETIONS%")
      writeCompletions(passes, os);
    else
      os << line << '\n';
  }
  return output->commit();
}

int main(int argc, char **argv) {
  llvm::ExitOnError exitOnError("cairn-docgen: ");
  exitOnError(argc == 3 ? expand(argv[1], argv[2])
                        : llvm::createStringError("expected TEMPLATE OUTPUT"));
}
