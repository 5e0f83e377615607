//===- Locations.cpp - The passes that replace locations ------------------===//
//
// strip-debuginfo forgets them; snapshot-op-locations points them at a printed
// copy of the IR.
//
//===----------------------------------------------------------------------===//

#include "Support/OutputFile.h"
#include "Text/Parse/Positions.h"
#include "Transforms/TransformPasses.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

using namespace cairn;

LogicalResult cairn::runStripDebugInfo(PassContext &pass,
                                       const StripDebugInfoOptions &) {
  NamedRewrite rewrite(pass.op(), "strip-locations", NamedRewrite::Required);
  pass.op()->walk([](Operation *op) {
    op->setLocation(Location());
    for (Region &region : op->regions())
      for (Block &block : region)
        for (Value argument : block.arguments())
          cast<BlockArgument>(argument).setLocation(Location());
  });
  return success();
}

static llvm::Error writeSnapshot(SmallVectorImpl<char> &path, StringRef text) {
  if (path.empty())
    if (std::error_code error =
            llvm::sys::fs::createTemporaryFile("snapshot", "mlir", path))
      return llvm::errorCodeToError(error);
  return OutputFile::write(StringRef(path.data(), path.size()), text);
}

LogicalResult
cairn::runSnapshotOpLocations(PassContext &pass,
                              const SnapshotOpLocationsOptions &options) {
  PrintingFlags flags;
  flags.genericForm = options.printOpGeneric;
  flags.debugInfo = options.printDebuginfo;
  flags.localScope = options.printLocalScope;
  std::string text;
  llvm::raw_string_ostream os(text);
  SmallVector<std::pair<Operation *, unsigned>> printed;
  printWithLines(pass.op(), os, flags, [&](Operation *op, unsigned line) {
    printed.emplace_back(op, line);
  });

  Context &context = pass.context();
  llvm::SmallString<128> path(options.filename);
  if (llvm::Error error = writeSnapshot(path, text))
    return emitError(context, pass.op()->location())
           << llvm::toString(std::move(error));

  SmallVector<StringRef> lines;
  StringRef(text).split(lines, '\n');
  StringAttr file = StringAttr::get(context, path);
  NamedRewrite rewrite(pass.op(), "snapshot-locations", NamedRewrite::Required);
  for (auto [op, line] : printed) {
    // Upstream counts these columns from zero.
    LocationAttr here =
        FileLoc::get(file, line, lines[line - 1].find_first_not_of(' '));
    if (options.tag.empty()) {
      op->setLocation(here);
      continue;
    }
    LocationAttr tagged =
        NameLoc::get(StringAttr::get(context, options.tag), here);
    op->setLocation(Location::fused(context, {op->location(), tagged}));
  }
  return success();
}
