//===- generated.c - The functions that are generated from td/ ------------===//
//
// RUN: %cc %s %c_api -o %t && %t | FileCheck %s
//
//===----------------------------------------------------------------------===//

#include "Inputs/Check.h"
#include "cairn-c/Dialect/Arith.h"
#include "cairn-c/Dialect/Index.h"
#include "cairn-c/Dialect/LLVM.h"
#include "cairn-c/Dialect/UB.h"

int main(void) {
  CairnContext context = cairnContextCreate();
  CairnType pointer = cairnLLVMPointerTypeGet(context, 3);
  CairnType array = cairnLLVMArrayTypeGet(context, pointer, 4);
  // CHECK: !llvm.array<4 x ptr<3>>
  CHECK(cairnTypePrint(array, show, NULL));
  CHECK(cairnTypeIsALLVMArrayType(array) &&
        !cairnTypeIsALLVMArrayType(pointer));
  CHECK(!cairnTypeIsALLVMArrayType((CairnType){0}));
  CHECK(cairnLLVMArrayTypeGetSize(array) == 4);
  CHECK(CAIRN_EQUAL(cairnLLVMArrayTypeGetElementType(array), pointer));
  REFUSED(InvalidArgument, cairnLLVMArrayTypeGetSize(pointer));
  // These two are refused by the parse hook, and by a constraint.
  NO_HANDLE(InvalidArgument,
            cairnLLVMArrayTypeGet(context, cairnLLVMVoidTypeGet(context), 1));
  CairnAttribute numbers = cairnAttributeParse(context, S("[1]"));
  NO_HANDLE(InvalidArgument, cairnLLVMStructTypeGet(context, numbers, false,
                                                    cairnUnitAttrGet(context)));

  CairnArithFastMathFlags flags =
      CairnArithFastMathFlagsNnan | CairnArithFastMathFlagsNsz;
  CairnAttribute fast = cairnArithFastMathAttrGet(context, flags);
  // CHECK-SAME: #arith.fastmath<nnan,nsz>
  CHECK(cairnAttributePrint(fast, show, NULL));
  CHECK(cairnArithFastMathAttrGetValue(fast) == flags);
  NO_HANDLE(InvalidArgument, cairnArithFastMathAttrGet(context, 1 << 20));

  CairnAttribute less =
      cairnIndexCmpPredicateAttrGet(context, CairnIndexCmpPredicateSlt);
  CHECK(cairnIndexCmpPredicateAttrGetValue(less) == CairnIndexCmpPredicateSlt);
  CHECK(cairnAttributeIsAUBPoisonAttr(cairnUBPoisonAttrGet(context)));
  CHECK(cairnContextDestroy(context));
}
