// Stage 1: a script's instructions, with their jumps as indices.
#pragma once

#include "formats/script/instructions.h"

namespace erfscope::script {

// BioWare's names are in instructions.cpp.
enum class Op : uint8_t {
  kStore = 0x01,
  kReserve,
  kLoad,
  kConstant,
  kEngineCall,
  kAnd,
  kOr,
  kBitOr,
  kBitXor,
  kBitAnd,
  kEqual,
  kNotEqual,
  kAtLeast,
  kGreater,
  kLess,
  kAtMost,
  kShiftLeft,
  kShiftRight,
  kShiftUnsigned,
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kModulo,
  kNegate,
  kComplement,
  kDrop,
  kStoreStateOld,
  kJump,
  kCall,
  kJumpIfZero,
  kReturn,
  kKeepPart,
  kNot,
  kDecrement,
  kIncrement,
  kJumpIfNotZero,
  kStoreGlobal,
  kLoadGlobal,
  kDecrementGlobal,
  kIncrementGlobal,
  kBeginGlobals,
  kEndGlobals,
  kStoreState,
  kNothing,
  kWaitFor,
  kWaitUntil,
  kStoreElement,
  kStoreGlobalElement,
  kLoadElement,
  kLoadGlobalElement,
  kStoreFullState,
  kAbort,
  kWaitTimer,
  kReference,
  kElementReference = 0x39,
};

inline constexpr uint32_t kNowhere = UINT32_MAX;
inline constexpr int32_t kCellSize = 4;

struct Step {
  Instruction instruction;
  Op op = Op::kNothing;
  uint32_t target = kNowhere;  // of a jump or a call that leads to an instruction

  int64_t number(size_t operand) const { return to_integer(instruction.operands[operand]).value_or(0); }
  // An operand in bytes, as cells.
  int32_t cells(size_t operand) const { return static_cast<int32_t>(number(operand) / kCellSize); }
  bool copies_top() const { return op == Op::kLoad && cells(0) == -1 && cells(1) == 1; }
  bool is_branch() const { return op == Op::kJumpIfZero || op == Op::kJumpIfNotZero; }
};

using Code = std::vector<Step>;

// It fails with the offset of what cannot be read.
Result<Code> decode_script(ByteView bytes, CodePage page);

}  // namespace erfscope::script
