//===- Trap.cpp - Stops lowered code without the C library ----------------===//
//
// A check is a call of one small function, which LLVM inlines. A branch in its
// place would split the block at each allocation, which is slow to emit, and
// which a region that holds a single block does not allow.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LLVM/Lowering.h"

using namespace cairn;

void cairn::defineTrapFunction(LLVM::FuncOp function) {
  Context &context = function.context();
  function.setLinkageAttr(
      LLVM::LinkageAttr::get(context, LLVM::Linkage::internal));
  function.setAlwaysInlineAttr(UnitAttr::get(context));
  Block *entry = function.body().addBlock();
  Block *stop = function.body().addBlock(), *done = function.body().addBlock();
  entry->addArguments(LLVM::parameterTypes(function.functionType()),
                      function->location());

  Builder builder = Builder::atStart(*entry, function->location());
  LLVM::CondBrOp::create(builder, entry->argument(0), {}, {}, {}, {}, stop,
                         done);
  builder.setInsertionPointToEnd(*stop);
  LLVM::TrapOp::create(builder);
  LLVM::UnreachableOp::create(builder);
  builder.setInsertionPointToEnd(*done);
  LLVM::ReturnOp::create(builder, Value());
}

void cairn::trapIf(Lowering &l, Operation *op, Value condition) {
  if (l.canDeclare() || l.findSymbol(trapFunctionName)) {
    l.call(trapFunctionName, Type(), condition);
    return;
  }
  // A pass on one function cannot add another.
  LocalControlFlow::stopOn(l, op, condition, /*stopsWhen=*/true,
                           [&] { LLVM::TrapOp::create(l.builder()); });
}
