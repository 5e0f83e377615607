//===- Main.cpp - The generator's command line ----------------------------===//
//
// Reads one file, as TableGen, JSON or YAML, and writes one output. The output
// is left alone if it would not change, so that nothing is rebuilt for it.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "Model/WritePython.h"
#include "PassModel.h"
#include "Records.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Parser.h"
#include "llvm/TableGen/Record.h"

using namespace cairn;
using namespace cairn::tblgen;
namespace cl = llvm::cl;

namespace {

/// The input, as whichever model an output asks for. Exits if it is not valid.
class Input {
public:
  Input(StringRef path, const std::vector<std::string> &includeFolders);

  const llvm::RecordKeeper &records();
  const DialectDef &dialect();

private:
  bool isData;
  llvm::RecordKeeper keeper;
  llvm::BumpPtrAllocator allocator;
};

struct Output {
  StringLiteral flag;
  StringLiteral help;
  void (*emit)(Input &, raw_ostream &);
};

} // namespace

template <auto Emit>
static void fromDialect(Input &input, raw_ostream &os) {
  Emit(input.dialect(), os);
}

template <auto Emit>
static void fromPasses(Input &input, raw_ostream &os) {
  Emit(readPasses(input.records()), os);
}

static constexpr Output outputs[] = {
    {"gen-header", "A dialect's Ops.h", fromDialect<emitDialectHeader>},
    {"gen-hooks", "A dialect's Hooks.h", fromDialect<emitDialectHooks>},
    {"gen-tables", "A dialect's source", fromDialect<emitDialectTables>},
    {"gen-registration", "What CMake links a dialect by",
     fromDialect<emitRegistration>},
    {"gen-c-header", "A dialect's C API", fromDialect<emitCHeader>},
    {"gen-c-source", "The source of its C API", fromDialect<emitCSource>},
    {"gen-python", "A dialect's Python module", fromDialect<writePythonModule>},
    {"gen-python-stubs", "The type stubs of that",
     fromDialect<writePythonStubs>},
    {"gen-reference", "A dialect's manual", fromDialect<emitDialectReference>},
    {"gen-json", "A dialect as JSON", fromDialect<writeDialectJSON>},
    {"gen-yaml", "A dialect as YAML", fromDialect<writeDialectYAML>},
    {"gen-pass-header", "The options of passes", fromPasses<emitPassHeader>},
    {"gen-pass-tables", "The table of passes", fromPasses<emitPassTables>},
    {"gen-pass-docs", "The manual of passes", fromPasses<emitPassReference>},
};

Input::Input(StringRef path, const std::vector<std::string> &includeFolders)
    : isData(llvm::is_contained({".json", ".yaml", ".yml"},
                                llvm::sys::path::extension(path))) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    llvm::PrintFatalError("cannot read '" + path +
                          "': " + buffer.getError().message());
  llvm::SourceMgr sources;
  sources.setIncludeDirs(includeFolders);
  sources.AddNewSourceBuffer(std::move(*buffer), llvm::SMLoc());
  if (!isData && llvm::TableGenParseFile(sources, keeper))
    std::exit(1);
  // TableGen reports errors through this global.
  llvm::SrcMgr.takeSourceBuffersFrom(sources);
}

const llvm::RecordKeeper &Input::records() {
  if (isData)
    llvm::PrintFatalError("this output needs a .td file");
  return keeper;
}

const DialectDef &Input::dialect() {
  DefinitionError error;
  const DialectDef *result =
      isData ? readDialect(llvm::SrcMgr.getMemoryBuffer(1)->getBuffer(),
                           allocator, error)
             : readDialect(describeRecords(keeper), allocator, error);
  if (!result)
    llvm::PrintFatalError(llvm::SMLoc::getFromPointer(error.location),
                          error.message);
  return *result;
}

static void writeIfChanged(StringRef path, StringRef text) {
  if (path != "-")
    if (auto old = llvm::MemoryBuffer::getFile(path))
      if ((*old)->getBuffer() == text)
        return;
  llvm::Error error = llvm::writeToOutput(path, [&](raw_ostream &os) {
    os << text;
    return llvm::Error::success();
  });
  if (error)
    llvm::PrintFatalError("cannot write " + toString(std::move(error)));
}

/// A Makefile rule that makes `output` depend on every file that was read.
static std::string dependencyRule(StringRef output) {
  auto escape = [](StringRef path) {
    return llvm::join(llvm::split(path, ' '), "\\ ");
  };
  std::string rule = escape(output) + ":";
  for (unsigned id = 1; id <= llvm::SrcMgr.getNumBuffers(); ++id)
    rule +=
        " " + escape(llvm::SrcMgr.getMemoryBuffer(id)->getBufferIdentifier());
  return rule + "\n";
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::OptionCategory category("Options");
  cl::opt<std::string> inputPath(cl::Positional, cl::init("-"),
                                 cl::desc("<.td, .json or .yaml file>"));
  cl::opt<std::string> outputPath("o", cl::init("-"), cl::cat(category),
                                  cl::value_desc("file"),
                                  cl::desc("The output"));
  cl::opt<std::string> dependencyPath(
      "d", cl::cat(category), cl::value_desc("file"),
      cl::desc("Lists the files that were read, for a build system"));
  cl::list<std::string> includeFolders(
      "I", cl::Prefix, cl::cat(category), cl::value_desc("folder"),
      cl::desc("Where to look for included files"));
  cl::opt<const Output *> chosen(cl::cat(category), cl::desc("What to write:"));
  for (const Output &output : outputs)
    chosen.getParser().addLiteralOption(output.flag, &output, output.help);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Generates code from definitions\n");
  if (!chosen.getNumOccurrences())
    llvm::PrintFatalError("choose an output; --help lists them");

  Input input(inputPath, includeFolders);
  std::string text;
  llvm::raw_string_ostream os(text);
  chosen->emit(input, os);
  writeIfChanged(outputPath, text);
  if (!dependencyPath.empty())
    writeIfChanged(dependencyPath, dependencyRule(outputPath));
  return 0;
}
