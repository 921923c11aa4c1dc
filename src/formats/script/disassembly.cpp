#include "formats/script/disassembly.h"

#include "formats/script/instructions.h"

namespace erfscope {
namespace {

constexpr uint32_t kSizeAt = 9, kCodeAt = 13;
constexpr size_t kBytesInLine = 16;

// What is known about each byte of the file.
enum Mark : uint8_t { kStartsInstruction = 1, kJumpedTo = 2, kCalled = 4 };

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

class Listing {
 public:
  explicit Listing(Document& document)
      : document_(document), marks_(document.bytes.size()), code_(document.bytes, Endian::kBig) {}

  // Finds the instructions and their jumps, up to the first that cannot be read.
  Status survey() {
    for (Reader in = code_.at(end_); in.remaining() > 0; end_ = static_cast<uint32_t>(in.position()), ++count_) {
      const Instruction instruction = TRY(read_instruction(in));
      marks_[instruction.offset] |= kStartsInstruction;
      if (instruction.is_jump && is_in_file(instruction.jump_target())) {
        marks_[instruction.jump_target()] |= instruction.opcode == Instruction::kCall ? kCalled : kJumpedTo;
      }
    }
    return {};
  }

  void add_instructions() {
    for (Reader in = code_.at(kCodeAt); in.position() < end_;) add(*read_instruction(in));
  }

  void add_rest(std::string_view reason) {
    append(out_, "\n; Stopped: ", reason, ". The rest follows as bytes.\n");
    for (size_t at = end_; at < marks_.size(); at += kBytesInLine) {
      const ByteView line = ByteView(document_.bytes).subspan(at, std::min(kBytesInLine, marks_.size() - at));
      append(out_, "  ", hex_digits(at, 8), "  BYTES ", hex_bytes(line, " "), "\n");
    }
  }

  uint32_t count() const { return count_; }
  std::string take() { return std::move(out_); }

 private:
  bool is_in_file(int64_t offset) const { return offset >= 0 && offset < std::ssize(marks_); }
  std::string label(uint32_t offset) const {
    return cat((marks_[offset] & kCalled) != 0 ? "sub_" : "loc_", hex_digits(offset, 8));
  }

  void add(const Instruction& instruction) {
    const uint8_t mark = marks_[instruction.offset];
    if (mark != kStartsInstruction) append(out_, (mark & kCalled) != 0 ? "\n" : "", label(instruction.offset), ":\n");
    out_.append("  ").append(hex_digits(instruction.offset, 8)).append("  ");
    instruction.append_mnemonic(out_);
    if (instruction.is_jump) {
      add_jump(instruction);
    } else if (const auto* text = std::get_if<std::string>(instruction.operands.data())) {
      append_quoted(out_ += ' ', *text);
      if (instruction.type == Instruction::kResourceType && !text->empty())
        document_.references.push_back({*text, "resource constant"});
    } else {
      for (const Value& operand : instruction.operands) {
        if (operand.index() != 0) out_.append(" ").append(to_text(operand));
      }
    }
    out_ += '\n';
  }

  void add_jump(const Instruction& jump) {
    const int64_t target = jump.jump_target();
    if (is_in_file(target) && ((marks_[target] & kStartsInstruction) != 0 || target >= end_)) {
      append(out_, " ", label(static_cast<uint32_t>(target)));
      return;
    }
    append(out_, " ", to_text(jump.operands[0]), " ; leads to no instruction");
    document_.diagnostics.add(
        {Severity::kWarning, cat("the jump at ", hex(jump.offset), " leads to no instruction"), jump.offset});
  }

  Document& document_;
  std::vector<uint8_t> marks_;
  Reader code_;
  uint32_t end_ = kCodeAt;  // of what can be read
  uint32_t count_ = 0;
  std::string out_ =
      "; Each line: offset, instruction, operands. ACTION takes an engine function and its argument count.\n";
};

}  // namespace

Status read_compiled_script(Document& document) {
  document.format = "NCS V1.0";
  const uint32_t declared = TRY(within(Reader(document.bytes, Endian::kBig).at(kSizeAt).u32(), "header"));
  if (declared != document.bytes.size()) {
    document.diagnostics.add({Severity::kWarning,
                              cat("the header gives the size as ", counted(declared, "byte"), ", but the file has ",
                                  grouped(document.bytes.size())),
                              kSizeAt});
  }
  Listing listing(document);
  const Status whole = listing.survey();
  listing.add_instructions();
  if (!whole) {
    listing.add_rest(whole.error().message());
    // The game may well know an opcode that nobody has described.
    document.diagnostics.add(whole.error().kind() == ErrorKind::kUnsupported ? Severity::kWarning : Severity::kError,
                             whole.error());
  }
  document.facts.add_count("instructions", listing.count());
  document.text = Text{listing.take(), Syntax::kAssembly};
  return {};
}

}  // namespace erfscope
