//===- IRCopies.cpp - Working on copies of a module -----------------------===//

#include "Debug/Miscompile/IRCopies.h"

using namespace cairn;

std::vector<Operation *> cairn::opsInOrder(Operation *root) {
  std::vector<Operation *> ops;
  root->walkPreOrder([&](Operation *op) {
    ops.push_back(op);
    return Walk::Advance;
  });
  return ops;
}

void cairn::replaceAttributesOf(Operation *op,
                                function_ref<Attribute(Attribute)> replace) {
  for (auto [index, value] : llvm::enumerate(op->slots()))
    if (value)
      op->setSlot(index, replaceAttributes(value, replace));
  if (DictionaryAttr dictionary = op->discardableDict())
    op->setDiscardableDict(
        cast<DictionaryAttr>(replaceAttributes(dictionary, replace)));
}
