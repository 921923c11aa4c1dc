#include "base/writer.h"
#include "formats/gff/gff_editors.h"
#include "formats/gff/scalar_input.h"
#include "shapes/tree/tree_path.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr size_t kLongestResourceName = 32;
constexpr uint32_t kWordInRecord = 8;

size_t header_position(size_t block) { return 8 + (block * 8); }

class Gff3Editor final : public Editor {
 public:
  Gff3Editor(const Gff3Tree& tree, ReadOptions options) : tree_(tree), options_(std::move(options)) {}

  bool can_edit(const Node& node) const override {
    return node.kind == NodeKind::kTalk ||
           (node.kind == NodeKind::kValue && Gff3Tree::type_of(node) != Gff3Tree::kBlob);
  }

  bool is_regular() const override { return tree_.survey()->is_regular && tree_.has_usual_order(); }

  Result<Patch> edit(Trail trail, std::string_view text) const override {
    const Node& node = trail.back();
    if (node.kind == NodeKind::kTalk) {
      return node.size > 1 ? edit_part(trail, tree_.child(node, 1), text) : add_first_text(trail, text);
    }
    if (trail[trail.size() - 2].kind == NodeKind::kTalk) return edit_part(trail.first(trail.size() - 1), node, text);
    const Bytes value = TRY(encode_value(node, text));
    if (node.data.offset == node.record.offset + kWordInRecord) {
      if (tree_.is_shared(node.data)) return shared_bytes();
      return Patch{overwriting(node.data.offset, value)};
    }
    if (Gff3Tree::type_of(node) != Gff3Tree::kTalkId) return replace_data(trail, node.data, value);
    return replace_data(trail, {node.data.offset - 4, 8}, Writer().u32(4).bytes(value).view());
  }

  Result<Reshaped> reshape(Reshaping reshaping) const override {
    return reshape_gff3(tree_, std::move(reshaping), options_);
  }

  Result<Branch> name_field(const Node& parent, std::string_view step) const override {
    if (parent.kind != NodeKind::kTalk) return Branch{.name = unescaped_step(step)};
    constexpr uint32_t kLanguages = 132;
    std::optional<uint64_t> id = parse_unsigned(step);
    for (uint32_t language = 0; !id && language < kLanguages; ++language) {
      if (equals_ignoring_case(language_of(tree_.pages().languages, language).name, step)) id = 2 * language;
    }
    if (!id || *id > UINT32_MAX)
      return fail(ErrorKind::kInvalid, "\"", step, "\" is no language, such as French, or its number");
    return Branch{.id = static_cast<uint32_t>(*id), .type = "string"};
  }

  std::vector<std::string> field_types(const Node& parent) const override {
    if (parent.kind == NodeKind::kTalk) return {"string"};
    std::vector<std::string> types;
    for (uint32_t type = 0; parent.kind == NodeKind::kStruct && type <= Gff3Tree::kList; ++type)
      types.emplace_back(Gff3Tree::describe(type)->name);
    return types;
  }

 private:
  ByteView bytes_of(ByteRange range) const { return tree_.bytes().subspan(range.offset, range.size); }

  Result<Bytes> encode_value(const Node& node, std::string_view text) const {
    const uint32_t type = Gff3Tree::type_of(node);
    if (type != Gff3Tree::kString && type != Gff3Tree::kResource) {
      return encode_scalar(Gff3Tree::describe(type)->kind, bytes_of(node.data), Endian::kLittle, text);
    }
    const Bytes encoded = TRY(encode_in_code_page(text, tree_.pages().of(node.id)));
    if (type == Gff3Tree::kString) return Writer().u32(static_cast<uint32_t>(encoded.size())).bytes(encoded).take();
    if (encoded.size() > kLongestResourceName) {
      return fail(ErrorKind::kInvalid, "a resource name has at most ", kLongestResourceName, " characters, not ",
                  encoded.size());
    }
    return Writer().u8(static_cast<uint8_t>(encoded.size())).bytes(encoded).take();
  }

  // The trail ends at the localised string.
  Result<Patch> edit_part(Trail trail, const Node& part, std::string_view text) const {
    const ByteRange whole = trail.back().data;
    const uint32_t before = part.data.offset - whole.offset;
    Writer out;
    out.bytes(bytes_of(whole).first(before))
        .bytes(TRY(encode_value(part, text)))
        .bytes(bytes_of(whole).subspan(before + part.data.size));
    if (out.size() != whole.size) out.patch(0, out.size() - 4);
    return replace_data(trail, whole, out.view());
  }

  Result<Patch> add_first_text(Trail trail, std::string_view text) const {
    const ByteRange whole = trail.back().data;
    Writer out;
    out.bytes(bytes_of(whole).first(8)).u32(1).u32(0).bytes(TRY(encode_value({.handle = {Gff3Tree::kString}}, text)));
    return replace_data(trail, whole, out.patch(0, out.size() - 4).view());
  }

  Result<Patch> replace_data(Trail trail, ByteRange old, ByteView value) const {
    if (value.size() == old.size && !tree_.is_shared(old)) return Patch{overwriting(old.offset, value)};
    const ByteRange word = {trail.back().record.offset + kWordInRecord, 4};
    if (tree_.is_shared(word)) return shared_bytes();
    const ByteRange block = tree_.block(Gff3Tree::kValues);
    const uint32_t end = block.offset + block.size;
    const auto added = static_cast<uint32_t>(value.size());
    Patch patch = {overwriting(word.offset, Writer().u32(block.size).view())};
    const auto set_header = [&](size_t at, uint32_t number) {
      patch.push_back(overwriting(at, Writer().u32(number).view()));
    };
    for (size_t other = 0; other < Gff3Tree::kBlockCount; ++other) {
      const ByteRange range = tree_.block(static_cast<Gff3Tree::Block>(other));
      if (other == Gff3Tree::kValues) continue;
      if (range.offset < end && range.contains(end))
        return malformed_at(end, "its blocks overlap, so none of them can grow");
      if (range.offset >= end) set_header(header_position(other), range.offset + added);
    }
    set_header(header_position(Gff3Tree::kValues) + 4, block.size + added);
    patch.push_back({end, 0, to_bytes(value)});
    return patch;
  }

  const Gff3Tree& tree_;
  ReadOptions options_;
};

}  // namespace

std::shared_ptr<const Editor> gff3_editor(const Gff3Tree& tree, ReadOptions options) {
  return std::make_shared<Gff3Editor>(tree, std::move(options));
}

}  // namespace erfscope
