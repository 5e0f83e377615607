//===- OutputFile.h - Output that never loses a file ----------------------===//
//
// A regular file is written beside its destination, and renamed over it only by
// `commit`. Until then, and if the process dies, the old file is untouched.
// Standard output, devices and pipes are written in place.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_OUTPUTFILE_H
#define CAIRN_LIB_SUPPORT_OUTPUTFILE_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

#include <memory>

namespace cairn {

class OutputFile {
public:
  /// "-" is standard output. Symbolic links are followed, and a file that is
  /// replaced keeps its permissions.
  static llvm::Expected<std::unique_ptr<OutputFile>> open(StringRef path);
  /// Opens, writes and commits.
  static llvm::Error write(StringRef path, StringRef contents);

  /// The name that a commit would create or replace, with no link left in it.
  /// Empty if `path` is written in place, or its folder does not exist.
  static std::string destinationOf(StringRef path);

  OutputFile(StringRef path, int descriptor, std::string temporary = {},
             std::string destination = {});
  /// Without a commit, leaves no new file behind.
  ~OutputFile();

  llvm::raw_fd_ostream &stream() { return os; }

  /// Ends the output. The error names the file, and has the system's code.
  llvm::Error commit();

private:
  std::string path;
  /// Both are empty when writing in place.
  std::string temporary, destination;
  llvm::raw_fd_ostream os;
};

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_OUTPUTFILE_H
