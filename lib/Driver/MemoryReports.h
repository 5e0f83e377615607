//===- MemoryReports.h - The flags that describe memory and C signatures --===//
//
// They describe the module as it is before the first pass that lowers to LLVM,
// or else at the end. So one command can give both code and header. Tensors
// are described by the buffers that `--lower-to-llvm` makes for them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_MEMORYREPORTS_H
#define CAIRN_LIB_DRIVER_MEMORYREPORTS_H

#include "Debug/Memory/MemoryUsage.h"
#include "Driver/Job.h"

namespace cairn::driver {

class MemoryReports : public PassInstrumentation {
public:
  explicit MemoryReports(Job &job) : job(job) {}

  bool allowsThreads() const override { return true; }
  void beforePass(const PassStep &step, Operation *op) override;

  /// Once the pipeline has run: writes the files, and prints the report to
  /// `os`.
  LogicalResult write(raw_ostream &os);
  StringRef header() const { return headerText; }

private:
  void describeModule();

  Job &job;
  bool isDescribed = false;
  std::vector<FunctionUsage> usage;
  std::string headerText;
};

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_MEMORYREPORTS_H
