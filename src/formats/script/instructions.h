// NCS V1.0, compiled scripts. After a 13-byte header, each instruction is an opcode, a type byte and its operands, all
// big-endian. Only the opcode says how long an instruction is, so nothing can be read after an unknown one.
#pragma once

#include <array>
#include <string>

#include "base/reader.h"
#include "shapes/value.h"
#include "text/encoding.h"

namespace erfscope {

inline constexpr uint32_t kCodeAt = 13;

struct Instruction {
  static constexpr uint8_t kConstant = 0x04, kCall = 0x1E;
  static constexpr uint8_t kResourceType = 0x60;

  uint32_t offset = 0;
  uint8_t opcode = 0;
  uint8_t type = 0;
  std::array<Value, 3> operands;  // those that it lacks are empty
  bool is_jump = false;

  int64_t jump_target() const { return offset + to_integer(operands[0]).value_or(0); }
  // With its type: "CONSTI", "ADDFF", "RSADDE1", "READARRAYS[]".
  void append_mnemonic(std::string& out) const;
};

Result<Instruction> read_instruction(Reader& in, CodePage page);

}  // namespace erfscope
