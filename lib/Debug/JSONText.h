//===- JSONText.h - Any bytes as a JSON string ----------------------------===//
//
// Names in IR need not be UTF-8, which LLVM's JSON library asserts.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_JSONTEXT_H
#define CAIRN_LIB_DEBUG_JSONTEXT_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/JSON.h"

namespace cairn {

/// May refer to `text`.
inline llvm::json::Value jsonText(StringRef text) {
  if (llvm::json::isUTF8(text))
    return text;
  return llvm::json::fixUTF8(text);
}

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_JSONTEXT_H
