//===- Main.cpp - The cairn-opt program -----------------------------------===//

#include "cairn/Driver/Driver.h"

int main(int argc, char **argv) {
  return cairn::driverMain(argc, argv, {.toolName = "cairn-opt"});
}
