# How this project's own libraries and tools are compiled and linked.

# Gives `target` the project's warnings, code generation flags and includes.
function(cairn_configure_target target)
  # Position-independent, because the C API links the same archives.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers
    -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections
    $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fvisibility-inlines-hidden>
    $<$<BOOL:${CAIRN_WERROR}>:-Werror>)
  # Vector loops matter only when optimising, but GCC warns of unused pragmas.
  target_compile_options(${target} PRIVATE
    $<$<OR:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release,RelWithDebInfo>>:-fopenmp-simd>)
  # Clang 22 warns about libstdc++ 12's own std::stable_sort.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # GCC 12 finds impossible copies in libstdc++'s `"text" + std::string`.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow>)
  # LLVM's bump allocator would poison its slabs in code compiled here, and the
  # parts of it inside an LLVM built without the sanitizer never unpoison them.
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,]*address")
    target_compile_definitions(${target} PRIVATE
      __asan_poison_memory_region=__asan_unpoison_memory_region)
  endif()
  # Private headers are named from lib/, as in "IR/Interner.h".
  target_include_directories(${target} PRIVATE
    ${Cairn_SOURCE_DIR}/lib ${Cairn_BINARY_DIR}/lib)
  if(TARGET CairnPrecompiled AND NOT target STREQUAL "CairnPrecompiled")
    target_precompile_headers(${target} REUSE_FROM CairnPrecompiled)
  endif()
endfunction()

# Compiles `sources` of `target` as one unit. That halves a clean build, and lets
# calls within a library be inlined. It needs names at file scope, even static
# ones, to be unique in their library.
function(cairn_unite_sources target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${CAIRN_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${target})
endfunction()

# Offers the library Cairn<name> to other projects, as Cairn::<name>.
function(cairn_export_library name)
  add_library(Cairn::${name} ALIAS Cairn${name})
  set_target_properties(Cairn${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY CAIRN_LIBRARIES Cairn${name})
endfunction()

# cairn_add_library(<Name> [SOURCES <file>...] [DEPENDS <Name>...])
#
# Builds the library Cairn<Name>, by default from the sources in the current
# folder and below.
function(cairn_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  list(TRANSFORM arg_DEPENDS PREPEND Cairn)
  if(NOT arg_SOURCES)
    file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  add_library(Cairn${name} STATIC ${arg_SOURCES})
  target_link_libraries(Cairn${name} PUBLIC CairnHeaders ${arg_DEPENDS})
  cairn_configure_target(Cairn${name})
  cairn_unite_sources(Cairn${name} ${arg_SOURCES})
  cairn_export_library(${name})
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
  cairn_unite_sources(${name} ${sources})
endfunction()
