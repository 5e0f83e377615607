# One library per folder. A folder may use only the folders before it.

add_library(CairnCHeaders INTERFACE)
cairn_export_library(CHeaders)
target_include_directories(CairnCHeaders INTERFACE
  $<BUILD_INTERFACE:${Cairn_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${Cairn_BINARY_DIR}/include>)

add_library(CairnHeaders INTERFACE)
target_compile_features(CairnHeaders INTERFACE cxx_std_20)
target_include_directories(CairnHeaders INTERFACE
  $<BUILD_INTERFACE:${Cairn_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${Cairn_BINARY_DIR}/include>)
target_include_directories(CairnHeaders SYSTEM INTERFACE
  $<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>)
target_link_libraries(CairnHeaders INTERFACE LLVMSupport)
cairn_export_library(Headers)

add_library(CairnPrecompiled OBJECT Precompiled.cpp)
target_link_libraries(CairnPrecompiled PRIVATE CairnHeaders)
cairn_configure_target(CairnPrecompiled)
target_precompile_headers(CairnPrecompiled PRIVATE Precompiled.h)

add_subdirectory(Support)
add_subdirectory(Model)
add_subdirectory(IR)
add_subdirectory(Interfaces)
add_subdirectory(Text)
add_subdirectory(Rewrite)
add_subdirectory(Pass)
add_subdirectory(Dialect)
add_subdirectory(Analysis)
add_subdirectory(Transforms)
add_subdirectory(Conversion)
cairn_add_dialect_layer(Transforms DEPENDS Conversion)
cairn_add_dialect_layer(Lowering DEPENDS DialectTransforms)
add_subdirectory(Execution)
cairn_add_dialect_layer(Semantics DEPENDS Execution)
add_subdirectory(Memory)
add_subdirectory(Pipelines)
add_subdirectory(Target)
add_subdirectory(Debug)
add_subdirectory(Registration)
add_subdirectory(Driver)
add_subdirectory(CAPI)
add_subdirectory(Bindings)
