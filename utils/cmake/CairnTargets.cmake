# How this project's own libraries and tools are compiled and linked.

# Gives `target` the project's warnings, code generation flags and includes.
function(cairn_configure_target target)
  # Position-independent, because the C API links the same archives.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers
    -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections
    $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fvisibility-inlines-hidden>
    $<$<BOOL:${CAIRN_WERROR}>:-Werror>)
  # Clang 22 warns about libstdc++ 12's own std::stable_sort.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # Private headers are named from lib/, as in "IR/Interner.h".
  target_include_directories(${target} PRIVATE
    ${Cairn_SOURCE_DIR}/lib ${Cairn_BINARY_DIR}/lib)
  if(TARGET CairnPrecompiled AND NOT target STREQUAL "CairnPrecompiled")
    target_precompile_headers(${target} REUSE_FROM CairnPrecompiled)
  endif()
endfunction()

# cairn_add_library(<Name> [DEPENDS <Name>...])
#
# Builds the sources of the current folder as the library Cairn<Name>.
function(cairn_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS")
  list(TRANSFORM arg_DEPENDS PREPEND Cairn)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(sources)
    add_library(Cairn${name} STATIC ${sources})
    target_link_libraries(Cairn${name} PUBLIC CairnHeaders ${arg_DEPENDS})
    cairn_configure_target(Cairn${name})
  else()
    add_library(Cairn${name} INTERFACE)
    target_link_libraries(Cairn${name} INTERFACE CairnHeaders ${arg_DEPENDS})
  endif()
  add_library(Cairn::${name} ALIAS Cairn${name})
endfunction()

# cairn_add_tool(<name> [DEPENDS <Name>...])
#
# Builds the sources of the current folder as an executable. Shared libraries
# and load-time relocations would be most of its start-up time, so it has as
# few as it can.
function(cairn_add_tool name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS")
  list(TRANSFORM arg_DEPENDS PREPEND Cairn)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE CairnHeaders ${arg_DEPENDS})
  target_link_options(${name} PRIVATE -no-pie -static-libstdc++ -static-libgcc
    LINKER:--gc-sections LINKER:--as-needed)
  cairn_configure_target(${name})
endfunction()
