cairn_add_library(Conversion DEPENDS Transforms)
cairn_add_passes(CairnConversion
  ${Cairn_SOURCE_DIR}/td/LoopPasses.td
  ${Cairn_SOURCE_DIR}/td/ConversionPasses.td)

add_custom_target(update-pass-reference
  COMMAND cairn-tblgen --gen-pass-docs -I ${Cairn_SOURCE_DIR}/td
    ${Cairn_SOURCE_DIR}/td/AllPasses.td -o ${Cairn_SOURCE_DIR}/docs/passes.md
  VERBATIM)
