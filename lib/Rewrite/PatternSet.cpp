//===- PatternSet.cpp - Folds and patterns, by op kind --------------------===//

#include "cairn/Rewrite/PatternSet.h"
#include "IR/Core/ContextImpl.h"

using namespace cairn;

const PatternSet &PatternSet::canonical(Context &context) {
  auto lock = context.impl().lockIfParallel();
  std::shared_ptr<PatternSet> &patterns = context.impl().canonicalPatterns;
  if (!patterns) {
    patterns = std::make_shared<PatternSet>();
    for (const DialectDef *dialect : context.dialects())
      if (dialect->addRewrites)
        dialect->addRewrites.function(*patterns);
  }
  return *patterns;
}

SmallVector<StringRef> PatternSet::names() const {
  SmallVector<StringRef> result;
  for (const Entry &entry : llvm::make_second_range(entries))
    for (const Pattern &pattern : entry.patterns)
      result.push_back(pattern.name);
  llvm::sort(result);
  result.erase(llvm::unique(result), result.end());
  return result;
}

void PatternSet::removeIf(function_ref<bool(StringRef name)> shouldRemove) {
  for (Entry &entry : llvm::make_second_range(entries))
    llvm::erase_if(entry.patterns, [&](const Pattern &pattern) {
      return shouldRemove(pattern.name);
    });
}
