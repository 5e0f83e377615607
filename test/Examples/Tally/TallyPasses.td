include "PassBase.td"

def DropZeroSteps : Pass<"drop-zero-steps", "Remove steps that count nothing">;
