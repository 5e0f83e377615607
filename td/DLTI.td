//===- DLTI.td - Data layout and target information -----------------------===//

#ifndef CAIRN_DLTI_TD
#define CAIRN_DLTI_TD

include "Base.td"

def DLTIDialect : Dialect<"dlti"> {
  let summary = "Attributes that describe the target";
  let description = [{
    Its attributes are kept as text, and print as they were written. Lowering
    and the interpreter follow the `dlti.dl_spec` of a module.
  }];
  let isPartial = true;
}

#endif // CAIRN_DLTI_TD
