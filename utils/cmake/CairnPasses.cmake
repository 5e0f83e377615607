# Turns pass definitions into C++.

# cairn_add_passes(<target> <Name>.td...)
#
# Generates <Name>.h and <Name>Table.cpp in the current build folder, and compiles
# them into `target`.
function(cairn_add_passes target)
  foreach(td IN LISTS ARGN)
    cmake_path(GET td STEM name)
    cairn_generate_from_passes(${td} --gen-pass-header ${name}.h)
    cairn_generate_from_passes(${td} --gen-pass-tables ${name}Table.cpp)
    target_sources(${target} PRIVATE
      ${CMAKE_CURRENT_BINARY_DIR}/${name}.h
      ${CMAKE_CURRENT_BINARY_DIR}/${name}Table.cpp)
    set_property(TARGET ${target} APPEND PROPERTY CAIRN_PASSES ${name})
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

function(cairn_generate_from_passes td action output)
  cairn_tablegen(${CMAKE_CURRENT_BINARY_DIR}/${output} ${action} ${td})
endfunction()
