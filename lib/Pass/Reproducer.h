//===- Reproducer.h - IR and a pipeline, in one file ----------------------===//
//
// The pipeline goes in the file's `mlir_reproducer` resource, as upstream has
// it, so either tool can run the other's reproducers. If `mlir-opt` needs the
// pipeline in another form, that form goes there, and the exact one goes in a
// `cairn_reproducer` resource, which `mlir-opt` passes over.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_PASS_REPRODUCER_H
#define CAIRN_LIB_PASS_REPRODUCER_H

#include "cairn/IR/TypePrinter.h"
#include "cairn/Pass/Pipeline.h"

#include <optional>

namespace cairn {

struct ReproducerSettings {
  std::string pipeline;
  bool disableThreading = false;
  bool verifyEach = true;
  /// What `mlir-opt` is to run instead of `pipeline`, if that is not the same.
  std::string upstreamPipeline = {};
};

/// Whether `root`, printed with `flags` and parsed again, is the same IR. If
/// `explain` is set and it is not, reports an error that says how.
bool readsBackTheSame(Operation *root, const PrintingFlags &flags,
                      bool explain = false);

/// The text of `root`, which is valid and in no block. It is in generic form if
/// custom form would lose something, and has its locations if they hold debug
/// information.
std::string printFaithfully(Operation *root, bool withLocations = false);

/// The same, with the settings.
std::string printReproducer(Operation *root, const ReproducerSettings &settings,
                            bool withLocations = false);

/// Takes the settings out of the resources that were parsed into `context`.
/// There may be none.
llvm::Expected<std::optional<ReproducerSettings>>
takeReproducerSettings(Context &context);

} // namespace cairn

#endif // CAIRN_LIB_PASS_REPRODUCER_H
