//===- ir.c - Building, walking, changing and transforming IR -------------===//
//
// RUN: %cc %s %c_api -o %t && %t | FileCheck %s
//
//===----------------------------------------------------------------------===//

#include "Inputs/Check.h"

static CairnOperation append(CairnBlock block, CairnOperationState state) {
  state.location = cairnUnknownLocGet(block.context);
  CairnOperation op = cairnOperationCreate(&state);
  CHECK(cairnOperationMove(op, block, (CairnOperation){0}));
  return op;
}

// CHECK:      func.func @twice(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT:   %1 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT:   return %1 : i32
static CairnOperation build(CairnContext context) {
  CairnOperation module = cairnModuleCreate(cairnUnknownLocGet(context));
  CairnType i32 = cairnIntegerTypeGet(context, 32, CairnSignless);
  CairnNamedAttribute attributes[] = {
      {S("sym_name"), cairnStringAttrGet(context, S("twice"), (CairnType){0})},
      {S("function_type"),
       cairnTypeAttrGet(cairnFunctionTypeGet(context, 1, &i32, 1, &i32))}};
  CairnOperation function =
      append(bodyOf(module), (CairnOperationState){.name = S("func.func"),
                                                   .numAttributes = 2,
                                                   .attributes = attributes});
  CairnBlock entry = cairnBlockCreate(cairnOperationGetRegion(function, 0),
                                      (CairnBlock){0}, 1, &i32, 0, NULL);
  CairnValue x = cairnBlockGetArgument(entry, 0), both[] = {x, x};
  CairnOperationState add = {.name = S("arith.addi"),
                             .numOperands = 2,
                             .operands = both,
                             .inferResultTypes = true};
  append(entry, add);
  CairnValue sum = cairnOperationGetResult(append(entry, add), 0);
  append(entry, (CairnOperationState){.name = S("func.return"),
                                      .numOperands = 1,
                                      .operands = &sum});

  int numUses = 0;
  for (CairnUse use = cairnValueGetFirstUse(x); !CAIRN_IS_NULL(use.owner);
       use = cairnOperandGetNextUse(use.owner, use.index))
    ++numUses;
  CHECK(numUses == 4);
  CHECK(CAIRN_EQUAL(cairnSymbolTableLookup(module, S("twice")), function));
  CHECK(cairnOperationVerify(module));
  CHECK(cairnOperationPrint(module, 0, -1, show, NULL));
  return module;
}

static CairnWalkResult showName(CairnOperation op, void *unused) {
  show(cairnOperationGetName(op), unused);
  printf(" ");
  return cairnOperationHasTrait(op, S("Terminator")) ? CairnWalkInterrupt
                                                     : CairnWalkAdvance;
}

// CHECK:      {{^}}builtin.module func.func arith.addi arith.addi func.return
// {{$}} CHECK-NEXT: {{^}}arith.addi arith.addi func.return {{$}}
static void walk(CairnOperation module) {
  CHECK(cairnOperationWalk(module, CairnWalkPreOrder, showName, NULL));
  puts("");
  CHECK(cairnOperationWalk(module, CairnWalkPostOrder, showName, NULL));
  puts("");
}

static void hear(const CairnEvent *event, void *numErased) {
  if (event->kind != CairnEventOpErased)
    return;
  ++*(int *)numErased;
  CHECK(same(cairnOperationGetName(event->op), "arith.addi"));
  REFUSED(InCallback, cairnOperationErase(event->op));
  REFUSED(InCallback, cairnContextDestroy(event->op.context));
}

// CHECK-NEXT: builtin.module(func.func(cse),symbol-dce)
static void transform(CairnOperation module) {
  CairnOperation dead = firstIn(firstIn(module));
  CairnValue result = cairnOperationGetResult(dead, 0);
  int numErased = 0;
  CairnListener listener = cairnListenerAttach(module, hear, &numErased);
  CairnPassManager manager = cairnPassManagerParse(
      module.context, S("builtin.module(func.func(cse))"));
  CHECK(cairnPassManagerAdd(manager, S("symbol-dce")));
  CHECK(cairnPassManagerPrint(manager, show, NULL));
  puts("");
  CHECK(cairnPassManagerRun(manager, module));
  CHECK(numErased == 1);
  CHECK(!cairnOperationIsLive(dead) && !cairnValueIsLive(result));

  CHECK(cairnListenerDetach(listener) && cairnPassManagerDestroy(manager));
  REFUSED(StaleHandle, cairnListenerDetach(listener));
  REFUSED(StaleHandle, cairnPassManagerRun(manager, module));
}

// CHECK:      severity 0 at loc("in.mlir":1:1): {{.*}}arith.nope
// CHECK:      "builtin.module"() ({
// CHECK:      severity 0 at {{.*}}'arith.addi' op
static void diagnose(CairnOperation module) {
  CairnContext context = module.context;
  cairnDiagnosticHandlerAttach(context, showDiagnostic, NULL);
  NO_HANDLE(Diagnosed,
            cairnModuleParse(context, S("arith.nope"), S("in.mlir")));
  CairnValue sum = cairnOperationGetResult(firstIn(firstIn(module)), 0);
  CHECK(cairnValueSetType(sum, cairnFloatTypeGet(context, S("f32"))));
  CHECK(cairnOperationPrint(module, 0, -1, show, NULL));
  REFUSED(Diagnosed, cairnOperationVerify(module));
  REFUSED(Diagnosed,
          cairnPassManagerRun(cairnPassManagerParse(context, S("any(cse)")),
                              module));
}

int main(void) {
  CairnContext context = cairnContextCreate();
  CairnOperation module = build(context);
  walk(module);
  transform(module);
  diagnose(module);
  CHECK(cairnContextDestroy(context));
}
