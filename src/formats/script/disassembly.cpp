#include "formats/script/disassembly.h"

#include "formats/script/compiled_script.h"

namespace erfscope {
namespace {

constexpr uint32_t kSizeAt = 9;
constexpr size_t kBytesInLine = 16;

// What is known about each byte of the file.
enum Mark : uint8_t { kStartsInstruction = 1, kJumpedTo = 2, kCalled = 4 };

// Reading a script only surveys it. Its text is written when someone asks for it.
class Disassembly {
 public:
  Disassembly(ByteView bytes, CodePage page) : bytes_(bytes), page_(page), marks_(bytes.size()) {}

  // Finds the instructions and their jumps, up to the first that cannot be read.
  const Status& survey(Document& document) {
    std::vector<Instruction> jumps;
    for (Reader in = code_at(end_); in.remaining() > 0; end_ = static_cast<uint32_t>(in.position()), ++count_) {
      const Result<Instruction> instruction = read_instruction(in, page_);
      if (!instruction) whole_ = Failure(instruction.error());
      if (!instruction) break;
      marks_[instruction->offset] |= kStartsInstruction;
      if (instruction->is_jump) jumps.push_back(*instruction);
      const auto* text = std::get_if<std::string>(instruction->operands.data());
      if (text != nullptr && instruction->type == Instruction::kResourceType && !text->empty())
        document.references.push_back({*text, "resource constant"});
    }
    for (const Instruction& jump : jumps) {
      if (is_in_file(jump.jump_target()))
        marks_[jump.jump_target()] |= jump.opcode == Instruction::kCall ? kCalled : kJumpedTo;
      if (lands(jump)) continue;
      document.diagnostics.add(
          {Severity::kWarning, cat("the jump at ", hex(jump.offset), " leads to no instruction"), jump.offset});
    }
    return whole_;
  }

  uint32_t count() const { return count_; }

  Text write() {
    out_ = "; Each line: offset, instruction, operands. ACTION takes an engine function and its argument count.\n";
    for (Reader in = code_at(kCodeAt); in.position() < end_;) add(*read_instruction(in, page_));
    if (!whole_) add_rest(whole_.error().message());
    return {std::move(out_), Syntax::kAssembly};
  }

 private:
  Reader code_at(uint32_t offset) const { return Reader(bytes_, Endian::kBig).at(offset); }

  bool lands(const Instruction& jump) const {
    const int64_t target = jump.jump_target();
    return is_in_file(target) && ((marks_[target] & kStartsInstruction) != 0 || target >= end_);
  }

  void add_rest(std::string_view reason) {
    append(out_, "\n; Stopped: ", reason, ". The rest follows as bytes.\n");
    for (size_t at = end_; at < marks_.size(); at += kBytesInLine) {
      const ByteView line = bytes_.subspan(at, std::min(kBytesInLine, marks_.size() - at));
      append(out_, "  ", hex_digits(at, 8), "  BYTES ", hex_bytes(line, " "), "\n");
    }
  }

  bool is_in_file(int64_t offset) const { return offset >= 0 && offset < std::ssize(marks_); }
  std::string label(uint32_t offset) const {
    return cat((marks_[offset] & kCalled) != 0 ? "sub_" : "loc_", hex_digits(offset, 8));
  }

  void add(const Instruction& instruction) {
    const uint8_t mark = marks_[instruction.offset];
    if (mark != kStartsInstruction) append(out_, (mark & kCalled) != 0 ? "\n" : "", label(instruction.offset), ":\n");
    out_.append("  ").append(hex_digits(instruction.offset, 8)).append("  ");
    instruction.append_mnemonic(out_);
    instruction.is_jump ? add_jump(instruction) : append_operands(out_, instruction);
    out_ += '\n';
  }

  void add_jump(const Instruction& jump) {
    if (lands(jump)) return append(out_, " ", label(static_cast<uint32_t>(jump.jump_target())));
    append(out_, " ", to_text(jump.operands[0]), " ; leads to no instruction");
  }

  ByteView bytes_;
  CodePage page_;
  std::vector<uint8_t> marks_;
  uint32_t end_ = kCodeAt;  // of what can be read
  uint32_t count_ = 0;
  Status whole_;
  std::string out_;
};

}  // namespace

void append_quoted(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    if (c == '\n') {
      out += "\\n";
    } else if (static_cast<uint8_t>(c) < ' ' || c == '\x7F') {
      append(out, "\\x", hex_digits(static_cast<uint8_t>(c), 2));
    } else {
      out.append(c == '"' || c == '\\' ? 1 : 0, '\\') += c;
    }
  }
  out += '"';
}

void append_operands(std::string& out, const Instruction& instruction) {
  if (const auto* text = std::get_if<std::string>(instruction.operands.data())) return append_quoted(out += ' ', *text);
  for (const Value& operand : instruction.operands) {
    if (operand.index() != 0) out.append(" ").append(to_text(operand));
  }
}

Status read_compiled_script(Document& document) {
  document.format = "NCS V1.0";
  const uint32_t declared = TRY(within(Reader(document.bytes, Endian::kBig).at(kSizeAt).u32(), "header"));
  if (declared != document.bytes.size()) {
    document.diagnostics.add({Severity::kWarning,
                              cat("the header gives the size as ", counted(declared, "byte"), ", but the file has ",
                                  grouped(document.bytes.size())),
                              kSizeAt});
  }
  const auto listing = std::make_shared<Disassembly>(document.bytes, choose_code_page(document));
  if (const Status& whole = listing->survey(document); !whole) {
    // The game may well know an opcode that nobody has described.
    document.diagnostics.add(whole.error().kind() == ErrorKind::kUnsupported ? Severity::kWarning : Severity::kError,
                             whole.error());
  }
  document.script = std::make_shared<CompiledScript>(document.bytes, choose_code_page(document), document.family);
  document.facts.add_count("instructions", listing->count());
  document.text = Lazy<Text>([listing] { return listing->write(); });
  return {};
}

}  // namespace erfscope
