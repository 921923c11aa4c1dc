#include "formats/gff/gff4_file.h"

#include <unordered_map>

#include "formats/gff/gff4_labels.h"
#include "shapes/tree/built_tree.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

constexpr uint32_t kFirstPlotLabel = 13000;

// By type id. Each name ends in the brackets that a list of it shows.
constexpr auto kGff4Types = std::to_array<FieldType>({
    {"uint8[]", ScalarKind::kUnsigned, 1},   {"int8[]", ScalarKind::kSigned, 1},
    {"uint16[]", ScalarKind::kUnsigned, 2},  {"int16[]", ScalarKind::kSigned, 2},
    {"uint32[]", ScalarKind::kUnsigned, 4},  {"int32[]", ScalarKind::kSigned, 4},
    {"uint64[]", ScalarKind::kUnsigned, 8},  {"int64[]", ScalarKind::kSigned, 8},
    {"float32[]", ScalarKind::kFloat, 4},    {"float64[]", ScalarKind::kFloat, 8},
    {"vector3[]", ScalarKind::kFloats, 12},  {},
    {"vector4[]", ScalarKind::kFloats, 16},  {"quaternion[]", ScalarKind::kFloats, 16},
    {"string[]", ScalarKind::kNone, 4},      {"color[]", ScalarKind::kFloats, 16},
    {"matrix[]", ScalarKind::kFloats, 64},   {"talkstring[]", ScalarKind::kNone, 8},
    {"fixed[]", ScalarKind::kFixedPoint, 4}, {},
    {"ascii[]", ScalarKind::kNone, 4},
});

Result<std::string> read_code(Reader& in) { return std::string(trim(TRY(read_fixed_text(in, 4)))); }

Result<Gff4Field> read_field(Reader& in, const Gff4File& file) {
  Gff4Field field{.record = static_cast<uint32_t>(in.position())};
  field.label = TRY(in.u32());
  field.word = {TRY(in.u32())};
  field.position = TRY(in.u32());
  // Dragon Age II gives the plot labels other meanings.
  const bool reused = file.content_type == "PLOT" && field.label >= kFirstPlotLabel;
  field.name = reused ? "" : gff4_label_name(field.label);
  const bool is_number = field.word.is(TypeWord::kUint32) || field.word.is(TypeWord::kInt32);
  if (is_number || field.word.is(TypeWord::kString)) field.role = role_by_name(field.name, !is_number);
  return field;
}

void note_flatness(Gff4Template& shape) {
  // Fields that overlap could be far more than a list of them has bytes.
  if (shape.fields.empty() || shape.fields.size() > shape.size) return;
  uint32_t end = 0;
  bool has_gaps = false;
  for (const Gff4Field& field : shape.fields) {
    const FieldType* type = field.word.bits <= TypeWord::kString ? gff4_type(field.word) : nullptr;
    if (type == nullptr || !fits(field.position, type->size, shape.size)) return;
    has_gaps |= field.position != std::exchange(end, field.position + type->size);
  }
  shape.is_flat = true;
  shape.is_packed = !has_gaps && end == shape.size;
}

// Templates may share their fields, so `fields_left` bounds them all together.
Result<Gff4Template> read_template(Reader& in, const Gff4File& file, uint64_t& fields_left) {
  Gff4Template shape{.record = static_cast<uint32_t>(in.position())};
  shape.tag = TRY(read_code(in));
  if (shape.tag.empty()) shape.tag = kUntaggedStruct;
  shape.list_tag = shape.tag + "[]";
  const uint32_t count = TRY(in.u32());
  Reader fields = in.at(TRY(in.u32()));
  shape.size = TRY(in.u32());
  TRY(fields.expect(count, kFieldRecordSize, "fields"));
  if (count > fields_left)
    return malformed_at(shape.record, "the templates declare more fields than the file can hold");
  fields_left -= count;
  std::unordered_map<uint32_t, uint32_t> seen;
  for (uint32_t i = 0; i < count; ++i) {
    shape.fields.push_back(TRY(read_field(fields, file)));
    shape.fields.back().repeat = seen[shape.fields.back().label]++;
  }
  note_flatness(shape);
  return shape;
}

Status read_shared_strings(Gff4File& file, uint32_t count, uint32_t offset) {
  TRY(file.at(offset).expect(count, 1, "shared strings"));
  for (uint32_t i = 0; i < count; ++i) {
    const size_t end = as_text(file.bytes).find('\0', offset);
    if (end == std::string_view::npos)
      return malformed_at(offset, "shared string ", i, " runs past the end of the file");
    file.shared_strings.push_back({offset, static_cast<uint32_t>(end - offset)});
    offset = static_cast<uint32_t>(end + 1);
  }
  return {};
}

Result<uint32_t> read_header(Reader& in, Gff4File& file) {
  file.content_type = TRY(read_code(in));
  file.content_version = TRY(read_code(in));
  const uint32_t template_count = TRY(in.u32());
  if (file.shares_strings) {
    const uint32_t count = TRY(in.u32());
    TRY(read_shared_strings(file, count, TRY(in.u32())));
  }
  file.data_offset = TRY(in.u32());
  if (template_count == 0) return malformed_at(20, "it declares no template, so it has no root");
  TRY(in.expect(template_count, kTemplateSize, "templates"));
  return template_count;
}

}  // namespace

// A template is finite once all that it holds in place is.
void mark_finite(std::vector<Gff4Template>& templates) {
  std::vector<uint32_t> waiting_for(templates.size());
  std::vector<std::vector<uint32_t>> holders(templates.size());
  std::vector<uint32_t> ready;
  for (uint32_t index = 0; index < templates.size(); ++index) {
    for (const Gff4Field& field : templates[index].fields) {
      const TypeWord word = field.word;
      if (!word.is_struct() || word.is_list() || word.is_reference() || word.type() >= templates.size()) continue;
      ++waiting_for[index];
      holders[word.type()].push_back(index);
    }
    if (waiting_for[index] == 0) ready.push_back(index);
  }
  for (size_t next = 0; next < ready.size(); ++next) {
    templates[ready[next]].is_finite = true;
    for (const uint32_t holder : holders[ready[next]]) {
      if (--waiting_for[holder] == 0) ready.push_back(holder);
    }
  }
}

const FieldType* gff4_type(TypeWord word) {
  return !word.is_struct() && word.type() < kGff4Types.size() && kGff4Types[word.type()].size > 0
             ? &kGff4Types[word.type()]
             : nullptr;
}

std::string_view Gff4File::type_name(TypeWord word) const {
  std::string_view name = word.type() == TypeWord::kGeneric ? "generic[]" : "unknown[]";
  if (const FieldType* type = gff4_type(word)) name = type->name;
  if (word.is_struct() && word.type() < templates.size()) name = templates[word.type()].list_tag;
  return word.is_list() ? name : without_brackets(name);
}

std::optional<ByteRange> Gff4File::string_data(uint32_t stored) const {
  if (stored == kGffNull) return ByteRange();
  if (shares_strings) return stored < shared_strings.size() ? std::optional(shared_strings[stored]) : std::nullopt;
  const uint64_t start = uint64_t{data_offset} + stored;
  if (!fits(start, 4, bytes.size())) return {};
  const uint64_t size = 4 + (uint64_t{load<uint32_t>(bytes, start, endian)} * 2);
  if (!fits(start, size, bytes.size())) return {};
  return ByteRange{static_cast<uint32_t>(start), static_cast<uint32_t>(size)};
}

Status Gff4File::check_root() const {
  if (data_offset >= bytes.size() && !templates[0].fields.empty()) {
    return malformed_at(data_offset, "it has templates but no data: the file ends after ",
                        counted(bytes.size(), "byte"), ", before the data begins");
  }
  return {};
}

Result<Gff4File> read_gff4_file(ByteView bytes) {
  Gff4File file{.bytes = bytes, .shares_strings = has_magic(bytes, "V4.1", 4)};
  Reader in = file.at(8);
  file.platform = TRY(within(read_code(in), "header"));
  file.endian = endian_of_platform(file.platform);
  in = file.at(12);
  const uint32_t count = TRY(within(read_header(in, file), "header"));
  uint64_t fields_left = bytes.size() / 4;
  for (uint32_t i = 0; i < count; ++i) {
    file.templates.push_back(TRY(within(read_template(in, file, fields_left), "template ", i)));
  }
  mark_finite(file.templates);
  return file;
}

std::shared_ptr<Tree> template_tree(const Gff4File& file) {
  auto tree = std::make_shared<BuiltTree>(Node{.name = "Templates", .type = "template[]", .kind = NodeKind::kList});
  for (const Gff4Template& shape : file.templates) {
    const BuiltTree::Id id = tree->add(
        BuiltTree::kRoot, {.type = shape.tag, .kind = NodeKind::kStruct, .data = {shape.record, kTemplateSize}});
    for (const Gff4Field& field : shape.fields) {
      const std::string name = cat(field.label, field.name.empty() ? "" : " ", field.name);
      tree->add(id, {.name = name, .type = file.type_name(field.word), .data = {field.record, kFieldRecordSize}});
    }
  }
  return tree;
}

}  // namespace erfscope
