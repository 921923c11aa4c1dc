#include "formats/script/instructions.h"

#include "text/encoding.h"

namespace erfscope {
namespace {

// By opcode: the name, then a letter for each operand. b, w and d have 8, 16 and 32 bits; s and i are signed, with 16
// and 32; j is a jump; c a constant of the instruction's type; t a size, present only where structs are compared.
constexpr std::string_view kOpcodes =
    "- CPDOWNSP:iw RSADD CPTOPSP:iw CONST:c ACTION:wb LOGAND LOGOR INCOR EXCOR BOOLAND EQUAL:t NEQUAL:t GEQ GT LT "
    "LEQ SHLEFT SHRIGHT USHRIGHT ADD SUB MUL DIV MOD NEG COMP MOVSP:i STORESTATEALL JMP:j JSR:j JZ:j "
    "RETN DESTRUCT:wsw NOT DECISP:i INCISP:i JNZ:j CPDOWNBP:iw CPTOPBP:iw DECIBP:i INCIBP:i SAVEBP RESTOREBP "
    "STORESTATE:dd NOP WAITFOR WAITUNTIL "
    "WRITEARRAY:iw WRITEARRAYBP:iw READARRAY:iw READARRAYBP:iw STORE_FULL_STATE ABORTSCRIPT "
    "STOREWAITUNTILTIMER GETREF:iw - GETREFARRAY:iw";

// For these, the type byte is an offset or says nothing.
constexpr std::string_view kUntyped = "\x1C\x23\x24\x28\x29\x2C\x2D\x34";
constexpr uint8_t kStructPair = 0x24;

struct Opcode {
  std::string_view name;
  std::string_view operands;
};

const Opcode* find_opcode(uint8_t number) {
  static const auto kTable = [] {
    std::vector<Opcode> table;
    for (const std::string_view word : split_words(kOpcodes)) {
      const std::vector<std::string_view> parts = split(word, ':');
      table.push_back({parts[0], parts.size() > 1 ? parts[1] : ""});
    }
    return table;
  }();
  return number < kTable.size() && kTable[number].name != "-" ? &kTable[number] : nullptr;
}

std::string type_suffix(uint8_t type) {
  constexpr std::string_view kSingles = "IFSOR";
  constexpr std::string_view kPairs = "IIFFOOSSTTIFFI";
  constexpr std::string_view kVectorPairs = "VVVFFV";
  const size_t low = type & 15;
  if (type <= 1) return {};
  if (type >= 0x03 && type <= 0x06) return cat(kSingles.substr(low - 3, 1));
  if (type == Instruction::kResourceType) return "R";
  if (type >= 0x10 && type <= 0x19) return cat("E", low);
  if (type >= 0x20 && type <= 0x26) return cat(kPairs.substr(2 * low, 2));
  if (type >= 0x30 && type <= 0x39) return cat("E", low, "E", low);
  if (type >= 0x3A && type <= 0x3C) return cat(kVectorPairs.substr(2 * (low - 10), 2));
  if (type >= 0x40 && type <= 0x44) return cat(kSingles.substr(low, 1), "[]");
  if (type >= 0x50 && type <= 0x59) return cat("E", low, "[]");
  return cat(".", hex_digits(type, 2));
}

Result<Value> read_constant(Reader& in, uint8_t type, CodePage page) {
  if (type == 0x03) return int64_t{TRY(in.i32())};
  if (type == 0x04) return TRY(in.f32());
  if (type == 0x06) return int64_t{TRY(in.u32())};
  if (type == 0x05 || type == Instruction::kResourceType) return decode(TRY(in.bytes(TRY(in.u16()))), page);
  return malformed_at(in.position() - 2, "a constant of unknown type ", hex(type));
}

Result<Value> read_operand(Reader& in, char kind, uint8_t type, CodePage page) {
  if (kind == 'c') return read_constant(in, type, page);
  if (kind == 't' && type != kStructPair) return {};
  if (kind == 'b') return int64_t{TRY(in.u8())};
  if (kind == 's') return int64_t{TRY(in.i16())};
  if (kind == 'd') return int64_t{TRY(in.u32())};
  return kind == 'w' || kind == 't' ? int64_t{TRY(in.u16())} : int64_t{TRY(in.i32())};
}

}  // namespace

void Instruction::append_mnemonic(std::string& out) const {
  out += find_opcode(opcode)->name;
  if (!kUntyped.contains(static_cast<char>(opcode))) out += type_suffix(type);
}

Result<Instruction> read_instruction(Reader& in, CodePage page) {
  Instruction instruction = {static_cast<uint32_t>(in.position()), TRY(in.u8())};
  const Opcode* opcode = find_opcode(instruction.opcode);
  if (opcode == nullptr) {
    return make_failure(ErrorKind::kUnsupported, instruction.offset, {"unknown opcode ", hex(instruction.opcode)});
  }
  instruction.type = TRY(in.u8());
  instruction.is_jump = opcode->operands == "j";
  for (size_t index = 0; index < opcode->operands.size(); ++index) {
    instruction.operands[index] = TRY(read_operand(in, opcode->operands[index], instruction.type, page));
  }
  return instruction;
}

}  // namespace erfscope
