/* Classifies an image whose right half is bright, with net.mlir. */

#include "net.h"
#include <stdio.h>

int main(void) {
  float image[8][8] = {0};
  float scores[2];
  for (int y = 0; y != 8; ++y)
    for (int x = 4; x != 8; ++x)
      image[y][x] = 1;
  classify_run(&image[0][0], scores);
  printf("vertical %g, horizontal %g\n", scores[0], scores[1]);
  return 0;
}
