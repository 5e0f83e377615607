//===- misuse.c - Misuse gives an error and changes nothing ---------------===//
//
// RUN: %cc %s %c_api -o %t && %t
//
//===----------------------------------------------------------------------===//

#include "Inputs/Check.h"

static const CairnOperation last = {0};

static CairnOperation parse(CairnContext context) {
  return cairnModuleParse(context,
                          S("func.func @f(%a: i32) -> i32 {\n"
                            "  %b = arith.muli %a, %a : i32\n"
                            "  cf.br ^next\n"
                            "^next:\n"
                            "  return %b : i32\n"
                            "}"),
                          S("-"));
}

static void staleHandles(CairnContext context) {
  CairnOperation module = parse(context), function = firstIn(module);
  CairnRegion region = cairnOperationGetRegion(function, 0);
  CairnBlock entry = bodyOf(function);
  CairnOperation product = firstIn(function);
  CairnValue argument = cairnBlockGetArgument(entry, 0);
  REFUSED(InUse, cairnOperationErase(product));
  REFUSED(InUse, cairnBlockErase(entry));
  REFUSED(InUse, cairnBlockErase(cairnBlockGetNext(entry)));
  REFUSED(InUse, cairnBlockEraseArgument(entry, 0));
  CHECK(cairnOperationVerify(module) && cairnOperationErase(module));

  // The same IR again takes the same storage.
  CHECK(!CAIRN_IS_NULL(parse(context)));
  CHECK(!cairnRegionIsLive(region) && !cairnBlockIsLive(entry));
  REFUSED(StaleHandle, cairnOperationErase(module));
  REFUSED(StaleHandle, cairnOperationGetNumOperands(product));
  NO_HANDLE(StaleHandle, cairnRegionGetOwner(region));
  NO_HANDLE(StaleHandle, cairnBlockGetNext(entry));
  NO_HANDLE(StaleHandle, cairnValueGetType(argument));
}

static void badArguments(CairnContext context) {
  CairnOperation module = parse(context), product = firstIn(firstIn(module));
  NO_HANDLE(NullHandle, cairnOperationGetParent(last));
  NO_HANDLE(NullHandle, cairnTupleTypeGet(context, 1, NULL));
  NO_HANDLE(OutOfRange, cairnOperationGetOperand(product, 2));
  NO_HANDLE(OutOfRange, cairnOperationGetResult(product, -1));
  REFUSED(InvalidArgument, cairnOperationMove(module, bodyOf(module), last));
  REFUSED(InvalidArgument,
          cairnOperationMove(module, cairnOperationGetBlock(product), last));
  REFUSED(InvalidArgument,
          cairnOperationMove(product, bodyOf(module), product));
  REFUSED(InvalidArgument,
          cairnBlockMove(bodyOf(module),
                         cairnOperationGetRegion(firstIn(module), 0),
                         (CairnBlock){0}));
  NO_HANDLE(InvalidArgument, cairnPassManagerParse(context, S("any(nope)")));

  // The first error of a run of calls is the one that is kept.
  NO_HANDLE(OutOfRange,
            cairnValueGetType(cairnOperationGetOperand(product, 9)));

  CairnContext other = cairnContextCreate();
  REFUSED(MixedContexts,
          cairnOperationMove(product, bodyOf(parse(other)), last));
  REFUSED(MixedContexts,
          cairnOperationSetAttribute(product, S("a"), cairnUnitAttrGet(other)));
  NO_HANDLE(InvalidArgument, makeBox(other));
  CHECK(cairnContextDestroy(other) && cairnOperationVerify(module));

  // A pass must not meet an op of another tree among the users of a value.
  CairnOperation copy = cairnOperationClone(product);
  CairnPassManager manager =
      cairnPassManagerParse(context, S("any(canonicalize)"));
  REFUSED(InUse, cairnPassManagerRun(manager, module));
  CHECK(cairnOperationErase(copy) && cairnPassManagerRun(manager, module));
}

static void ignore(CairnString piece, void *length) {
  *(size_t *)length += piece.length;
}

static void nesting(CairnContext context) {
  CairnOperation module = cairnModuleCreate(cairnUnknownLocGet(context));
  CairnOperation inner = module;
  // As in a file: a thousand levels inside an op of the module.
  for (int level = 0; level != 1001; ++level) {
    CairnOperation box = makeBox(context);
    CHECK(cairnOperationMove(box, bodyOf(inner), last));
    inner = box;
  }
  REFUSED(Limit, cairnOperationMove(makeBox(context), bodyOf(inner), last));
  REFUSED(Limit,
          cairnOperationMove(firstIn(module), bodyOf(makeBox(context)), last));
  size_t length = 0;
  CHECK(cairnOperationPrint(module, 0, -1, ignore, &length) &&
        length > 1000000);

  CairnType type = cairnIndexTypeGet(context);
  for (int level = 0; level != 1000; ++level)
    type = cairnTupleTypeGet(context, 1, &type);
  CHECK(!CAIRN_IS_NULL(type));
  NO_HANDLE(Limit, cairnTupleTypeGet(context, 1, &type));
}

int main(void) {
  CairnContext context = cairnContextCreate();
  cairnContextSetAllowUnregisteredDialects(context, true);
  staleHandles(context);
  badArguments(context);
  nesting(context);
  CHECK(cairnContextDestroy(context));
}
