//===- AbsentOptions.cpp - Pass options that only mlir-opt has ------------===//

#include "Pass/AbsentOptions.h"

using namespace cairn;

namespace {
struct AbsentOption {
  llvm::StringLiteral pass, name, defaultValue;
};
} // namespace

static constexpr AbsentOption absentOptions[] = {
    {"snapshot-op-locations", "pretty-debuginfo", "false"},
};

std::optional<StringRef> cairn::absentOptionDefault(StringRef pass,
                                                    StringRef option) {
  for (const AbsentOption &absent : absentOptions)
    if (absent.pass == pass && absent.name == option)
      return absent.defaultValue;
  return std::nullopt;
}
