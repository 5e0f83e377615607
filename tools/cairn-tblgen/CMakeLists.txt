cairn_add_tool(cairn-tblgen DEPENDS Model)
target_link_libraries(cairn-tblgen PRIVATE LLVMTableGen)
add_executable(Cairn::cairn-tblgen ALIAS cairn-tblgen)
