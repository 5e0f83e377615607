/* Runs net.mlir on 32-bit x86 Linux, with no C library and no heap. */

#include "net.h"

static _Alignas(CLASSIFY_ARENA_ALIGNMENT) int8_t arena[CLASSIFY_ARENA_SIZE];
static float image[8][8], scores[2];

static void callKernel(int number, int first, const void *second, int third) {
  __asm__ volatile("int $0x80"
                   : "+a"(number)
                   : "b"(first), "c"(second), "d"(third)
                   : "memory");
}

/* NOLINTNEXTLINE(*-reserved-identifier,*-identifier-naming): the entry point.
 */
void _start(void) {
  enum { Exit = 1, Write = 4 };
  for (int y = 0; y != 8; ++y)
    for (int x = 4; x != 8; ++x)
      image[y][x] = 1;
  classify_run(&image[0][0], scores, arena);
  callKernel(Write, 1, scores[0] > scores[1] ? "vertical  \n" : "horizontal\n",
             11);
  callKernel(Exit, 0, 0, 0);
}
