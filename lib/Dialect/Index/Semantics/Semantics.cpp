//===- Semantics.cpp - What the index ops mean ----------------------------===//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/Index/Ops.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

static void compileCmp(Compiler &c, index::CmpOp op) {
  compileLanes(c, op, {Fn::Compare, 0, integerRelations(op.pred().value())});
}

static void compileSizeOf(Compiler &c, index::SizeOfOp op) {
  bindNumber(c, op.result(), c.layouts.index().width);
}

namespace cairn {
void attachIndexSemantics(InterfaceTable &table) {
  auto lanes = [](Fn fn) {
    return laneRule(fn, [](Operation *) -> uint8_t { return 0; });
  };
  attachRule<index::ConstantOp, index::BoolConstantOp>(table, compileConstant);
  attachRule(table, compileSizeOf);
  attachRule(table, compileCmp);
  attachRule<index::AddOp>(table, lanes(Fn::Add));
  attachRule<index::SubOp>(table, lanes(Fn::Sub));
  attachRule<index::MulOp>(table, lanes(Fn::Mul));
  attachRule<index::AndOp>(table, lanes(Fn::And));
  attachRule<index::OrOp>(table, lanes(Fn::Or));
  attachRule<index::XOrOp>(table, lanes(Fn::Xor));
  attachRule<index::ShlOp>(table, lanes(Fn::Shl));
  attachRule<index::ShrUOp>(table, lanes(Fn::LShr));
  attachRule<index::ShrSOp>(table, lanes(Fn::AShr));
  attachRule<index::MinSOp>(table, lanes(Fn::SMin));
  attachRule<index::MaxSOp>(table, lanes(Fn::SMax));
  attachRule<index::MinUOp>(table, lanes(Fn::UMin));
  attachRule<index::MaxUOp>(table, lanes(Fn::UMax));
  attachRule<index::DivSOp>(table, lanes(Fn::SDiv));
  attachRule<index::DivUOp>(table, lanes(Fn::UDiv));
  attachRule<index::RemSOp>(table, lanes(Fn::SRem));
  attachRule<index::RemUOp>(table, lanes(Fn::URem));
  attachRule<index::FloorDivSOp>(table, lanes(Fn::FloorDiv));
  attachRule<index::CeilDivSOp>(table, lanes(Fn::CeilDiv));
  attachRule<index::CeilDivUOp>(table, lanes(Fn::UCeilDiv));
  attachRule<index::CastSOp>(table, lanes(Fn::SignedResize));
  attachRule<index::CastUOp>(table, lanes(Fn::UnsignedResize));
}
} // namespace cairn
