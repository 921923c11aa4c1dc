#include "formats/gff/gff4_output.h"

#include "base/byte_source.h"
#include "base/sorting.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

constexpr uint8_t kUnset = 0xFF;

uint32_t rounded_up(uint32_t size, uint32_t multiple) { return (size + multiple - 1) / multiple * multiple; }

void write_code(Writer& out, std::string_view code) {
  const Bytes bytes = encode(code, kWestern).value_or(Bytes());
  const size_t size = std::min<size_t>(bytes.size(), 4);
  out.bytes(ByteView(bytes).first(size)).fill(4 - size, ' ');
}

uint32_t alignment_of(const Gff4File& file, const Gff4Template& shape) {
  if (shape.alignment > 0) return shape.alignment;
  uint32_t alignment = 1;
  for (const Gff4Field& field : shape.fields) alignment = std::max(alignment, extent_of(file, field.word).alignment);
  return shape.alignment = alignment;
}

}  // namespace

Gff4File new_gff4(std::string content_type, std::string content_version) {
  return {.platform = "PC", .content_type = std::move(content_type), .content_version = std::move(content_version)};
}

Extent extent_of(const Gff4File& file, TypeWord word) {
  if (word.is_list()) return {4, 4};
  if (word.type() == TypeWord::kGeneric || word.is(TypeWord::kTalk))
    return {word.is(TypeWord::kTalk) && word.is_reference() ? 4U : 8U, 4};
  if (word.is_reference()) return {4, 4};
  if (word.is_struct()) return {file.templates[word.type()].size, alignment_of(file, file.templates[word.type()])};
  const uint32_t size = gff4_type(word)->size;
  return size > 8 ? Extent{rounded_up(size, 16), 16} : Extent{size, size};
}

void lay_out(const Gff4File& file, Gff4Template& shape) {
  const auto extent = [&](uint32_t field) { return extent_of(file, shape.fields[field].word); };
  const auto is_wider = [&](uint32_t a, uint32_t b) { return extent(a).alignment > extent(b).alignment; };
  uint32_t end = 0;
  uint32_t widest = 1;
  for (const uint32_t field : sorted_indices(shape.fields.size(), is_wider)) {
    shape.fields[field].position = rounded_up(end, extent(field).alignment);
    end = shape.fields[field].position + extent(field).size;
    widest = std::max(widest, extent(field).alignment);
  }
  shape.alignment = widest;
  shape.size = std::max(rounded_up(end, widest), 1U);
  sort_by(shape.fields, [](const Gff4Field& a, const Gff4Field& b) { return a.label < b.label; });
}

Gff4Output Gff4Output::continuing(const Gff4File& file) {
  Gff4Output output(file);
  output.data_.bytes(file.bytes.subspan(file.data_offset));
  output.shares_equal_strings_ = false;
  return output;
}

uint32_t Gff4Output::reserve(Extent extent) {
  widest_ = std::max(widest_, extent.alignment);
  const uint32_t start = data_.align(extent.alignment, kUnset).size();
  data_.fill(extent.size, kUnset);
  return start;
}

Result<uint32_t> Gff4Output::reserve_list(size_t count, Extent item) {
  TRY(check_fits_in_memory(data_.size() + (uint64_t{count} * item.size)));
  widest_ = std::max(widest_, item.alignment);
  data_.align(4, kUnset);
  const uint32_t start = rounded_up(data_.size() + 4, item.alignment) - 4;
  data_.fill(start - data_.size(), kUnset).u32(static_cast<uint32_t>(count)).fill(count * item.size, kUnset);
  return start;
}

uint32_t Gff4Output::string(std::string_view text, ByteView exact) {
  const bool is_exact = !exact.empty() && decode(exact, file_.shares_strings ? kUtf8 : utf16(file_.endian)) == text;
  // In a talk string, string 0 can mean none. So it is the empty one.
  if (file_.shares_strings && shared_count_ == 0) {
    shared_.u8(0);
    strings_.emplace("", shared_count_++);
  }
  const uint32_t cell = file_.shares_strings ? shared_count_ : rounded_up(data_.size(), 4);
  if (shares_equal_strings_ && !is_exact) {
    if (const auto [known, is_new] = strings_.try_emplace(std::string(text), cell); !is_new) return known->second;
  }
  if (file_.shares_strings) {
    shared_.bytes(is_exact ? exact : as_bytes(text)).u8(0);
    return shared_count_++;
  }
  const Bytes units = is_exact ? to_bytes(exact) : encode_utf16(text, file_.endian);
  data_.align(4, kUnset).u32(static_cast<uint32_t>(units.size() / 2) + 1).bytes(units).u16(0);
  return cell;
}

Result<Bytes> Gff4Output::finish() {
  TRY(check_fits_in_memory(data_.size()));
  const auto count = static_cast<uint32_t>(file_.templates.size());
  const uint32_t header_size = file_.shares_strings ? 36 : 28;
  Writer templates(file_.endian);
  Writer fields(file_.endian);
  for (const Gff4Template& shape : file_.templates) {
    if (shape.tag == kUntaggedStruct) templates.u32(0);
    if (shape.tag != kUntaggedStruct) write_code(templates, shape.tag);
    templates.u32(static_cast<uint32_t>(shape.fields.size()));
    templates.u32(header_size + (count * kTemplateSize) + fields.size()).u32(shape.size);
    for (const Gff4Field& field : shape.fields) fields.u32(field.label).u32(field.word.bits).u32(field.position);
  }
  const uint32_t strings_offset = header_size + templates.size() + fields.size();
  Writer out(file_.endian);
  out.text(file_.shares_strings ? "GFF V4.1" : "GFF V4.0");
  for (const std::string* code : {&file_.platform, &file_.content_type, &file_.content_version}) write_code(out, *code);
  out.u32(count);
  if (file_.shares_strings) out.u32(shared_count_).u32(strings_offset);
  out.u32(rounded_up(strings_offset + shared_.size(), widest_));
  out.bytes(templates.view()).bytes(fields.view()).bytes(shared_.view()).align(widest_, kUnset);
  return out.bytes(data_.view()).take();
}

}  // namespace erfscope
