#include "base/writer.h"
#include "formats/gff/gff_editors.h"
#include "formats/gff/scalar_input.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

constexpr uint32_t kTalkTableId = 19002;
constexpr uint32_t kSharedDataOffsetAt = 32;
constexpr uint8_t kPadding = 0xFF;

class Gff4Editor final : public Editor {
 public:
  explicit Gff4Editor(const Gff4Tree& tree) : tree_(tree), file_(tree.file()) {}

  bool can_edit(const Node& node) const override {
    // A talk table is a hash table, in which a changed id would be in the wrong slot.
    if (node.id == kTalkTableId && file_.content_type == "TLK") return false;
    return node.kind == NodeKind::kTalk ||
           (node.kind == NodeKind::kValue && Gff4Tree::cell_of(node).position != kGffNull);
  }

  Result<Bytes> edit(Trail trail, std::string_view text) const override {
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

 private:
  Writer copy() const { return Writer(file_.endian, to_bytes(file_.bytes)); }

  // Appends a value and points a cell at it.
  Bytes appended(uint32_t cell, ByteView value) const {
    Writer out = copy();
    out.align(value.size() % 16 == 0 ? 16 : 4, kPadding).patch(cell, out.size() - file_.data_offset);
    return out.bytes(value).align(4, kPadding).take();
  }

  Result<Bytes> replace_value(Trail trail, ByteView value) const {
    const Node& node = trail.back();
    if (!is_shared(tree_, trail, node.data)) {
      Bytes bytes = copy().take();
      std::ranges::copy(value, bytes.begin() + node.data.offset);
      return bytes;
    }
    // A reference, or a generic slot, ends in its pointer.
    const bool is_pointed_at = node.record.size == 4 || node.record.size == 8;
    const ByteRange pointer = {node.record.offset + node.record.size - 4, 4};
    if (!is_pointed_at || is_shared(tree_, trail, pointer)) return shared_bytes();
    return appended(pointer.offset, value);
  }

  Result<Bytes> edit_string(Trail trail, std::string_view text) const {
    const Node& node = trail.back();
    const Gff4Tree::Cell cell = Gff4Tree::cell_of(node);
    if (is_shared(tree_, trail, {cell.position, 4})) return shared_bytes();
    // An empty inline text would still hide the translation, and an empty table cell is a null one.
    const bool is_talk_text = cell.flags == Gff4Tree::kTalkText;
    if (text.empty() && (is_talk_text || file_.content_type == "G2DA")) {
      return copy().patch(cell.position, is_talk_text && !file_.shares_strings ? 0 : kGffNull).take();
    }
    if (file_.shares_strings) return with_shared_string(cell.position, text);
    const Bytes units = encode_utf16(text, file_.endian);
    const Bytes value =
        Writer(file_.endian).u32(static_cast<uint32_t>(units.size() / 2) + 1).bytes(units).u16(0).take();
    if (value.size() == node.data.size && !is_shared(tree_, trail, node.data)) return replace_value(trail, value);
    return appended(cell.position, value);
  }

  // The table grows by a multiple of 16 bytes, which keeps the alignment of whatever follows it.
  Result<Bytes> with_shared_string(uint32_t cell, std::string_view text) const {
    const std::vector<ByteRange>& strings = file_.shared_strings;
    const uint32_t end = strings.empty() ? file_.data_offset : strings.back().offset + strings.back().size + 1;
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
    Writer out = copy();
    out.patch(cell, index).patch(Gff4File::kSharedCountAt, index + 1);
    if (strings.empty()) out.patch(Gff4File::kSharedOffsetAt, end);
    if (precedes_data) out.patch(kSharedDataOffsetAt, file_.data_offset + static_cast<uint32_t>(added.size()));
    Bytes bytes = out.take();
    bytes.insert(bytes.begin() + end, added.begin(), added.end());
    return bytes;
  }

  const Gff4Tree& tree_;
  const Gff4File& file_;
};

}  // namespace

std::shared_ptr<const Editor> gff4_editor(const Gff4Tree& tree) { return std::make_shared<Gff4Editor>(tree); }

}  // namespace erfscope
