#include "formats/script/decompiler/code.h"

namespace erfscope::script {

Result<Code> decode_script(ByteView bytes, CodePage page) {
  Code code;
  for (Reader in = Reader(bytes, Endian::kBig).at(kCodeAt); in.remaining() > 0;) {
    Instruction instruction = TRY(read_instruction(in, page));
    const auto op = static_cast<Op>(instruction.opcode);
    code.push_back({std::move(instruction), op});
  }
  if (code.empty()) return malformed_at(bytes.size(), "it has no code");
  for (Step& step : code) {
    if (!step.instruction.is_jump) continue;
    const int64_t offset = step.instruction.jump_target();
    const auto found =
        std::ranges::lower_bound(code, offset, {}, [](const Step& one) { return int64_t{one.instruction.offset}; });
    if (found == code.end() || found->instruction.offset != offset)
      return malformed_at(step.instruction.offset, "a jump leads to no instruction");
    step.target = static_cast<uint32_t>(found - code.begin());
  }
  return code;
}

}  // namespace erfscope::script
