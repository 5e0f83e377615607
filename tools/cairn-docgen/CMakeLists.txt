cairn_add_tool(cairn-docgen DEPENDS Driver)

foreach(name cairn-opt.1 cairn-opt.bash)
  configure_file(${name}.in ${name}.in @ONLY)
  set(template ${CMAKE_CURRENT_BINARY_DIR}/${name}.in)
  set(output ${Cairn_BINARY_DIR}/docs/${name})
  add_custom_command(OUTPUT ${output}
    COMMAND cairn-docgen ${template} ${output}
    DEPENDS cairn-docgen ${template}
    VERBATIM)
  list(APPEND outputs ${output})
endforeach()
add_custom_target(cairn-shell-help DEPENDS ${outputs})
