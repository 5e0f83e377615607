//===- TransformPasses.td - Passes that serve every dialect ---------------===//

include "PassBase.td"
