// Stage 2: the functions, what each takes and gives, and the depth of the stack at each instruction.
#pragma once

#include "formats/script/decompiler/code.h"
#include "formats/script/engine.h"

namespace erfscope::script {

struct Routine {
  uint32_t first = 0;
  uint32_t end = 0;
  std::optional<uint32_t> parameters;  // in cells
  std::optional<uint32_t> results;     // the same
  std::optional<Error> fault;          // why its stack cannot be followed
};

struct Flow {
  std::vector<Routine> routines;  // in the order of the file. The first is the start-up code
  // In cells from the routine's entry, before each instruction. Nothing for one that is never reached.
  std::vector<std::optional<int32_t>> depths;
  std::vector<uint32_t> jumps_to;  // how many lead to each instruction

  uint32_t routine_at(uint32_t step) const;
};

Flow follow_flow(const Code& code, Engine engine);

// The cells that an operator takes and gives.
std::pair<uint32_t, uint32_t> operand_cells(const Step& step);
Type operator_result(const Step& step);
inline bool is_binary(Op op) { return op >= Op::kAnd && op <= Op::kModulo; }

}  // namespace erfscope::script
