cairn_add_tool(cairn-opt DEPENDS Driver)
add_executable(Cairn::cairn-opt ALIAS cairn-opt)

# Loading the C library is a third of the start-up time, so a release build
# links it statically where it can. Sanitizers and heap profilers need it shared.
set(static_by_default OFF)
if(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL "Release"
   AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static CAIRN_CAN_LINK_STATICALLY)
  if(CAIRN_CAN_LINK_STATICALLY)
    set(static_by_default ON)
  endif()
endif()
option(CAIRN_STATIC_TOOL "Link cairn-opt with no shared library"
  ${static_by_default})

if(CAIRN_STATIC_TOOL)
  # LLVM Support names shared libraries for parts of it that we do not use.
  get_target_property(libraries LLVMSupport INTERFACE_LINK_LIBRARIES)
  list(FILTER libraries EXCLUDE REGEX "z3|ZLIB|zstd")
  set_target_properties(LLVMSupport PROPERTIES
    INTERFACE_LINK_LIBRARIES "${libraries}")
  # Looking users up would need them too. Only dead code does, and renaming the
  # functions turns the linker's warning into an error if that ever changes.
  target_link_options(cairn-opt PRIVATE
    -static LINKER:--wrap=getpwnam_r LINKER:--wrap=getpwuid_r
    $<$<CXX_COMPILER_ID:Clang>:-Wno-unused-command-line-argument>)

  # What is installed or packaged must get the system's fixes to its C library.
  if(CAIRN_INSTALL)
    cairn_add_tool(cairn-opt-shared-libc DEPENDS Driver)
    set_target_properties(cairn-opt-shared-libc PROPERTIES
      OUTPUT_NAME cairn-opt EXPORT_NAME cairn-opt
      RUNTIME_OUTPUT_DIRECTORY ${Cairn_BINARY_DIR}/bin/shared-libc)
  endif()
endif()
