# Turns pass definitions into C++.

# cairn_add_passes(<target> <Name>.td...)
#
# Generates <Name>.h and <Name>.cpp in the current build folder, and compiles
# them into `target`.
function(cairn_add_passes target)
  foreach(td IN LISTS ARGN)
    cmake_path(GET td STEM name)
    cairn_generate_from_passes(${td} --gen-pass-header ${name}.h)
    cairn_generate_from_passes(${td} --gen-pass-tables ${name}.cpp)
    target_sources(${target} PRIVATE
      ${CMAKE_CURRENT_BINARY_DIR}/${name}.h
      ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  endforeach()
endfunction()

function(cairn_generate_from_passes td action output)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${output})
  add_custom_command(OUTPUT ${output}
    COMMAND cairn-tblgen ${action} -I ${Cairn_SOURCE_DIR}/td ${td}
      -o ${output} -d ${output}.d --write-if-changed
    DEPENDS cairn-tblgen ${td}
    DEPFILE ${output}.d
    VERBATIM)
endfunction()
