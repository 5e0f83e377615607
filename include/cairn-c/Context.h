//===- Context.h - Contexts, dialects and diagnostics ---------------------===//
//
// A context owns all IR, attached or not, and starts with every dialect and
// pass that is in the library.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_CONTEXT_H
#define CAIRN_C_CONTEXT_H

#include "cairn-c/Support.h"

CAIRN_API CairnContext cairnContextCreate(void);
/// Frees all that was made in it. Listeners are not told.
CAIRN_API bool cairnContextDestroy(CairnContext context);

CAIRN_API bool cairnContextGetAllowUnregisteredDialects(CairnContext context);
CAIRN_API bool cairnContextSetAllowUnregisteredDialects(CairnContext context,
                                                        bool allow);
/// The most threads that one call may use. 0, the default, is one for each
/// core.
CAIRN_API bool cairnContextSetThreadLimit(CairnContext context, uint32_t limit);

CAIRN_API bool cairnContextHasDialect(CairnContext context, CairnString name);
CAIRN_API bool cairnContextIsRegisteredOperation(CairnContext context,
                                                 CairnString name);
/// Loads the JSON or YAML of a dialect with no hooks, and returns its name.
/// Load it before any of its ops is made. `fileName` serves in diagnostics.
CAIRN_API CairnString cairnContextLoadDialect(CairnContext context,
                                              CairnString text,
                                              CairnString fileName);
/// Prints a dialect's Python module, as `cairn-tblgen --gen-python` does.
CAIRN_API bool cairnContextPrintPythonModule(CairnContext context,
                                             CairnString dialect,
                                             CairnStringCallback callback,
                                             void *userData);

typedef enum CairnSeverity {
  CairnSeverityError = 0,
  CairnSeverityWarning = 1,
  CairnSeverityNote = 2,
  CairnSeverityRemark = 3,
} CairnSeverity;

/// Valid, with its strings and notes, until the handler returns.
typedef struct CairnDiagnostic {
  CairnSeverity severity;
  CairnLocation location;
  CairnString message;
  size_t numNotes;
  const struct CairnDiagnostic *notes;
} CairnDiagnostic;

/// Returns whether it has dealt with the diagnostic. If not, the handler that
/// was attached before it is asked, and in the end it is printed to stderr. It
/// runs on the calling thread, and is restricted as a listener is.
typedef bool (*CairnDiagnosticCallback)(const CairnDiagnostic *diagnostic,
                                        void *userData);

CAIRN_API CairnDiagnosticHandler cairnDiagnosticHandlerAttach(
    CairnContext context, CairnDiagnosticCallback callback, void *userData);
CAIRN_API bool cairnDiagnosticHandlerDetach(CairnDiagnosticHandler handler);
CAIRN_API bool cairnEmitDiagnostic(CairnLocation location,
                                   CairnSeverity severity, CairnString message);

#endif // CAIRN_C_CONTEXT_H
