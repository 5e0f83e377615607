//===- IR.h - Operations, regions, blocks and values ----------------------===//
//
// An op is made *detached*, in no block. Erase it or put it in a block, or else
// its context frees it at the end. A block is always in a region.
//
// IR may be invalid while it is built. A function that looks for a neighbour
// returns a null handle, and records no error, if there is none.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_IR_H
#define CAIRN_C_IR_H

#include "cairn-c/Attributes.h"

//===----------------------------------------------------------------------===//
// Making and destroying ops
//===----------------------------------------------------------------------===//

typedef struct CairnOperationState {
  CairnString name;
  CairnLocation location;
  size_t numResults;
  const CairnType *resultTypes;
  size_t numOperands;
  const CairnValue *operands;
  /// Inherent and discardable ones, `operandSegmentSizes` among them.
  size_t numAttributes;
  const CairnNamedAttribute *attributes;
  size_t numSuccessors;
  const CairnBlock *successors;
  /// They start empty. The op also gets any more that its definition requires.
  size_t numRegions;
  /// Takes the result types from the op's definition, in place of the list.
  bool inferResultTypes;
} CairnOperationState;

CAIRN_API CairnOperation cairnOperationCreate(const CairnOperationState *state);
/// A `builtin.module` with one empty block.
CAIRN_API CairnOperation cairnModuleCreate(CairnLocation location);
/// Parses and verifies a file, and wraps its ops in a module unless they are
/// one.
CAIRN_API CairnOperation cairnModuleParse(CairnContext context,
                                          CairnString text,
                                          CairnString fileName);
/// Parses and verifies exactly one op.
CAIRN_API CairnOperation cairnOperationParse(CairnContext context,
                                             CairnString text,
                                             CairnString fileName);
/// A deep copy, detached.
CAIRN_API CairnOperation cairnOperationClone(CairnOperation op);
/// Destroys the op and all inside it, unless any of that is used from outside.
CAIRN_API bool cairnOperationErase(CairnOperation op);

/// Whether the object still exists. These record no error.
CAIRN_API bool cairnOperationIsLive(CairnOperation op);
CAIRN_API bool cairnRegionIsLive(CairnRegion region);
CAIRN_API bool cairnBlockIsLive(CairnBlock block);
CAIRN_API bool cairnValueIsLive(CairnValue value);

//===----------------------------------------------------------------------===//
// Checking, printing and walking
//===----------------------------------------------------------------------===//

CAIRN_API bool cairnOperationVerify(CairnOperation op);

typedef enum CairnPrintFlags {
  CairnPrintGeneric = 1,
  CairnPrintDebugInfo = 2,
  CairnPrintLocalScope = 4,
  CairnPrintSkipRegions = 8,
} CairnPrintFlags;

/// `flags` is a union of `CairnPrintFlags`. Constants with more elements than
/// `elementsLimit` are left out, unless it is negative. The form is generic if
/// the IR around the op is invalid, and inside a listener or a handler.
CAIRN_API bool cairnOperationPrint(CairnOperation op, uint32_t flags,
                                   int64_t elementsLimit,
                                   CairnStringCallback callback,
                                   void *userData);

/// Writes the op, which must be valid, as MLIR bytecode of `version`, or of the
/// latest version if that is negative. `cairnModuleParse` reads it back.
CAIRN_API bool cairnOperationWriteBytecode(CairnOperation op, int64_t version,
                                           CairnStringCallback callback,
                                           void *userData);

typedef enum CairnWalkOrder {
  CairnWalkPreOrder = 0,
  CairnWalkPostOrder = 1,
} CairnWalkOrder;

typedef enum CairnWalkResult {
  CairnWalkAdvance = 0,
  CairnWalkInterrupt = 1,
  /// In pre-order: leaves out what is inside the op.
  CairnWalkSkip = 2,
} CairnWalkResult;

typedef CairnWalkResult (*CairnWalkCallback)(CairnOperation op, void *userData);

/// Visits `op` and all inside it. The callback may change anything: the
/// children of an op are listed when the walk enters it, and erased ones are
/// passed over.
CAIRN_API bool cairnOperationWalk(CairnOperation op, CairnWalkOrder order,
                                  CairnWalkCallback callback, void *userData);

//===----------------------------------------------------------------------===//
// The place of an op
//===----------------------------------------------------------------------===//

CAIRN_API bool cairnOperationIsAttached(CairnOperation op);
CAIRN_API CairnBlock cairnOperationGetBlock(CairnOperation op);
CAIRN_API CairnOperation cairnOperationGetParent(CairnOperation op);
/// The detached op that is, or holds, `op`.
CAIRN_API CairnOperation cairnOperationGetRoot(CairnOperation op);
CAIRN_API CairnOperation cairnOperationGetNext(CairnOperation op);
CAIRN_API CairnOperation cairnOperationGetPrevious(CairnOperation op);
/// Both must be in one block.
CAIRN_API bool cairnOperationIsBeforeInBlock(CairnOperation op,
                                             CairnOperation other);

/// Puts the op in `block`, from wherever it is: before `before`, or last if
/// that is null.
CAIRN_API bool cairnOperationMove(CairnOperation op, CairnBlock block,
                                  CairnOperation before);
/// Takes the op out of its block, if it is in one.
CAIRN_API bool cairnOperationDetach(CairnOperation op);

//===----------------------------------------------------------------------===//
// The parts of an op
//===----------------------------------------------------------------------===//

CAIRN_API CairnString cairnOperationGetName(CairnOperation op);
/// `trait` is spelt as in td/Base.td, such as `Terminator`.
CAIRN_API bool cairnOperationHasTrait(CairnOperation op, CairnString trait);
CAIRN_API CairnLocation cairnOperationGetLocation(CairnOperation op);
CAIRN_API bool cairnOperationSetLocation(CairnOperation op,
                                         CairnLocation location);

CAIRN_API intptr_t cairnOperationGetNumOperands(CairnOperation op);
CAIRN_API CairnValue cairnOperationGetOperand(CairnOperation op,
                                              intptr_t index);
CAIRN_API bool cairnOperationSetOperand(CairnOperation op, intptr_t index,
                                        CairnValue value);
/// Does not update `operandSegmentSizes`.
CAIRN_API bool cairnOperationSetOperands(CairnOperation op, size_t numValues,
                                         const CairnValue *values);

CAIRN_API intptr_t cairnOperationGetNumResults(CairnOperation op);
CAIRN_API CairnValue cairnOperationGetResult(CairnOperation op, intptr_t index);

CAIRN_API intptr_t cairnOperationGetNumRegions(CairnOperation op);
CAIRN_API CairnRegion cairnOperationGetRegion(CairnOperation op,
                                              intptr_t index);

CAIRN_API intptr_t cairnOperationGetNumSuccessors(CairnOperation op);
CAIRN_API CairnBlock cairnOperationGetSuccessor(CairnOperation op,
                                                intptr_t index);
CAIRN_API bool cairnOperationSetSuccessor(CairnOperation op, intptr_t index,
                                          CairnBlock block);

/// A dictionary of the inherent and the discardable attributes.
CAIRN_API CairnAttribute cairnOperationGetAttributes(CairnOperation op);
/// Null if there is none.
CAIRN_API CairnAttribute cairnOperationGetAttribute(CairnOperation op,
                                                    CairnString name);
/// A null `value` removes it, or restores its default.
CAIRN_API bool cairnOperationSetAttribute(CairnOperation op, CairnString name,
                                          CairnAttribute value);

//===----------------------------------------------------------------------===//
// Regions and blocks
//===----------------------------------------------------------------------===//

CAIRN_API CairnOperation cairnRegionGetOwner(CairnRegion region);
CAIRN_API CairnBlock cairnRegionGetFirstBlock(CairnRegion region);
CAIRN_API CairnBlock cairnRegionGetLastBlock(CairnRegion region);

/// Adds a block before `before`, or last if that is null. There is a location
/// for each argument, or none for unknown ones.
CAIRN_API CairnBlock cairnBlockCreate(CairnRegion region, CairnBlock before,
                                      size_t numArguments,
                                      const CairnType *types,
                                      size_t numLocations,
                                      const CairnLocation *locations);
CAIRN_API bool cairnBlockMove(CairnBlock block, CairnRegion region,
                              CairnBlock before);
/// Destroys the block and all inside it, unless any of that is used from
/// outside.
CAIRN_API bool cairnBlockErase(CairnBlock block);

CAIRN_API CairnRegion cairnBlockGetRegion(CairnBlock block);
CAIRN_API CairnOperation cairnBlockGetOwner(CairnBlock block);
CAIRN_API CairnBlock cairnBlockGetNext(CairnBlock block);
CAIRN_API CairnBlock cairnBlockGetPrevious(CairnBlock block);
CAIRN_API CairnOperation cairnBlockGetFirstOperation(CairnBlock block);
CAIRN_API CairnOperation cairnBlockGetLastOperation(CairnBlock block);

CAIRN_API intptr_t cairnBlockGetNumArguments(CairnBlock block);
CAIRN_API CairnValue cairnBlockGetArgument(CairnBlock block, intptr_t index);
CAIRN_API CairnValue cairnBlockInsertArgument(CairnBlock block, intptr_t index,
                                              CairnType type,
                                              CairnLocation location);
/// The argument must have no uses.
CAIRN_API bool cairnBlockEraseArgument(CairnBlock block, intptr_t index);

//===----------------------------------------------------------------------===//
// Values and their uses
//===----------------------------------------------------------------------===//

/// Null for a block argument.
CAIRN_API CairnOperation cairnValueGetDefiningOp(CairnValue value);
/// The block that defines it, or that holds the op that does.
CAIRN_API CairnBlock cairnValueGetBlock(CairnValue value);
/// Its position among the results of its op, or the arguments of its block.
CAIRN_API intptr_t cairnValueGetIndex(CairnValue value);
CAIRN_API CairnType cairnValueGetType(CairnValue value);
CAIRN_API bool cairnValueSetType(CairnValue value, CairnType type);
CAIRN_API CairnLocation cairnValueGetLocation(CairnValue value);
/// For a block argument.
CAIRN_API bool cairnValueSetLocation(CairnValue value, CairnLocation location);
CAIRN_API bool cairnValueReplaceAllUsesWith(CairnValue value,
                                            CairnValue replacement);

/// An operand or a successor of `owner`, which is null at the end of a list.
typedef struct CairnUse {
  CairnOperation owner;
  intptr_t index;
} CairnUse;

/// Uses come in no set order.
CAIRN_API CairnUse cairnValueGetFirstUse(CairnValue value);
CAIRN_API CairnUse cairnOperandGetNextUse(CairnOperation owner, intptr_t index);
CAIRN_API CairnUse cairnBlockGetFirstUse(CairnBlock block);
CAIRN_API CairnUse cairnSuccessorGetNextUse(CairnOperation owner,
                                            intptr_t index);

/// A value that can be used before its definition exists, as a cycle needs. IR
/// that still uses one fails to verify, with an error at `location`.
CAIRN_API CairnValue cairnBackedgeCreate(CairnType type,
                                         CairnLocation location);
/// Redirects its uses to `value`, which has the same type, and destroys it.
CAIRN_API bool cairnBackedgeSet(CairnValue backedge, CairnValue value);

//===----------------------------------------------------------------------===//
// Symbols
//===----------------------------------------------------------------------===//

/// Looks directly inside `table`. Null if there is no such symbol.
CAIRN_API CairnOperation cairnSymbolTableLookup(CairnOperation table,
                                                CairnString name);
/// `base`, or else `base` with a number, so that `table` has no such symbol.
CAIRN_API CairnString cairnSymbolTableGetUniqueName(CairnOperation table,
                                                    CairnString base);
/// Renames the references inside `op`, apart from those in nested symbol
/// tables.
CAIRN_API bool cairnOperationReplaceSymbolUses(CairnOperation op,
                                               CairnString oldName,
                                               CairnString newName);

#endif // CAIRN_C_IR_H
