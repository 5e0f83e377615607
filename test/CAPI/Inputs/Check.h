//===- Check.h - Assertions for the tests of the C API --------------------===//

#ifndef CAIRN_TEST_CAPI_INPUTS_CHECK_H
#define CAIRN_TEST_CAPI_INPUTS_CHECK_H

#include "cairn-c/Affine.h"
#include "cairn-c/Context.h"
#include "cairn-c/IR.h"
#include "cairn-c/Listener.h"
#include "cairn-c/Location.h"
#include "cairn-c/Pass.h"

#include <stdio.h>
#include <stdlib.h>

#define S cairnString

static inline void check(bool holds, CairnError expected, const char *text,
                         int line) {
  if (!holds || cairnGetError() != expected) {
    fprintf(stderr, "line %d: %s: error %d, '%s'\n", line, text,
            (int)cairnGetError(), cairnGetErrorMessage());
    exit(1);
  }
  cairnClearError();
}

/// The condition holds, and no error has been recorded.
#define CHECK(condition) check(condition, CairnErrorNone, #condition, __LINE__)
/// The call gives false or zero, and records that error.
#define REFUSED(error, call) check(!(call), CairnError##error, #call, __LINE__)
/// The same for a call that gives a handle.
#define NO_HANDLE(error, call) REFUSED(error, !CAIRN_IS_NULL(call))

static inline bool same(CairnString text, const char *expected) {
  return text.length == strlen(expected) &&
         memcmp(text.data, expected, text.length) == 0;
}

static inline void show(CairnString piece, void *unused) {
  (void)unused;
  fwrite(piece.data, 1, piece.length, stdout);
}

static inline bool showDiagnostic(const CairnDiagnostic *diagnostic,
                                  void *unused) {
  printf("severity %d at ", (int)diagnostic->severity);
  cairnLocationPrint(diagnostic->location, show, unused);
  printf(": %.*s\n", (int)diagnostic->message.length, diagnostic->message.data);
  for (size_t i = 0; i != diagnostic->numNotes; ++i)
    showDiagnostic(&diagnostic->notes[i], unused);
  return true;
}

static inline CairnBlock bodyOf(CairnOperation op) {
  return cairnRegionGetFirstBlock(cairnOperationGetRegion(op, 0));
}

static inline CairnOperation firstIn(CairnOperation op) {
  return cairnBlockGetFirstOperation(bodyOf(op));
}

/// An unregistered op with one empty block.
static inline CairnOperation makeBox(CairnContext context) {
  CairnOperationState state = {.name = S("test.box"),
                               .location = cairnUnknownLocGet(context),
                               .numRegions = 1};
  CairnOperation op = cairnOperationCreate(&state);
  cairnBlockCreate(cairnOperationGetRegion(op, 0), (CairnBlock){0}, 0, NULL, 0,
                   NULL);
  return op;
}

#endif // CAIRN_TEST_CAPI_INPUTS_CHECK_H
