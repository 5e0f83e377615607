//===- Pass.h - Pipelines of passes ---------------------------------------===//
//
// Pipelines are spelt as for `--pass-pipeline`, and trusted as a command line
// is.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_PASS_H
#define CAIRN_C_PASS_H

#include "cairn-c/Support.h"

/// An empty pipeline for ops named `anchor`, or for `any` isolated op.
CAIRN_API CairnPassManager cairnPassManagerCreate(CairnContext context,
                                                  CairnString anchor);
/// From text such as `builtin.module(func.func(cse),inline)`.
CAIRN_API CairnPassManager cairnPassManagerParse(CairnContext context,
                                                 CairnString pipeline);
CAIRN_API bool cairnPassManagerDestroy(CairnPassManager manager);

/// Appends passes such as `func.func(cse),inline`.
CAIRN_API bool cairnPassManagerAdd(CairnPassManager manager,
                                   CairnString passes);
/// Whether to verify after each pass, as is the default, or only at the end.
CAIRN_API bool cairnPassManagerSetVerifyEach(CairnPassManager manager,
                                             bool enable);
/// Whether to print the IR to stderr before or after each pass.
CAIRN_API bool cairnPassManagerSetPrintBeforeAll(CairnPassManager manager,
                                                 bool enable);
CAIRN_API bool cairnPassManagerSetPrintAfterAll(CairnPassManager manager,
                                                bool enable);
CAIRN_API bool cairnPassManagerPrint(CairnPassManager manager,
                                     CairnStringCallback callback,
                                     void *userData);

/// First checks that the root of `op` verifies, and that no op outside it uses
/// its values. A pass that fails may leave the IR changed, and invalid.
CAIRN_API bool cairnPassManagerRun(CairnPassManager manager, CairnOperation op);

#endif // CAIRN_C_PASS_H
