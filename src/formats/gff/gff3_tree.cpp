#include "formats/gff/gff3_tree.h"

#include "base/limits.h"
#include "formats/gff/gff4_labels.h"
#include "formats/gff/gff_json.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

constexpr uint32_t kNull = 0xFFFFFFFF;

constexpr auto kBlockNames =
    std::to_array<std::string_view>({"struct", "field", "label", "value", "field index", "list"});

// By type id.
constexpr auto kGff3Types = std::to_array<FieldType>({
    {"uint8", ScalarKind::kUnsigned, 1},
    {"int8", ScalarKind::kSigned, 1},
    {"uint16", ScalarKind::kUnsigned, 2},
    {"int16", ScalarKind::kSigned, 2},
    {"uint32", ScalarKind::kUnsigned, 4},
    {"int32", ScalarKind::kSigned, 4},
    {"uint64", ScalarKind::kUnsigned, 8},
    {"int64", ScalarKind::kSigned, 8},
    {"float32", ScalarKind::kFloat, 4},
    {"float64", ScalarKind::kFloat, 8},
    {"string"},
    {"resource"},
    {"locstring"},
    {"blob"},
    {"struct"},
    {"list"},
    {"orientation", ScalarKind::kFloats, 16},
    {"vector3", ScalarKind::kFloats, 12},
    {"strref", ScalarKind::kUnsigned, 4},
});

uint32_t here(const Reader& in) { return static_cast<uint32_t>(in.position()); }

// Labels that the toolsets of Neverwinter Nights and KotOR write, and Dragon Age's does not.
bool is_aurora_label(std::string_view label) {
  return label == "PaletteID" || label == "Mod_ID" || label == "EntryList";
}

}  // namespace

Result<std::shared_ptr<Gff3Tree>> Gff3Tree::read(const Document& document, std::shared_ptr<Survey> survey) {
  const ByteView bytes = document.bytes;
  auto tree = std::make_shared<Gff3Tree>(bytes, std::move(survey));
  tree->pages_.chosen = document.encoding;
  Reader in(bytes);
  tree->content_type_ = trim(TRY(read_fixed_text(in, 4)));
  Reader header(TRY(within(in.at(kBlocksAt).bytes(kHeaderSize - kBlocksAt), "header")));
  for (size_t block = 0; block < kBlockCount; ++block) {
    const uint32_t offset = TRY(header.u32());
    const uint64_t declared = uint64_t{TRY(header.u32())} * kBlockUnits[block];
    // Without structs, fields and labels there is no tree. Past the end of another block, only some values are lost.
    if (block <= kLabels && declared > 0) TRY(within(in.at(offset).bytes(declared), kBlockNames[block], " block"));
    const auto present = static_cast<uint32_t>(std::min(declared, in.at(offset).remaining()));
    tree->blocks_[block] = {std::min(offset, static_cast<uint32_t>(bytes.size())), present};
  }
  for (Reader labels = TRY(tree->open(kLabels, 0)); labels.remaining() > 0;) {
    tree->labels_.push_back(TRY(read_fixed_text(labels, kLabelSize)));
  }
  if (document.family == Family::kAurora || std::ranges::any_of(tree->labels_, is_aurora_label))
    tree->pages_.languages = LanguageSet::kAurora;
  tree->has_usual_order_ = std::ranges::adjacent_find(tree->blocks_, [](ByteRange a, ByteRange b) {
                             return a.offset + a.size > b.offset;
                           }) == tree->blocks_.end();
  if (has_magic(bytes, "V3.3", 4)) tree->pages_.languages = LanguageSet::kWitcher;

  Node root{.handle = {kStruct}};
  TRY(within(tree->resolve_struct(root), "root"));
  tree->owns(kNull, pair_of(kStruct, 0));
  return tree;
}

const FieldType* Gff3Tree::describe(uint32_t type) { return type < kGff3Types.size() ? &kGff3Types[type] : nullptr; }

Result<Reader> Gff3Tree::open(Block which, uint64_t offset) const {
  const ByteRange range = blocks_[which];
  if (offset > range.size) {
    return malformed_at(range.offset + offset, "byte ", grouped(offset), " of the ", kBlockNames[which],
                        " block does not exist: it has ", counted(range.size, "byte"));
  }
  return Reader(bytes_.subspan(range.offset, range.size), Endian::kLittle, range.offset).at(range.offset + offset);
}

Result<Reader> Gff3Tree::open_struct(uint32_t index) const {
  const uint32_t count = blocks_[kStructs].size / kRecordSize;
  if (index >= count) return fail(ErrorKind::kMalformed, "struct ", index, " does not exist: there are ", count);
  return open(kStructs, uint64_t{index} * kRecordSize);
}

Node Gff3Tree::root() const {
  Node node{.name = content_type_, .handle = {kStruct}};
  return resolve_struct(node) ? node : as_broken(node);
}

Status Gff3Tree::resolve_struct(Node& node) const {
  Reader in = TRY(open_struct(node.handle[kWordSlot]));
  node.data = {here(in), kRecordSize};
  const uint32_t id = TRY(in.u32());
  const uint32_t fields = TRY(in.u32());
  node.size = TRY(in.u32());
  node.kind = NodeKind::kStruct;
  node.type = id == kNull ? "struct" : keep(cat("struct ", id));
  return node.size > 1 ? TRY(open(kFieldIndices, fields)).expect(node.size, 4, "fields") : Status();
}

// Fills in the name and handle of a struct's field.
Status Gff3Tree::read_record(Node& node, uint32_t struct_index, uint32_t index) const {
  Reader owner = TRY(open_struct(struct_index));
  TRY(owner.skip(4));
  node.handle = {kNull, 0, struct_index, here(owner)};
  uint32_t field = TRY(owner.u32());
  if (TRY(owner.u32()) > 1) {
    Reader indices = TRY(open(kFieldIndices, field + (uint64_t{index} * 4)));
    node.handle[kPointerSlot] = here(indices);
    field = TRY(indices.u32());
  }
  node.record = {node.handle[kPointerSlot], 4};
  Reader in = TRY(open(kFields, uint64_t{field} * kRecordSize));
  const ByteView record = TRY(in.bytes(kRecordSize));
  node.record = {here(in) - kRecordSize, kRecordSize};
  const auto label = load<uint32_t>(record, 4);
  if (label >= labels_.size()) return malformed_at(node.record.offset, "label ", label, " does not exist");
  node.name = labels_[label];
  node.handle[kTypeSlot] = load<uint32_t>(record, 0);
  node.handle[kWordSlot] = load<uint32_t>(record, 8);
  return {};
}

Status Gff3Tree::resolve(Node& node) const {
  const FieldType* type = describe(type_of(node));
  if (type == nullptr) return malformed_at(node.record.offset, "unknown type ", type_of(node));
  node.type = type->name;
  if (type_of(node) == kStruct) return resolve_struct(node);
  if (type_of(node) == kList) {
    Reader in = TRY(open(kLists, node.handle[kWordSlot]));
    node.size = TRY(in.u32());
    TRY(in.expect(node.size, 4, "list items"));
    node.kind = NodeKind::kList;
    node.data = {here(in) - 4, 4 + (node.size * 4)};
    return {};
  }
  if (type_of(node) == kString) node.role = role_by_name(node.name, true);
  if (type->size == 0 || type->size > 4 || type_of(node) == kTalkId) return resolve_data(node);
  node.data = {node.record.offset + 8, type->size};
  if (type->size == 4 && type->kind != ScalarKind::kFloat) node.role = role_by_name(node.name, false);
  return {};
}

Status Gff3Tree::resolve_data(Node& node) const {
  Reader in = TRY(open(kValues, node.handle[kWordSlot]));
  if (type_of(node) == kTalkId) {
    TRY(in.skip(4));
    node.role = Role::kTalkId;
  }
  const uint32_t start = here(in);
  if (type_of(node) == kResource) {
    TRY(in.skip(TRY(in.u8())));
    node.role = Role::kResource;
  } else if (type_of(node) == kLocalized) {
    TRY(in.skip(8));
    const uint32_t count = TRY(in.u32());
    if (count > limits::kLocalisedTexts)
      return malformed_at(start, "a localised string cannot have ", grouped(count), " texts");
    for (uint32_t i = 0; i < count; ++i) {
      TRY(in.skip(4));
      TRY(in.skip(TRY(in.u32())));
    }
    node.kind = NodeKind::kTalk;
    node.size = 1 + count;
  } else {
    const uint32_t size = describe(type_of(node))->size;
    TRY(in.skip(size > 0 ? size : TRY(in.u32())));
  }
  node.data = {start, here(in) - start};
  return {};
}

Node Gff3Tree::localized_part(const Node& parent, uint32_t index) const {
  uint32_t at = parent.data.offset + 4;
  if (index == 0) return {.name = "id", .type = "uint32", .role = Role::kTalkId, .data = {at, 4}, .handle = {kUint32}};
  at += 8;
  std::vector<uint32_t> earlier;
  for (; earlier.size() + 1 < index; at += 8 + load<uint32_t>(bytes_, at + 4))
    earlier.push_back(load<uint32_t>(bytes_, at));
  const auto id = load<uint32_t>(bytes_, at);
  const std::string_view language = language_of(pages_.languages, id / 2).name;
  return {.name = id % 2 == 0 || language.empty() ? language : keep(cat(language, " (female)")),
          .id = id,
          .type = "string",
          .repeat = static_cast<uint32_t>(std::ranges::count(earlier, id)),
          .record = {at, 4},
          .data = {at + 4, 4 + load<uint32_t>(bytes_, at + 4)},
          .handle = {kString}};
}

uint32_t Gff3Tree::count_repeat(const Node& parent, uint32_t index) const {
  const auto [known, is_new] = repeats_.try_emplace(parent.handle[kWordSlot]);
  if (is_new) {
    std::unordered_map<std::string_view, uint32_t> seen;
    std::vector<uint32_t> repeats;
    for (uint32_t i = 0; i < parent.size; ++i) {
      Node sibling;
      repeats.push_back(seen[read_record(sibling, parent.handle[kWordSlot], i) ? sibling.name : ""]++);
    }
    if (seen.size() < parent.size) known->second = std::move(repeats);
  }
  return known->second.empty() ? 0 : known->second[index];
}

Node Gff3Tree::read_child(const Node& parent, uint32_t index) const {
  if (parent.kind == NodeKind::kTalk) return localized_part(parent, index);
  Node node;
  if (parent.kind == NodeKind::kList) {
    const uint32_t at = parent.data.offset + 4 + (index * 4);
    node = {.record = {at, 4}, .handle = {kStruct, load<uint32_t>(bytes_, at), kNull, at}};
  } else {
    node.repeat = count_repeat(parent, index);
    if (!read_record(node, parent.handle[kWordSlot], index)) return as_broken(node);
  }
  if (!resolve(node)) return as_broken(node);
  const bool can_be_shared = node.size > 0 && node.kind != NodeKind::kTalk;
  // The blocks after the values move when that one grows.
  const uint32_t slot = node.handle[kPointerSlot];
  const ByteRange values = blocks_[kValues];
  const bool moves = has_usual_order() && slot >= values.offset;
  const uint64_t pointer = pair_of(moves ? slot - values.size : slot, parent.handle[kWordSlot]);
  return can_be_shared && !owns(pointer, pair_of(type_of(node), node.handle[kWordSlot])) ? as_link(node) : node;
}

Keeping Gff3Tree::keeping(Trail trail) const {
  const Node& node = trail.back();
  if (node.kind != NodeKind::kValue) return {};
  const ByteView data = bytes_.subspan(node.data.offset, node.data.size);
  if (type_of(node) != kString && type_of(node) != kResource)
    return {.exact = has_odd_nan(value(node), data) ? data : ByteView()};
  const ByteView text = data.subspan(type_of(node) == kString ? 4 : 1);
  const CodePage page = pages_.of(node.id);
  return {.exact = encode(decode(text, page), page) == to_bytes(text) ? ByteView() : text};
}

void Gff3Tree::write_header(Json& json) const { write_gff3_header(json, pages_); }

Value Gff3Tree::read_value(const Node& node) const {
  if (node.kind == NodeKind::kBroken) {
    Node again = node;
    Status read =
        node.handle[kStructSlot] == kNull ? Status() : read_record(again, node.handle[kStructSlot], node.index);
    if (read) read = resolve(again);
    return read ? Value() : read.error().message();
  }
  if (node.kind == NodeKind::kTalk) return node.size > 1 ? read_value(localized_part(node, 1)) : Value();
  if (node.kind != NodeKind::kValue) return {};
  const ByteView data = bytes_.subspan(node.data.offset, node.data.size);
  switch (type_of(node)) {
    case kString: return decode(data.subspan(4), pages_.of(node.id));
    case kResource: return decode(data.subspan(1), pages_.of(node.id));
    case kBlob: return data.subspan(4);
    default: return decode_scalar(describe(type_of(node))->kind, data, Endian::kLittle);
  }
}

// A struct's name or tag tells the items of a long list apart.
std::string Gff3Tree::note(const Node& node) const {
  constexpr uint32_t kLookedAt = 64;
  for (uint32_t index = 0; node.kind == NodeKind::kStruct && index < std::min(node.size, kLookedAt); ++index) {
    const Node field = child(node, index);
    const bool names_it = field.name == "Tag" || field.name == "Name" || field.name == "TemplateResRef";
    if (names_it && field.kind == NodeKind::kValue && field.data.size > 4) return to_preview(value(field));
  }
  return {};
}

std::vector<ByteRange> Gff3Tree::frame() const {
  return {{0, kHeaderSize}, blocks_[kStructs], blocks_[kLabels], blocks_[kFieldIndices], blocks_[kLists]};
}

Node Gff3Tree::follow(const Node& node) const {
  Node target = node;
  return node.kind == NodeKind::kLink && resolve(target) ? target : node;
}

}  // namespace erfscope
