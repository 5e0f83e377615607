//===- Resources.h - What a file keeps in its `{-# #-}` section -----------===//
//
// The blobs that `dense_resource` attributes name, and the external resources
// that tools leave for each other, such as a reproducer's pipeline. The parser
// fills the context's table and the printer writes it back.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_BUILTIN_RESOURCES_H
#define CAIRN_LIB_IR_BUILTIN_RESOURCES_H

#include "cairn/Support/LLVM.h"
#include "llvm/ADT/StringMap.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace cairn {

class Context;

struct ResourceBlob {
  std::string data;
  uint32_t alignment = 1;
};

/// A named group under `external_resources`.
struct ExternalResourceGroup {
  using Value = std::variant<bool, std::string, ResourceBlob>;

  std::string name;
  std::vector<std::pair<std::string, Value>> entries;

  /// Null if there is no such entry.
  const Value *find(StringRef key) const;
};

/// Must not change while passes run in parallel.
class ResourceTable {
public:
  static ResourceTable &of(Context &context);

  /// Reserves a name for a blob: `name`, with a suffix if that is taken.
  StringRef declareBlob(StringRef name);
  void defineBlob(StringRef name, ResourceBlob blob);
  /// Null if the blob has not been defined.
  const ResourceBlob *findBlob(StringRef name) const;

  /// In the order that they are printed.
  std::vector<ExternalResourceGroup> &externalGroups() { return groups; }

private:
  llvm::StringMap<std::optional<ResourceBlob>> blobs;
  std::vector<ExternalResourceGroup> groups;
};

} // namespace cairn

#endif // CAIRN_LIB_IR_BUILTIN_RESOURCES_H
