# Finds LLVM 22, or says what to install.
#
# find_package(LLVM 22) would insist on 22.0 exactly, so the version is checked
# here instead.

find_package(LLVM CONFIG QUIET
  HINTS $ENV{CONDA_PREFIX}/lib/cmake/llvm /usr/lib/llvm-22/lib/cmake/llvm)

if(NOT LLVM_FOUND OR NOT LLVM_VERSION_MAJOR EQUAL 22)
  if(LLVM_FOUND)
    set(found "LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
  else()
    set(found "none")
  endif()
  # Let the next run search again.
  unset(LLVM_DIR CACHE)
  message(FATAL_ERROR
    "Cairn needs LLVM 22, and found ${found}. Install it with one of:\n"
    "  apt-get install llvm-22-dev libzstd-dev zlib1g-dev\n"
    "  conda install -c conda-forge llvmdev=22 zlib zstd\n"
    "or pass -DLLVM_DIR=<prefix>/lib/cmake/llvm.")
endif()
