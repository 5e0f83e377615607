//===- Extensions.h - What another project adds to ours -------------------===//
//
// `cairn_add_opt` and `cairn_add_c_library` generate the definition of
// `linkedExtensions`, from the dialects and passes of the libraries they link.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_DRIVER_EXTENSIONS_H
#define CAIRN_DRIVER_EXTENSIONS_H

#include "cairn/Pass/Pass.h"

namespace cairn {

struct DialectDef;

struct Extensions {
  std::vector<const DialectDef *> dialects;
  std::vector<const PassDef *> passes;
};

Extensions linkedExtensions();

} // namespace cairn

#endif // CAIRN_DRIVER_EXTENSIONS_H
