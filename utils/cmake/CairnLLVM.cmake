# Finds LLVM 22, for this build and for projects that use an installed Cairn.

# cairn_find_llvm(<problem> [<folder of LLVMConfig.cmake>...])
#
# Sets the variable <problem> to what the user should do, or to nothing if LLVM
# was found. A macro, so that the caller gets LLVM's variables.
macro(cairn_find_llvm problem)
  # LLVM's package would report, as "NOT found", libraries that we do not need.
  set(_cairn_log_level "${CMAKE_MESSAGE_LOG_LEVEL}")
  set(CMAKE_MESSAGE_LOG_LEVEL NOTICE)
  # LLVM accepts only its own major and minor version, and every release of 22
  # is 22.1. Other versions that come earlier in the search are passed over.
  find_package(LLVM 22.1 CONFIG QUIET
    HINTS ${ARGN} $ENV{CONDA_PREFIX} PATHS /usr/lib/llvm-22)
  set(CMAKE_MESSAGE_LOG_LEVEL "${_cairn_log_level}")
  if(LLVM_FOUND)
    message(STATUS "Cairn uses LLVM ${LLVM_VERSION} in ${LLVM_DIR}")
    set(${problem} "")
    _cairn_drop_missing_llvm_dependencies()
  else()
    _cairn_explain_missing_llvm(${problem})
  endif()
endmacro()

# LLVM Support names compression libraries that LLVM's packages do not bring
# along. We use no part of it that calls them.
function(_cairn_drop_missing_llvm_dependencies)
  get_target_property(libraries LLVMSupport INTERFACE_LINK_LIBRARIES)
  foreach(library IN LISTS libraries)
    if(library MATCHES "^(ZLIB|zstd)::" AND NOT TARGET ${library})
      list(REMOVE_ITEM libraries ${library})
    endif()
  endforeach()
  set_target_properties(LLVMSupport PROPERTIES
    INTERFACE_LINK_LIBRARIES "${libraries}")
endfunction()

function(_cairn_explain_missing_llvm problem)
  set(found "none")
  if(LLVM_CONSIDERED_VERSIONS)
    list(REMOVE_DUPLICATES LLVM_CONSIDERED_VERSIONS)
    list(JOIN LLVM_CONSIDERED_VERSIONS ", " versions)
    set(found "only ${versions}")
  endif()
  string(CONCAT text
    "Cairn needs LLVM 22, and found ${found}. Install it with one of:\n"
    "  apt-get install llvm-22-dev   (Debian 12: in the security suite)\n"
    "  conda install -c conda-forge llvmdev=22\n"
    "or pass -DLLVM_DIR=<prefix>/lib/cmake/llvm.")
  set(${problem} "${text}" PARENT_SCOPE)
endfunction()
