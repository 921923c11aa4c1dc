#include "formats/gff/gff4_tree.h"

#include "formats/gff/gff_json.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

constexpr uint32_t kVector3Stride = 16;  // the fourth float is padding
constexpr uint32_t kRootOwner = kGffNull;

uint32_t clamped(uint64_t position) { return static_cast<uint32_t>(std::min<uint64_t>(position, kGffNull - 8)); }

// Without the count before them and the NUL after them.
ByteView units_of(ByteView string) {
  const ByteView units = string.subspan(4);
  return !units.empty() && load<uint16_t>(units.last(2)) == 0 ? units.first(units.size() - 2) : units;
}

void set_cell(Node& node, const Gff4Tree::Cell& cell) { node.handle = {cell.position, cell.word.bits, cell.flags}; }

}  // namespace

Gff4Tree::Gff4Tree(Gff4File file, std::shared_ptr<Survey> survey)
    : PointerTree(file.bytes.size(), std::move(survey)), file_(std::move(file)) {
  owns(kRootOwner, pair_of(TypeWord::kStruct, 0));
}

void Gff4Tree::describe_field(uint32_t label, std::string_view name, Role role) {
  if (fields_by_label_.empty()) {
    for (Gff4Template& shape : file_.templates) {
      for (Gff4Field& field : shape.fields) fields_by_label_.emplace(field.label, &field);
    }
  }
  const std::string& kept = names_.emplace_back(name);
  for (auto [entry, end] = fields_by_label_.equal_range(label); entry != end; ++entry) {
    if (!name.empty()) entry->second->name = kept;
    entry->second->role = role;
  }
}

Node Gff4Tree::root() const {
  const Gff4Template& shape = file_.templates[0];
  const uint32_t start = std::min(file_.data_offset, static_cast<uint32_t>(file_.bytes.size()));
  Node node{.name = file_.content_type,
            .type = shape.tag,
            .kind = NodeKind::kStruct,
            .size = static_cast<uint32_t>(shape.fields.size()),
            .data = {start, std::min(shape.size, static_cast<uint32_t>(file_.bytes.size()) - start)}};
  set_cell(node, {file_.data_offset, {TypeWord::kStruct}});
  return node;
}

uint32_t Gff4Tree::absolute(uint32_t pointer) const { return clamped(uint64_t{file_.data_offset} + pointer); }

Gff4Tree::Cell Gff4Tree::declared_cell(const Node& parent, uint32_t index) const {
  const Cell cell = cell_of(parent);
  if (parent.kind == NodeKind::kList) return {item_position(parent, index), cell.word.without(TypeWord::kList)};
  const Gff4Field& field = file_.templates[cell.word.type()].fields[index];
  return {field.position == kGffNull ? kGffNull : clamped(uint64_t{cell.position} + field.position), field.word};
}

std::optional<uint32_t> Gff4Tree::index_of(const Node& parent, uint32_t id) const {
  if (parent.kind != NodeKind::kStruct || parent.size == 0) return {};
  const std::vector<Gff4Field>& fields = file_.templates[cell_of(parent).word.type()].fields;
  const auto found = std::ranges::find(fields, id, &Gff4Field::label);
  return found == fields.end() ? std::nullopt : std::optional(static_cast<uint32_t>(found - fields.begin()));
}

// A node is too large to copy for every field, so one is filled in place.
Node Gff4Tree::read_child(const Node& parent, uint32_t index) const {
  const Cell cell = cell_of(parent);
  Node node;
  if (parent.kind == NodeKind::kList) {
    node.role = parent.role;
    settle(node, declared_cell(parent, index), ~(cell.position - origin()));
  } else if (parent.kind != NodeKind::kTalk) {
    const Gff4Field& field = file_.templates[cell.word.type()].fields[index];
    node.name = field.name;
    node.id = field.label;
    node.role = field.role;
    node.repeat = field.repeat;
    node.record = {field.record, kFieldRecordSize};
    settle(node, declared_cell(parent, index), field.record);
  } else if (index == 0) {
    node.name = "id";
    node.role = Role::kTalkId;
    settle(node, {cell.position, {TypeWord::kUint32}}, 0);
  } else {
    node.name = "text";
    settle(node, {cell.position + 4, {TypeWord::kString}, kTalkText}, 0);
  }
  return node;
}

// Links and broken nodes keep the cell that they began at.
void Gff4Tree::settle(Node& node, const Cell& cell, uint32_t declaration) const {
  if (settle_number(node, cell)) return;
  const bool sound = resolve(node, cell, declaration).has_value();
  if (!sound || node.kind == NodeKind::kLink) set_cell(node, cell);
  if (!sound) node = as_broken(node);
}

// Most fields are numbers that lie in place. They have no pointer to follow, and cannot be links.
bool Gff4Tree::settle_number(Node& node, const Cell& cell) const {
  const FieldType* type = cell.word.bits < TypeWord::kString ? gff4_type(cell.word) : nullptr;
  if (type == nullptr || !fits(cell.position, type->size, file_.bytes.size())) return false;
  node.type = without_brackets(type->name);
  node.data = {cell.position, type->size};
  set_cell(node, cell);
  return true;
}

// A declaration tells apart the fields that lie on one cell. Without one, nothing becomes a link.
Status Gff4Tree::resolve(Node& node, Cell cell, std::optional<uint32_t> declaration) const {
  const uint32_t start = cell.position;
  node.kind = NodeKind::kValue;
  node.type = file_.type_name(cell.word);
  set_cell(node, {});
  if (start == kGffNull) return {};
  if (cell.word.is_reference() || cell.word.type() == TypeWord::kGeneric) {
    if (!TRY(follow_pointer(node, cell))) return {};
    node.type = file_.type_name(cell.word);
  }
  if (cell.word.is_list()) {
    TRY(resolve_list(node, cell));
  } else if (cell.word.is_struct()) {
    TRY(resolve_struct(node, cell));
  } else {
    TRY(resolve_plain(node, cell));
  }
  set_cell(node, cell);
  const bool pointed_at = node.record.offset == start && node.record.size > 0;
  if (declaration && pointed_at && node.size > 0 && node.kind != NodeKind::kTalk &&
      !owns(pair_of(start - origin(), *declaration), pair_of(cell.word.bits, cell.position - origin()))) {
    node = as_link(node);
  }
  return {};
}

// Moves through a generic slot and a reference to the value itself. False if either is null.
Result<bool> Gff4Tree::follow_pointer(Node& node, Cell& cell) const {
  const bool is_generic = !cell.word.is_list() && cell.word.type() == TypeWord::kGeneric;
  if (is_generic && !cell.word.is_reference()) {
    // Without the flag, the value follows its type word in place.
    cell = {cell.position + 4, {TRY(file_.at(cell.position).u32())}};
    if (cell.word.bits == kGffNull) return false;
  } else if (is_generic) {
    Reader slot = file_.at(cell.position);
    const TypeWord word = {TRY(slot.u32())};
    const uint32_t pointer = TRY(slot.u32());
    node.record = {cell.position, 8};
    if (pointer == kGffNull) return false;
    const bool direct = !file_.shares_strings && word.is(TypeWord::kString) && !word.is_list();
    cell = direct ? Cell{cell.position + 4, word, kPointsAtString} : Cell{absolute(pointer), word};
  }
  if (cell.word.is_list() || !cell.word.is_reference() || cell.word.is(TypeWord::kString)) return true;
  const uint32_t pointer = TRY(file_.at(cell.position).u32());
  if (node.record.size != 8) node.record = {cell.position, 4};
  cell = {absolute(pointer), cell.word.without(TypeWord::kReference)};
  return pointer != kGffNull;
}

Result<const Gff4Template*> Gff4Tree::template_of(TypeWord word) const {
  if (word.type() < file_.templates.size()) return &file_.templates[word.type()];
  return fail(ErrorKind::kMalformed, "template ", word.type(), " does not exist: there are ", file_.templates.size());
}

Result<uint32_t> Gff4Tree::stride_of(TypeWord item) const {
  if (item.type() == TypeWord::kGeneric) return 8;
  const Gff4Template* shape = item.is_struct() ? TRY(template_of(item)) : nullptr;
  if (!item.is_struct() && gff4_type(item) == nullptr) return fail(ErrorKind::kMalformed, "unknown type ", item.type());
  if (item.is_reference()) return 4;
  if (item.is(TypeWord::kVector3)) return kVector3Stride;
  return shape != nullptr ? shape->size : gff4_type(item)->size;
}

Status Gff4Tree::resolve_list(Node& node, Cell& cell) const {
  const uint32_t pointer = TRY(file_.at(cell.position).u32());
  if (node.record.size != 8) node.record = {cell.position, 4};
  node.kind = NodeKind::kList;
  if (pointer == kGffNull) return {};
  cell.position = absolute(pointer);
  Reader in = file_.at(cell.position);
  const uint32_t count = TRY(in.u32());
  const uint32_t stride = TRY(stride_of(cell.word));
  // Nothing has to follow a file's last value, not even its padding.
  TRY(in.expect(stride == kVector3Stride && cell.word.is(TypeWord::kVector3) && count > 0 ? count - 1 : count, stride,
                "list items"));
  node.size = count;
  node.data = {cell.position, 4 + static_cast<uint32_t>(std::min(uint64_t{count} * stride, in.remaining()))};
  return {};
}

uint32_t Gff4Tree::item_position(const Node& list, uint32_t index) const {
  const Cell cell = cell_of(list);
  const uint32_t first = cell.position + 4;
  if (!cell.word.is(TypeWord::kAscii) || cell.word.is_reference())
    return first + (index * stride_of(cell.word).value_or(0));
  if (bookmark_.list != first || bookmark_.index > index) bookmark_ = {first, 0, first};
  for (; bookmark_.index < index; ++bookmark_.index) {
    bookmark_.position = clamped(uint64_t{bookmark_.position} + 4 + file_.at(bookmark_.position).u32().value_or(0));
  }
  return bookmark_.position;
}

Status Gff4Tree::resolve_struct(Node& node, const Cell& cell) const {
  const Gff4Template& shape = *TRY(template_of(cell.word));
  const uint32_t size = shape.size;
  if (!shape.is_finite) return malformed_at(shape.record, "template ", shape.tag, " contains itself");
  // A truncated struct still shows the fields that are there.
  const Reader in = file_.at(cell.position);
  if (in.remaining() == 0 && !shape.fields.empty()) return past_the_end(cell.position, size, file_.bytes.size());
  node.kind = NodeKind::kStruct;
  node.size = static_cast<uint32_t>(shape.fields.size());
  node.data = {cell.position, static_cast<uint32_t>(std::min<uint64_t>(size, in.remaining()))};
  return {};
}

Status Gff4Tree::resolve_plain(Node& node, const Cell& cell) const {
  const FieldType* type = gff4_type(cell.word);
  if (type == nullptr) return malformed_at(node.record.offset, "unknown type ", cell.word.type());
  if (cell.word.is(TypeWord::kString)) return resolve_string(node, cell);
  Reader in = file_.at(cell.position);
  TRY(in.skip(cell.word.is(TypeWord::kAscii) ? TRY(in.u32()) : type->size));
  node.data = {cell.position, static_cast<uint32_t>(in.position()) - cell.position};
  if (cell.word.is(TypeWord::kColor)) node.role = Role::kColor;
  if (cell.word.is(TypeWord::kTalk)) {
    node.kind = NodeKind::kTalk;
    node.size = 2;
  }
  return {};
}

Status Gff4Tree::resolve_string(Node& node, const Cell& cell) const {
  const uint32_t stored = TRY(file_.at(cell.position).u32());
  if (node.record.size != 8) node.record = {cell.position, 4};
  const bool zero_is_none = cell.flags == kTalkText && !file_.shares_strings;
  if (stored == 0 && zero_is_none) return {};
  if (const std::optional<ByteRange> data = file_.string_data(stored)) {
    node.data = *data;
    return {};
  }
  if (file_.shares_strings) {
    return malformed_at(cell.position, "shared string ", stored, " does not exist: there are ",
                        file_.shared_strings.size());
  }
  Reader in = file_.at(absolute(stored));
  return in.skip(uint64_t{TRY(in.u32())} * 2);
}

Value Gff4Tree::read_string(const Node& node) const {
  if (node.data.offset == 0 && node.data.size == 0) return {};
  const ByteView bytes = file_.bytes.subspan(node.data.offset, node.data.size);
  return file_.shares_strings ? decode(bytes, kUtf8) : decode(units_of(bytes), utf16(file_.endian));
}

Value Gff4Tree::read_value(const Node& node) const {
  const Cell cell = cell_of(node);
  if (node.kind == NodeKind::kBroken) {
    Node again = node;
    const Status resolved = resolve(again, cell, {});
    return resolved ? Value() : resolved.error().message();
  }
  if (node.kind == NodeKind::kTalk) {
    const Node text = child(node, 1);
    // In V4.1, readers differ on whether 0 is string 0 or none. The child shows that string, but the id counts.
    const Reader in = file_.at(cell.position);
    const bool yields_to_id = in.at(cell.position + 4).u32() == 0U && in.at(cell.position).u32() != kNoTalkId;
    return text.kind == NodeKind::kValue && !yields_to_id ? value(text) : Value();
  }
  const bool holds_bytes = is_byte_list(node) && !cell.word.is_reference() && !cell.word.is_struct();
  if (holds_bytes) return node.size == 0 ? ByteView() : file_.bytes.subspan(node.data.offset + 4, node.size);
  if (node.kind != NodeKind::kValue || cell.position == kGffNull) return {};
  if (cell.word.is(TypeWord::kString)) return read_string(node);
  const ByteView bytes = file_.bytes.subspan(node.data.offset, node.data.size);
  if (cell.word.is(TypeWord::kAscii)) return decode(bytes.subspan(4), kWestern);
  return decode_scalar(gff4_type(cell.word)->kind, bytes, file_.endian);
}

// A struct's name or tag tells the items of a long list apart.
std::string Gff4Tree::note(const Node& node) const {
  if (node.kind != NodeKind::kStruct) return {};
  const std::vector<Gff4Field>& fields = file_.templates[cell_of(node).word.type()].fields;
  for (uint32_t index = 0; index < fields.size(); ++index) {
    const Gff4Field& field = fields[index];
    if (!field.word.is(TypeWord::kString) || field.word.is_list()) continue;
    if (!field.name.ends_with("NAME") && !field.name.ends_with("TAG") && field.role != Role::kResource) continue;
    const Node text = child(node, index);
    if (std::string name = to_preview(value(text)); text.kind == NodeKind::kValue && !name.empty()) return name;
  }
  return {};
}

Keeping Gff4Tree::keeping(Trail trail) const {
  const Node& node = trail.back();
  const TypeWord word = cell_of(follow(node)).word;
  Keeping keeping;
  if (node.kind == NodeKind::kValue && node.data.size > 0) {
    const ByteView data = file_.bytes.subspan(node.data.offset, node.data.size);
    const Value held = value(node);
    const auto* text = std::get_if<std::string>(&held);
    if (has_odd_nan(held, data)) keeping.exact = data;
    if (text != nullptr && text->contains("\uFFFD")) keeping.exact = file_.shares_strings ? data : units_of(data);
  }
  if (trail.size() < 2 || trail[trail.size() - 2].kind == NodeKind::kTalk) return keeping;
  const Node& parent = trail[trail.size() - 2];
  const TypeWord declared = declared_cell(parent, node.index).word;
  const bool is_generic = declared.type() == TypeWord::kGeneric && !declared.is_list();
  if (parent.kind == NodeKind::kStruct && is_generic) keeping.holding = Holding::kGeneric;
  if (parent.kind == NodeKind::kStruct && declared.is_struct() && declared.is_reference())
    keeping.holding = Holding::kReference;
  const bool has_template = is_generic && word.is_struct() && word.type() < file_.templates.size();
  if (has_template && std::ranges::count(file_.templates, file_.templates[word.type()].tag, &Gff4Template::tag) > 1)
    keeping.layout = word.type();
  return keeping;
}

void Gff4Tree::write_header(Json& json) const { write_gff4_header(json, file_); }

std::vector<ByteRange> Gff4Tree::frame() const {
  std::vector<ByteRange> ranges = {{0, file_.templates[0].record}};
  for (const Gff4Template& shape : file_.templates) {
    ranges.push_back({shape.record, kTemplateSize});
    for (const Gff4Field& field : shape.fields) ranges.push_back({field.record, kFieldRecordSize});
  }
  return ranges;
}

Node Gff4Tree::follow(const Node& node) const {
  Node target = node;
  return node.kind == NodeKind::kLink && resolve(target, cell_of(node), {}) ? target : node;
}

}  // namespace erfscope
