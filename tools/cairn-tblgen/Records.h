//===- Records.h - From TableGen records to the model ---------------------===//
//
// The only part of the dialect generators that knows of TableGen.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TOOLS_TBLGEN_RECORDS_H
#define CAIRN_TOOLS_TBLGEN_RECORDS_H

#include "Model/Document.h"

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace cairn::tblgen {

/// Restates the dialect that is defined last as a document, with the others as
/// its imports. Exits with a located error if a record is out of place.
Document describeRecords(const llvm::RecordKeeper &records);

} // namespace cairn::tblgen

#endif // CAIRN_TOOLS_TBLGEN_RECORDS_H
