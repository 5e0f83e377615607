//===- Support.h - Handles, strings and errors ----------------------------===//
//
// What all of the C API shares. docs/bindings.md has the rules in full.
//
// A handle is a value: copy it freely, and never free it. All zeros is the null
// handle. A handle must not outlive its context, and a context is used from one
// thread at a time. Within those two rules, misuse gives an error.
//
// A call that fails changes nothing, returns zero, false or a null handle, and
// records an error for its thread. A list is a length and a pointer.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_SUPPORT_H
#define CAIRN_C_SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
#define CAIRN_API extern "C" __attribute__((visibility("default")))
#else
#define CAIRN_API __attribute__((visibility("default")))
#endif

typedef struct CairnContext {
  void *ptr;
} CairnContext;

#define CAIRN_DEFINE_HANDLE(Name)                                              \
  typedef struct Name {                                                        \
    CairnContext context;                                                      \
    uint64_t id;                                                               \
  } Name

// These go stale when their object is destroyed, by anyone. No two objects of a
// context ever have the same `id`, whatever their kinds.
CAIRN_DEFINE_HANDLE(CairnOperation);
CAIRN_DEFINE_HANDLE(CairnRegion);
CAIRN_DEFINE_HANDLE(CairnBlock);
CAIRN_DEFINE_HANDLE(CairnValue);

// These last as long as their context.
CAIRN_DEFINE_HANDLE(CairnType);
CAIRN_DEFINE_HANDLE(CairnAttribute);
CAIRN_DEFINE_HANDLE(CairnLocation);
CAIRN_DEFINE_HANDLE(CairnAffineExpr);

// These go stale when they are destroyed or detached.
CAIRN_DEFINE_HANDLE(CairnPassManager);
CAIRN_DEFINE_HANDLE(CairnListener);
CAIRN_DEFINE_HANDLE(CairnDiagnosticHandler);

#undef CAIRN_DEFINE_HANDLE

#define CAIRN_IS_NULL(handle) (!(handle).context.ptr)
/// Evaluates its arguments twice.
#define CAIRN_EQUAL(a, b)                                                      \
  ((a).context.ptr == (b).context.ptr && (a).id == (b).id)

/// Text, which need not end in a NUL. One that a function returns lasts as long
/// as the context, unless it says otherwise.
typedef struct CairnString {
  const char *data;
  size_t length;
} CairnString;

static inline CairnString cairnString(const char *text) {
  CairnString result = {text, strlen(text)};
  return result;
}

/// Binary data, which lasts as a string does.
typedef struct CairnBytes {
  const void *data;
  size_t length;
} CairnBytes;

/// Gets printed text in one or more pieces, each valid until it returns.
typedef void (*CairnStringCallback)(CairnString piece, void *userData);

typedef enum CairnError {
  CairnErrorNone = 0,
  /// Parsing, verification or a pass failed, and diagnostics say why.
  CairnErrorDiagnosed = 1,
  CairnErrorNullHandle = 2,
  CairnErrorStaleHandle = 3,
  CairnErrorMixedContexts = 4,
  CairnErrorOutOfRange = 5,
  CairnErrorInvalidArgument = 6,
  /// What would be erased or transformed is used from elsewhere.
  CairnErrorInUse = 7,
  /// The call is not allowed inside a listener or a diagnostic handler.
  CairnErrorInCallback = 8,
  /// The result would be past one of the limits in docs/limits.md.
  CairnErrorLimit = 9,
} CairnError;

/// This thread's first error since `cairnClearError`. So a run of calls may be
/// checked once, at its end.
CAIRN_API CairnError cairnGetError(void);
/// Ends in a NUL, and is valid until `cairnClearError`.
CAIRN_API const char *cairnGetErrorMessage(void);
CAIRN_API void cairnClearError(void);

#endif // CAIRN_C_SUPPORT_H
