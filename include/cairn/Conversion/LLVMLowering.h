//===- LLVMLowering.h - Ops in terms of the llvm dialect ------------------===//
//
// `--lower-to-llvm` and `--convert-to-llvm` apply the rule that is attached to
// each op. ConversionRewriter.h says how to write one.
//
//   void attachToyLowering(InterfaceTable &table) {
//     attachLowering<toy::NegOp, lowerNegate>(table);
//   }
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_CONVERSION_LLVMLOWERING_H
#define CAIRN_CONVERSION_LLVMLOWERING_H

#include "cairn/Conversion/ConversionRewriter.h"
#include "cairn/IR/InterfaceTable.h"

namespace cairn {

/// An interface for the `InterfaceTable`.
struct LLVMLowering {
  static const char id;
  ConversionRule rule;
};

namespace detail {
template <typename Rewriter, typename OpT>
LogicalResult applyRule(LogicalResult (*rule)(Rewriter &, OpT),
                        ConversionRewriter &rewriter, Operation *op) {
  return rule(static_cast<Rewriter &>(rewriter), OpT(op));
}
} // namespace detail

/// Makes a `ConversionRule` of a function that takes the op's wrapper, or the
/// subclass of the rewriter that will apply it.
template <auto Rule>
LogicalResult asRule(ConversionRewriter &rewriter, Operation *op) {
  return detail::applyRule(Rule, rewriter, op);
}

template <typename OpT, auto Rule>
void attachLowering(InterfaceTable &table) {
  table.attach(OpT::definition, LLVMLowering{asRule<Rule>});
}

} // namespace cairn

#endif // CAIRN_CONVERSION_LLVMLOWERING_H
