//===- DebugPasses.td - Passes for finding bugs ---------------------------===//

#ifndef CAIRN_TD_DEBUGPASSES
#define CAIRN_TD_DEBUGPASSES

include "PassBase.td"

def PipeCommand : StringOption<"command", "", "The program and its arguments"> {
  let commandLineOnly = true;
}

def Pipe : Pass<"pipe", "Send the IR through another program"> {
  let description = [{
    Gives the command the top-level module on its standard input, as it was
    written if no pass came before, and replaces it with what the command prints. The flag
    `--pipe='COMMAND'` takes the command alone. Only the command line can give
    one; see [miscompiles.md](miscompiles.md#other-tools).
  }];
  let anchor = "builtin.module";
  let options = [
    PipeCommand,
    IntOption<"timeout", 600, "Seconds until the command is killed", 1, 1000000>,
  ];
}

#endif // CAIRN_TD_DEBUGPASSES
