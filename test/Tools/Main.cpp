//===- Main.cpp - The cairn-test-opt program ------------------------------===//

#include "TestPasses.h"
#include "cairn/Driver/Driver.h"

int main(int argc, char **argv) {
  return cairn::driverMain(argc, argv, {.passes = cairn::testPasses()});
}
