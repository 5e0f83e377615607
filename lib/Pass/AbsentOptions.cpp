//===- AbsentOptions.cpp - Pass options that only mlir-opt has ------------===//

#include "Pass/AbsentOptions.h"

using namespace cairn;

namespace {
struct AbsentOption {
  llvm::StringLiteral pass, name, defaultValue;
};
} // namespace

static constexpr AbsentOption absentOptions[] = {
    {"convert-to-llvm", "dynamic", "false"},
    {"convert-vector-to-llvm", "enable-amx", "false"},
    {"convert-vector-to-llvm", "enable-arm-bf16", "false"},
    {"convert-vector-to-llvm", "enable-arm-i8mm", "false"},
    {"convert-vector-to-llvm", "enable-arm-neon", "false"},
    {"convert-vector-to-llvm", "enable-arm-sve", "false"},
    {"convert-vector-to-llvm", "enable-x86vector", "false"},
    {"convert-vector-to-llvm", "force-32bit-vector-indices", "true"},
    {"convert-vector-to-llvm", "reassociate-fp-reductions", "false"},
    {"convert-vector-to-llvm", "vector-contract-lowering", "dot"},
    {"convert-vector-to-llvm", "vector-transpose-lowering", "eltwise"},
    {"snapshot-op-locations", "pretty-debuginfo", "false"},
};

std::optional<StringRef> cairn::absentOptionDefault(StringRef pass,
                                                    StringRef option) {
  for (const AbsentOption &absent : absentOptions)
    if (absent.pass == pass && absent.name == option)
      return absent.defaultValue;
  return std::nullopt;
}
