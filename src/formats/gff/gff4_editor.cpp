#include "base/writer.h"
#include "formats/gff/gff4_labels.h"
#include "formats/gff/gff4_templates.h"
#include "formats/gff/gff_editors.h"
#include "formats/gff/scalar_input.h"
#include "text/encoding.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr uint32_t kTalkTableId = 19002;
constexpr uint32_t kSharedDataOffsetAt = 32;
constexpr uint8_t kPadding = 0xFF;

class Gff4Editor final : public Editor {
 public:
  Gff4Editor(const Gff4Tree& tree, ReadOptions options)
      : tree_(tree), file_(tree.file()), options_(std::move(options)) {}

  bool can_edit(const Node& node) const override {
    // A talk table is a hash table, in which a changed id would be in the wrong slot.
    if (node.id == kTalkTableId && file_.content_type == "TLK") return false;
    return node.kind == NodeKind::kTalk ||
           (node.kind == NodeKind::kValue && Gff4Tree::cell_of(node).position != kGffNull);
  }

  bool is_regular() const override { return tree_.survey()->is_regular && end_of_strings() <= file_.data_offset; }

  Result<Patch> edit(Trail trail, std::string_view text) const override {
    const Node& node = trail.back();
    if (node.kind == NodeKind::kTalk) {
      std::vector<Node> longer(trail.begin(), trail.end());
      longer.push_back(tree_.child(node, 1));
      return edit_string(longer, text);
    }
    const TypeWord word = Gff4Tree::cell_of(node).word;
    if (word.is(TypeWord::kString)) return edit_string(trail, text);
    const ByteView old = file_.bytes.subspan(node.data.offset, node.data.size);
    if (!word.is(TypeWord::kAscii))
      return replace_value(trail, TRY(encode_scalar(gff4_type(word)->kind, old, file_.endian, text)));
    if (text.size() + 4 != old.size()) {
      return fail(ErrorKind::kInvalid, "it is stored in place, so it keeps its length of ",
                  counted(old.size() - 4, "character"));
    }
    return replace_value(trail, Writer().bytes(old.first(4)).text(text).view());
  }

  Result<Reshaped> reshape(Reshaping reshaping) const override {
    return reshape_gff4(tree_, std::move(reshaping), options_);
  }

  Result<Branch> name_field(const Node& /*parent*/, std::string_view step) const override {
    const std::optional<uint64_t> number = parse_unsigned(step);
    const std::optional<uint32_t> label =
        number && *number <= UINT32_MAX ? std::optional(static_cast<uint32_t>(*number)) : gff4_label_named(step);
    if (!label)
      return fail(ErrorKind::kInvalid, "a field of a GFF V4 has a number, and that of \"", step, "\" is not known");
    return Branch{.id = label};
  }

  std::vector<std::string> field_types(const Node& parent) const override {
    return parent.kind == NodeKind::kStruct ? gff4_plain_types() : std::vector<std::string>();
  }

 private:
  Splice word_at(uint32_t offset, uint32_t word) const {
    return overwriting(offset, Writer(file_.endian).u32(word).view());
  }

  uint32_t end_of_strings() const {
    const std::vector<ByteRange>& strings = file_.shared_strings;
    return strings.empty() ? file_.data_offset : strings.back().offset + strings.back().size + 1;
  }

  // Appends a value and points a cell at it.
  Patch appended(uint32_t cell, ByteView value) const {
    const auto end = static_cast<uint32_t>(file_.bytes.size());
    const uint32_t alignment = value.size() % 16 == 0 ? 16 : 4;
    const uint32_t padding = (alignment - (end % alignment)) % alignment;
    const Bytes padded = Writer().bytes(value).align(4, kPadding).take();
    return {word_at(cell, end + padding - file_.data_offset),
            {end, 0, Writer().fill(padding, kPadding).bytes(padded).take()}};
  }

  Result<Patch> replace_value(Trail trail, ByteView value) const {
    const Node& node = trail.back();
    if (!tree_.is_shared(node.data)) return Patch{overwriting(node.data.offset, value)};
    // A reference, or a generic slot, ends in its pointer.
    const bool is_pointed_at = node.record.size == 4 || node.record.size == 8;
    const ByteRange pointer = {node.record.offset + node.record.size - 4, 4};
    if (!is_pointed_at || tree_.is_shared(pointer)) return shared_bytes();
    return appended(pointer.offset, value);
  }

  Result<Patch> edit_string(Trail trail, std::string_view text) const {
    const Node& node = trail.back();
    const Gff4Tree::Cell cell = Gff4Tree::cell_of(node);
    if (tree_.is_shared({cell.position, 4})) return shared_bytes();
    // An empty inline text would still hide the translation, and an empty table cell is a null one.
    const bool is_talk_text = cell.flags == Gff4Tree::kTalkText;
    if (text.empty() && (is_talk_text || file_.content_type == "G2DA")) {
      return Patch{word_at(cell.position, is_talk_text && !file_.shares_strings ? 0 : kGffNull)};
    }
    if (file_.shares_strings) return with_shared_string(cell.position, text);
    const Bytes units = encode_utf16(text, file_.endian);
    const Bytes value =
        Writer(file_.endian).u32(static_cast<uint32_t>(units.size() / 2) + 1).bytes(units).u16(0).take();
    if (value.size() == node.data.size && !tree_.is_shared(node.data)) return replace_value(trail, value);
    return appended(cell.position, value);
  }

  // The table grows by a multiple of 16 bytes, which keeps the alignment of whatever follows it.
  Result<Patch> with_shared_string(uint32_t cell, std::string_view text) const {
    const std::vector<ByteRange>& strings = file_.shared_strings;
    const uint32_t end = end_of_strings();
    for (const Gff4Template& shape : file_.templates) {
      if (shape.record >= end || (!shape.fields.empty() && shape.fields.back().record >= end)) {
        return fail(ErrorKind::kUnsupported, "its strings lie before its templates, so they cannot grow");
      }
    }
    const bool precedes_data = end <= file_.data_offset;
    if (!precedes_data && end + 16 <= file_.bytes.size()) {
      return fail(ErrorKind::kUnsupported, "its strings lie inside its data, so they cannot grow");
    }
    // String 0 can mean "none" in a talk string, so it is never the new one.
    const uint32_t index = std::max<uint32_t>(static_cast<uint32_t>(strings.size()), 1);
    const Bytes added = Writer().fill(index - strings.size()).text(text).u8(0).align(16, kPadding).take();
    Patch patch = {word_at(cell, index), word_at(Gff4File::kSharedCountAt, index + 1)};
    if (strings.empty()) patch.push_back(word_at(Gff4File::kSharedOffsetAt, end));
    if (precedes_data)
      patch.push_back(word_at(kSharedDataOffsetAt, file_.data_offset + static_cast<uint32_t>(added.size())));
    patch.push_back({end, 0, added});
    return patch;
  }

  const Gff4Tree& tree_;
  const Gff4File& file_;
  ReadOptions options_;
};

}  // namespace

std::shared_ptr<const Editor> gff4_editor(const Gff4Tree& tree, ReadOptions options) {
  return std::make_shared<Gff4Editor>(tree, std::move(options));
}

}  // namespace erfscope
