cairn_add_tool(cairn-opt DEPENDS Driver)
