# A project of its own: a dialect with a pass, a lowering and a meaning, and from
# them a tool, a C library and a Python package.
cmake_minimum_required(VERSION 3.25)
project(Tally LANGUAGES C CXX)

if(CAIRN_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Cairn GIT_REPOSITORY ${CAIRN_GIT_URL} GIT_TAG ${CAIRN_GIT_TAG})
  FetchContent_MakeAvailable(Cairn)
else()
  find_package(Cairn REQUIRED)
endif()

add_library(Tally STATIC Tally.cpp Lowering.cpp Semantics.cpp)
set_target_properties(Tally PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(Tally PUBLIC Cairn::Conversion Cairn::Execution)
cairn_add_dialect(Tally TARGET Tally TD Tally.td)
cairn_add_passes(Tally TallyPasses.td)
cairn_add_interfaces(Tally attachTallyLowering attachTallySemantics)

cairn_add_opt(tally-opt LIBRARIES Tally)
cairn_add_c_library(TallyC LIBRARIES Tally)
if(TARGET Cairn::PythonNative)
  cairn_add_python_package(tally C_LIBRARY TallyC LIBRARIES Tally)
endif()

add_executable(tally-from-c use.c)
target_link_libraries(tally-from-c PRIVATE TallyC)
