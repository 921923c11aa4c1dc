#include "formats/gff/gff3_writer.h"

#include "base/writer.h"
#include "formats/gff/gff3_tree.h"
#include "formats/gff/rebuilding.h"
#include "formats/gff/scalar_input.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr uint32_t kNoStructId = 0xFFFFFFFF;

Result<uint32_t> type_id_of(const Branch& field) {
  if (field.type.starts_with("struct")) return Gff3Tree::kStruct;
  for (uint32_t type = 0; Gff3Tree::describe(type) != nullptr; ++type) {
    if (Gff3Tree::describe(type)->name == field.type) return type;
  }
  if (field.type.empty())
    return fail(ErrorKind::kInvalid, "a new field needs a type, as in {\"type\": \"int32\", \"value\": 1}");
  return fail(ErrorKind::kInvalid, "GFF V3 has no type \"", field.type, "\"");
}

Result<Bytes> encoded_text(const Branch& field, CodePage page) {
  const std::string text = field.text.value_or("");
  if (!field.exact.empty() && decode(field.exact, page) == text) return field.exact;
  return encode_in_code_page(text, page);
}

class Gff3Writer {
 public:
  explicit Gff3Writer(const Gff3Header& header) : header_(header) {}

  Result<Bytes> write(const Branch& root) {
    TRY(add_struct(root, true));
    for (const auto& [block, at, link] : links_) blocks_[block].patch(at, TRY(anchors_.target_of(*link)));
    for (const Struct& one : structs_) {
      Writer& indices = blocks_[Gff3Tree::kFieldIndices];
      const uint32_t many = one.fields.empty() ? kNoStructId : indices.size();
      blocks_[Gff3Tree::kStructs].u32(one.id).u32(one.fields.size() == 1 ? one.fields[0] : many);
      blocks_[Gff3Tree::kStructs].u32(static_cast<uint32_t>(one.fields.size()));
      for (size_t index = 0; one.fields.size() > 1 && index < one.fields.size(); ++index)
        indices.u32(one.fields[index]);
    }
    const Bytes content_type = TRY(encode_in_code_page(root.name, kWestern));
    if (content_type.size() > 4)
      return fail(ErrorKind::kInvalid, "the root's name is the file's type, of at most 4 letters");
    Writer out;
    out.bytes(content_type).fill(4 - content_type.size(), ' ').text(header_.version);
    uint32_t offset = Gff3Tree::kHeaderSize;
    for (size_t block = 0; block < blocks_.size(); ++block) {
      out.u32(offset).u32(blocks_[block].size() / Gff3Tree::kBlockUnits[block]);
      offset += blocks_[block].size();
    }
    for (const Writer& block : blocks_) out.bytes(block.view());
    return out.take();
  }

 private:
  struct Struct {
    uint32_t id = 0;
    std::vector<uint32_t> fields;
  };

  struct Link {
    Gff3Tree::Block block;
    uint32_t at = 0;
    const Branch* branch = nullptr;
  };

  Result<uint32_t> add_struct(const Branch& branch, bool is_root = false) {
    const bool is_struct = branch.type.empty() || branch.type == "struct" || gff3_struct_id(branch.type);
    if (!is_struct || branch.text || branch.kind == NodeKind::kList)
      return fail(ErrorKind::kInvalid, "a struct has to stand here, with \"fields\"");
    const auto index = static_cast<uint32_t>(structs_.size());
    const uint32_t usual_id = is_root || branch.type == "struct" ? kNoStructId : 0;
    structs_.push_back({gff3_struct_id(branch.type).value_or(usual_id), std::vector<uint32_t>(branch.children.size())});
    anchors_.note_target(branch, index);
    for (const bool lists : {false, true}) {
      for (size_t at = 0; at < branch.children.size(); ++at) {
        const Branch& field = branch.children[at];
        if ((field.type == "list") != lists) continue;
        const uint32_t number = TRY(within(add_field(field), field.name));
        structs_[index].fields[at] = number;
      }
    }
    return index;
  }

  Result<uint32_t> add_label(const std::string& name) {
    const auto [known, is_new] = labels_.try_emplace(name, static_cast<uint32_t>(labels_.size()));
    if (!is_new) return known->second;
    const Bytes label = TRY(encode_in_code_page(name, kWestern));
    if (label.size() > Gff3Tree::kLabelSize)
      return fail(ErrorKind::kInvalid, "a field's name has at most ", Gff3Tree::kLabelSize, " characters");
    blocks_[Gff3Tree::kLabels].padded(label, Gff3Tree::kLabelSize);
    return known->second;
  }

  Result<uint32_t> add_field(const Branch& field) {
    Writer& fields = blocks_[Gff3Tree::kFields];
    const uint32_t type = TRY(type_id_of(field));
    const uint32_t word_at = fields.u32(type).u32(TRY(add_label(field.name))).size();
    fields.u32(0);
    if (field.kind == NodeKind::kLink) {
      links_.push_back({Gff3Tree::kFields, word_at, &field});
    } else {
      const uint32_t word = TRY(add_value(field, type));
      fields.patch(word_at, word);
    }
    return word_at / Gff3Tree::kRecordSize;
  }

  Result<uint32_t> add_list(const Branch& list) {
    if (list.text || list.kind == NodeKind::kStruct) return fail(ErrorKind::kInvalid, "a list has \"items\"");
    Writer& lists = blocks_[Gff3Tree::kLists];
    const uint32_t start = lists.size();
    anchors_.note_target(list, start);
    lists.u32(static_cast<uint32_t>(list.children.size())).fill(4 * list.children.size());
    for (uint32_t index = 0; index < list.children.size(); ++index) {
      const Branch& item = list.children[index];
      const uint32_t at = start + 4 + (4 * index);
      if (item.kind == NodeKind::kLink) {
        links_.push_back({Gff3Tree::kLists, at, &item});
        continue;
      }
      const uint32_t number = TRY(within(add_struct(item), "item ", index));
      lists.patch(at, number);
    }
    return start;
  }

  Result<Bytes> localised(const Branch& field) const {
    uint32_t talk_id = kNoTalkId;
    uint32_t count = 0;
    Writer texts;
    const auto add_text = [&](uint32_t language, const Branch& part) -> Status {
      const Bytes text = TRY(encoded_text(part, header_.pages.of(language)));
      texts.u32(language).u32(static_cast<uint32_t>(text.size())).bytes(text);
      ++count;
      return {};
    };
    if (field.text) TRY(add_text(0, field));
    for (const Branch& part : field.children) {
      if (!part.id && part.name != "id")
        return fail(ErrorKind::kInvalid, "each of its texts needs the \"id\" of a language");
      if (part.id) TRY(add_text(*part.id, part));
      if (!part.id && part.text)
        talk_id = load<uint32_t>(TRY(scalar_bytes(part, *Gff3Tree::describe(Gff3Tree::kUint32), Endian::kLittle)));
    }
    return Writer().u32(8 + texts.size()).u32(talk_id).u32(count).bytes(texts.view()).take();
  }

  Result<Bytes> value_bytes(const Branch& field, uint32_t type) const {
    if (type == Gff3Tree::kLocalized) return localised(field);
    if (!field.children.empty())
      return fail(ErrorKind::kInvalid, "a ", field.type, " has a value, and no fields or items");
    if (type == Gff3Tree::kTalkId)
      return Writer().u32(4).bytes(TRY(scalar_bytes(field, *Gff3Tree::describe(type), Endian::kLittle))).take();
    if (Gff3Tree::describe(type)->size > 0) return scalar_bytes(field, *Gff3Tree::describe(type), Endian::kLittle);
    const Bytes content =
        TRY(type == Gff3Tree::kBlob ? hex_input(field.text.value_or("")) : encoded_text(field, header_.pages.of({})));
    if (type != Gff3Tree::kResource) return Writer().u32(static_cast<uint32_t>(content.size())).bytes(content).take();
    if (content.size() > UINT8_MAX) return fail(ErrorKind::kInvalid, "it is too long for a resource name");
    return Writer().u8(static_cast<uint8_t>(content.size())).bytes(content).take();
  }

  // It gives the word of the field's record.
  Result<uint32_t> add_value(const Branch& field, uint32_t type) {
    if (type == Gff3Tree::kStruct) return add_struct(field);
    if (type == Gff3Tree::kList) return add_list(field);
    Bytes value = TRY(value_bytes(field, type));
    const uint32_t size = Gff3Tree::describe(type)->size;
    if (size > 0 && size <= 4 && type != Gff3Tree::kTalkId) {
      value.resize(4);
      return load<uint32_t>(value);
    }
    const uint32_t start = blocks_[Gff3Tree::kValues].size();
    blocks_[Gff3Tree::kValues].bytes(value);
    return start;
  }

  const Gff3Header& header_;
  std::array<Writer, Gff3Tree::kBlockCount> blocks_;
  std::vector<Struct> structs_;
  std::map<std::string, uint32_t> labels_;
  Anchors anchors_;
  std::vector<Link> links_;
};

}  // namespace

std::optional<uint32_t> gff3_struct_id(std::string_view type) {
  constexpr std::string_view kStart = "struct ";
  const std::optional<uint64_t> id =
      type.starts_with(kStart) ? parse_unsigned(type.substr(kStart.size())) : std::nullopt;
  return id && *id <= UINT32_MAX ? std::optional(static_cast<uint32_t>(*id)) : std::nullopt;
}

Result<Bytes> write_gff3(const Branch& root, const Gff3Header& header) { return Gff3Writer(header).write(root); }

}  // namespace erfscope
