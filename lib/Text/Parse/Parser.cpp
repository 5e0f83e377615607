//===- Parser.cpp - Reads IR from text ------------------------------------===//

#include "cairn/Text/Parser.h"
#include "Support/InputFile.h"
#include "Support/SourceManager.h"
#include "Text/Bytecode/Format.h"
#include "Text/Parse/FileParser.h"
#include "Text/Parse/Positions.h"

using namespace cairn;

/// Line zero of a file, or the start of a later part of one.
static Location locationOfWhole(Context &context, unsigned buffer) {
  SourceManager &sources = context.sources();
  if (!sources.startsFile(buffer))
    return Location::inBuffer(buffer, 0);
  return FileLoc::get(StringAttr::get(context, sources.name(buffer)), 0, 0);
}

static LogicalResult parseText(Context &context, unsigned buffer,
                               const ParserOptions &options, Block &body) {
  FileParser parser(context, buffer);
  parser.noteOp = options.noteOp;
  parser.findRenamedOp = options.findRenamedOp;
  return parser.parseFile(body);
}

Operation *cairn::parseSource(Context &context, unsigned buffer,
                              const ParserOptions &options) {
  Location wholeFile = locationOfWhole(context, buffer);
  OperationState state(context.opKind(moduleOpName), wholeFile);
  Block &body = *state.addRegion().addBlock();
  if (failed(isBytecode(context.sources().text(buffer))
                 ? bytecode::readFile(context, buffer, body)
                 : parseText(context, buffer, options, body)))
    return nullptr;

  if (body.hasOneOp() &&
      (!options.implicitModule || &body.front().kind() == state.kind)) {
    Operation *root = &body.front();
    root->remove();
    return root;
  }
  if (options.implicitModule)
    return Operation::create(state);

  emitError(context, wholeFile)
      << "with no implicit module, there must be exactly one top-level op, "
         "but there are "
      << std::distance(body.begin(), body.end());
  return nullptr;
}

Operation *cairn::parseSource(Context &context, StringRef text, StringRef name,
                              const ParserOptions &options) {
  return parseSource(context, context.sources().addBuffer(name, text), options);
}
