//===- Listener.h - Hears changes to the IR -------------------------------===//
//
// A listener attaches to an op that is isolated from above, and hears of
// changes to it and to all inside it, by this API or by a pass. What comes or
// goes is announced once, by its outermost op or block. While a context has
// listeners, it runs passes on the calling thread alone.
//
// A callback may read IR and make types and attributes. Whatever would change
// IR, parse, verify, emit a diagnostic, attach or detach gives
// `CairnErrorInCallback`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_LISTENER_H
#define CAIRN_C_LISTENER_H

#include "cairn-c/Support.h"

/// Each kind names the members of the event that it sets.
typedef enum CairnEventKind {
  // Sent before the change, while all is still in place.

  CairnEventOpErased = 0,       ///< op
  CairnEventOpRemoved = 1,      ///< op, which leaves but lives on
  CairnEventBlockErased = 2,    ///< block
  CairnEventBlockRemoved = 3,   ///< block, which leaves but lives on
  CairnEventArgumentErased = 4, ///< value
  /// oldValue, value. The changes of operands follow.
  CairnEventValueReplaced = 5,

  // Sent after the change.

  CairnEventOpInserted = 6,        ///< op
  CairnEventOpMoved = 7,           ///< op, block (the one that it left)
  CairnEventBlockInserted = 8,     ///< block
  CairnEventBlockMoved = 9,        ///< block
  CairnEventArgumentInserted = 10, ///< value
  /// op, index, oldValue. Not sent when an operand loses its value, as happens
  /// while a pass erases ops that use each other.
  CairnEventOperandChanged = 11,
  /// op, index (of the first), when the number of operands changes.
  CairnEventOperandsResized = 12,
  /// op, index, block (the old one). Likewise not sent for a lost block.
  CairnEventSuccessorChanged = 13,
  /// op, name, oldAttribute (null if there was none). The name is empty for the
  /// properties of an unregistered op.
  CairnEventAttributeChanged = 14,
  CairnEventTypeChanged = 15,             ///< value, oldType
  CairnEventLocationChanged = 16,         ///< op, oldLocation
  CairnEventArgumentLocationChanged = 17, ///< value, oldLocation
} CairnEventKind;

/// Later versions may add kinds, and members at the end.
typedef struct CairnEvent {
  CairnEventKind kind;
  CairnOperation op;
  CairnBlock block;
  CairnValue value;
  intptr_t index;
  CairnString name;
  CairnValue oldValue;
  CairnAttribute oldAttribute;
  CairnType oldType;
  CairnLocation oldLocation;
} CairnEvent;

typedef void (*CairnEventCallback)(const CairnEvent *event, void *userData);

/// Once `op` is erased the listener hears nothing, but must still be detached.
CAIRN_API CairnListener cairnListenerAttach(CairnOperation op,
                                            CairnEventCallback callback,
                                            void *userData);
CAIRN_API bool cairnListenerDetach(CairnListener listener);

#endif // CAIRN_C_LISTENER_H
