//===- use.c - The dialect from C -----------------------------------------===//

#include "cairn-c/Context.h"
#include "cairn-c/Dialect/Tally.h"

#include <stdio.h>

static void show(CairnString piece, void *file) {
  fwrite(piece.data, 1, piece.length, file);
}

int main(void) {
  CairnContext context = cairnContextCreate();
  CairnType counter = cairnTallyCounterTypeGet(context, 9);
  CairnAttribute step = cairnTallyStepAttrGet(context, 2, cairnString("pair"));
  cairnTypePrint(counter, show, stdout);
  cairnAttributePrint(step, show, stdout);
  printf(" is a counter: %d, limit: %d\n",
         cairnTypeIsATallyCounterType(counter),
         (int)cairnTallyCounterTypeGetLimit(counter));
  cairnContextDestroy(context);
  return cairnGetError();
}
