//===- Driver.cpp - From the arguments to the exit status -----------------===//

#include "cairn/Driver/Driver.h"

#include "Debug/DebugPasses.h"
#include "Driver/FileClashes.h"
#include "Driver/Flags.h"
#include "Driver/Job.h"
#include "Driver/Messages.h"
#include "Driver/Process.h"
#include "Driver/SplitInput.h"
#include "Model/Serialization.h"
#include "Support/InputFile.h"
#include "Support/OutputFile.h"
#include "cairn/IR/Context.h"
#include "cairn/Registration/Registration.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace cairn;
using namespace cairn::driver;

namespace {

/// One invocation. An error that is returned has not been printed yet.
class Driver {
public:
  Driver(const DriverConfig &config, const Options &options)
      : options(options), dialects(config.dialects),
        interfaces(config.interfaces) {}

  llvm::Expected<ExitCode> run();

private:
  llvm::Expected<std::unique_ptr<Context>> makeContext() const;
  llvm::Expected<ExitCode> loadDialect(StringRef path);
  llvm::Expected<ExitCode> produceOutput(llvm::raw_fd_ostream &output);
  llvm::Expected<ExitCode> runChunks(const llvm::MemoryBuffer &input,
                                     llvm::raw_fd_ostream &output);

  const Options &options;
  /// Those beyond the built-in ones. Loaded ones live in `allocator`.
  SmallVector<const DialectDef *> dialects;
  ArrayRef<InterfaceProvider> interfaces;
  llvm::BumpPtrAllocator allocator;
};

} // namespace

llvm::Expected<std::unique_ptr<Context>> Driver::makeContext() const {
  auto context = std::make_unique<Context>();
  addAllDialects(*context);
  for (const DialectDef *dialect : dialects)
    if (failed(context->addDialect(*dialect)))
      return llvm::createStringError("two dialects are named '" +
                                     dialect->name + "'");
  for (InterfaceProvider provider : interfaces)
    context->addInterfaces(provider);
  context->allowUnregisteredDialects(options.allowUnregistered);
  // Each thread reserves a large stack, and one that cannot start is fatal.
  if (options.disableThreading || isAddressSpaceLimited())
    context->setThreadLimit(1);
  return context;
}

llvm::Expected<ExitCode> Driver::loadDialect(StringRef path) {
  if (path.ends_with(".td"))
    return llvm::createStringError("'" + path +
                                   "' is TableGen; convert it first, with "
                                   "'cairn-tblgen --gen-json'");
  InputBuffer file;
  std::unique_ptr<Context> context;
  if (llvm::Error error = readInputFile(path).moveInto(file))
    return error;
  if (llvm::Error error = makeContext().moveInto(context))
    return error;

  unsigned buffer = context->sources().addBuffer(std::move(file));
  StringRef text = context->sources().text(buffer);
  auto findDialect = [&](StringRef name) { return context->findDialect(name); };
  DefinitionError error;
  if (const DialectDef *dialect = readDialect(
          text, allocator, error, {.findLoadedDialect = findDialect})) {
    dialects.push_back(dialect);
    return ExitCode::Success;
  }
  Location location = Location::inBuffer(buffer, error.location - text.data());
  showDiagnostic(options, *context,
                 Diagnostic(Severity::Error, location) << error.message);
  return ExitCode::Failure;
}

llvm::Expected<ExitCode> Driver::runChunks(const llvm::MemoryBuffer &input,
                                           llvm::raw_fd_ostream &output) {
  std::vector<Chunk> chunks = splitInput(
      input.getBufferIdentifier(), input.getBuffer(), options.splitMarker);
  ExitCode overall = ExitCode::Success;
  for (const Chunk &chunk : chunks) {
    if (&chunk != chunks.data())
      output << options.outputSplitMarker << '\n';
    std::unique_ptr<Context> context;
    if (llvm::Error error = makeContext().moveInto(context))
      return error;
    unsigned buffer = context->sources().addChunk(chunk.start, chunk.text);
    for (uint32_t offset : chunk.nearMisses)
      showDiagnostic(
          options, *context,
          Diagnostic(Severity::Warning, Location::inBuffer(buffer, offset))
              << "this is almost the marker '" << options.splitMarker
              << "', but does not split the input");
    ExitCode code = runJob(options, *context, buffer, output);
    if (overall == ExitCode::Success || code == ExitCode::Failure ||
        (overall == ExitCode::Inconclusive && code == ExitCode::Finding))
      overall = code;
    // Keeps the output in step with the diagnostics.
    output.flush();
  }
  return overall;
}

static llvm::Expected<InputBuffer> readInput(const Options &options) {
  if (!options.inputPath && llvm::sys::Process::StandardInIsUserInput())
    llvm::errs() << options.toolName
                 << ": reading standard input; end it with Ctrl-D\n";
  StringRef path = options.inputPath.value_or("-");
  uint64_t size = 0;
  if (path != "-" && !llvm::sys::fs::file_size(path, size))
    prepareHeap(size);
  llvm::Expected<InputBuffer> input = readInputFile(path);
  // The size of a pipe is known only now.
  if (input && size == 0)
    prepareHeap((*input)->getBufferSize());
  return input;
}

llvm::Expected<ExitCode> Driver::produceOutput(llvm::raw_fd_ostream &output) {
  for (StringRef path : options.dialectPaths) {
    llvm::Expected<ExitCode> code = loadDialect(path);
    if (!code || *code != ExitCode::Success)
      return code;
  }

  InputBuffer input;
  if (options.query == Query::None) {
    if (llvm::Error error = readInput(options).moveInto(input))
      return error;
    if (!options.splitMarker.empty() && !isBytecode(input->getBuffer()))
      return runChunks(*input, output);
  }

  std::unique_ptr<Context> context;
  if (llvm::Error error = makeContext().moveInto(context))
    return error;
  ExitCode code = ExitCode::Success;
  if (input)
    code = runJob(options, *context,
                  context->sources().addBuffer(std::move(input)), output);
  else
    answerQuery(options, *context, output);
  llvm::BuryPointer(std::move(context));
  return code;
}

llvm::Expected<ExitCode> Driver::run() {
  if (options.query == Query::None)
    if (llvm::Error error = checkFileClashes(options))
      return error;
  std::unique_ptr<OutputFile> output;
  StringRef path = options.query == Query::None ? options.outputPath : "-";
  if (llvm::Error error = OutputFile::open(path).moveInto(output))
    return error;
  llvm::Expected<ExitCode> code = produceOutput(output->stream());
  if (!code)
    return code;
  bool isKept = *code == ExitCode::Success || *code == ExitCode::Finding;
  if (!isKept && !output->stream().has_error())
    return code;
  if (llvm::Error error = output->commit())
    return error;
  return code;
}

/// A reader that stops early, as `head` does, needs no message.
static llvm::Error
ignoreClosedPipe(std::unique_ptr<llvm::ErrorInfoBase> error) {
  if (error->isA<llvm::StringError>() &&
      error->convertToErrorCode() == std::errc::broken_pipe)
    return llvm::Error::success();
  return llvm::Error(std::move(error));
}

int cairn::driverMain(int argc, const char *const *argv,
                      const DriverConfig &config) {
  prepareProcess(argv[0]);
  Options options;
  options.toolName = config.toolName.empty()
                         ? llvm::sys::path::filename(argv[0])
                         : config.toolName;
  options.passes = allPasses();
  options.passes.add(debugPasses());
  options.passes.add(config.passes);

  ExitCode code = ExitCode::Failure;
  llvm::BumpPtrAllocator allocator;
  SmallVector<const char *> arguments(argv + 1, argv + argc);
  llvm::Error error = expandArgumentFiles(arguments, allocator, options);
  if (!error)
    error = parseCommandLine(arguments, options);
  if (!error)
    error = Driver(config, options).run().moveInto(code);
  if (llvm::Error rest = llvm::handleErrors(std::move(error), ignoreClosedPipe))
    printToolError(options, std::move(rest));
  // Or LLVM would abort at exit, if stderr was a closed pipe.
  llvm::errs().clear_error();
  return static_cast<int>(code);
}
