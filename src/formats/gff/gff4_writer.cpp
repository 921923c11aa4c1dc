#include "formats/gff/gff4_writer.h"

#include "base/byte_source.h"
#include "formats/gff/gff4_templates.h"
#include "formats/gff/scalar_input.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

const Branch& or_blank(const Branch* branch) {
  static const Branch kBlank;
  return branch != nullptr ? *branch : kBlank;
}

// Up to the next field.
uint32_t room_of(const Gff4Template& shape, const Gff4Field& field) {
  uint32_t end = shape.size;
  for (const Gff4Field& other : shape.fields) {
    if (other.position > field.position) end = std::min(end, other.position);
  }
  return end - field.position;
}

}  // namespace

Status Gff4Writer::write_cell(const Branch* branch, TypeWord word, uint32_t at) {
  TRY(check_fits_in_memory(std::max<uint64_t>(out_.data().size(), ++cells_ * 4)));
  const Branch& value = or_blank(branch);
  // Of a vector's 16 bytes, only 12 have to be there.
  const uint32_t size = word.bits == TypeWord::kVector3 ? gff4_type(word)->size : extent_of(file_, word).size;
  if (!fits(at, size, out_.data().size())) return fail(ErrorKind::kMalformed, "it lies outside its struct");
  if (word.type() == TypeWord::kGeneric && !word.is_list()) return write_generic(branch, at);
  if (word.is(TypeWord::kString) && !word.is_list()) {
    out_.set(at, value.text ? out_.string(*value.text, value.exact) : kGffNull);
    return {};
  }
  if (word.is_list() || word.is_reference()) {
    out_.set(at, kGffNull);
    return branch == nullptr || value.is_null ? Status() : write_pointer(value, word, at);
  }
  if (value.kind == NodeKind::kLink) return fail(ErrorKind::kInvalid, "it is stored in place, and cannot be a link");
  if (word.is_struct()) return write_struct(branch, file_.templates[word.type()], at);
  if (word.is(TypeWord::kTalk)) return write_talk(value, at);
  out_.set_bytes(at, TRY(scalar_bytes(value, *gff4_type(word), file_.endian)));
  return {};
}

Status Gff4Writer::write_generic(const Branch* branch, uint32_t at) {
  out_.set(at, kGffNull);
  out_.set(at + 4, kGffNull);
  if (branch == nullptr || branch->is_null || !branch->layout) return {};
  const TypeWord word = {*branch->layout};
  out_.set(at, word.bits);
  if (word.bits == TypeWord::kString && !file_.shares_strings) {
    out_.set(at + 4, out_.string(branch->text.value_or(""), branch->exact));
    return {};
  }
  if (!word.is_list()) return write_pointer(*branch, word, at + 4);
  const uint32_t cell = out_.reserve({4, 4});
  out_.set(at + 4, cell);
  return write_cell(branch, word, cell);
}

Status Gff4Writer::write_of_free_size(const Branch& branch, TypeWord word, ByteRange room) {
  const bool is_generic = word.type() == TypeWord::kGeneric;
  if (is_generic) word = {branch.is_null ? kGffNull : branch.layout.value_or(kGffNull)};
  const bool is_text = word.is_of_free_size() && word.is(TypeWord::kAscii);
  const Bytes text = is_text ? TRY(encode_in_code_page(branch.text.value_or(""), kWestern)) : Bytes();
  const uint64_t size = (is_generic ? 4 : 0) + (word.bits == kGffNull ? 0 : extent_of(file_, word).size) + text.size();
  if (size > room.size)
    return fail(ErrorKind::kInvalid, "it takes ", size, " bytes, and this file has room for ", room.size);
  const uint32_t at = room.offset + (is_generic ? 4 : 0);
  if (is_generic) out_.set(room.offset, word.bits);
  if (!is_text) return word.bits == kGffNull ? Status() : write_cell(&branch, word, at);
  out_.set(at, static_cast<uint32_t>(text.size()));
  out_.set_bytes(at + 4, text);
  return {};
}

Result<uint32_t> Gff4Writer::append_ascii(const Branch& branch) {
  const auto size = static_cast<uint32_t>(4 + TRY(encode_in_code_page(branch.text.value_or(""), kWestern)).size());
  const uint32_t place = out_.reserve({size, 1});
  TRY(write_of_free_size(branch, {TypeWord::kAscii}, {place, size}));
  return place;
}

Status Gff4Writer::write_pointer(const Branch& branch, TypeWord word, uint32_t at) {
  if (branch.kind == NodeKind::kLink) {
    links_.emplace_back(at, &branch);
    return {};
  }
  if (word.is_list()) return write_list(branch, word.without(TypeWord::kList), at);
  const TypeWord target = word.without(TypeWord::kReference);
  const bool holds_ascii = target.is(TypeWord::kAscii);
  const uint32_t place = holds_ascii ? TRY(append_ascii(branch)) : out_.reserve(extent_of(file_, target));
  out_.set(at, place);
  anchors_.note_target(branch, place);
  return holds_ascii ? Status() : write_cell(&branch, target, place);
}

Status Gff4Writer::write_list(const Branch& list, TypeWord item, uint32_t at) {
  const Bytes bytes = TRY(hex_input(list.text.value_or("")));
  const size_t count = list.text ? bytes.size() : list.children.size();
  if (count == 0) return {};
  if (list.text && item.bits != TypeWord::kUint8) return fail(ErrorKind::kInvalid, "it takes \"items\"");
  const bool holds_ascii = item.bits == TypeWord::kAscii;
  const Extent extent = holds_ascii ? Extent() : extent_of(file_, item);
  const uint32_t start = TRY(out_.reserve_list(count, extent));
  out_.set(at, start);
  anchors_.note_target(list, start);
  out_.set_bytes(start + 4, bytes);
  for (uint32_t index = 0; index < list.children.size() && !list.text; ++index) {
    if (holds_ascii) TRY(within(append_ascii(list.children[index]), "item ", index));
    if (!holds_ascii)
      TRY(within(write_cell(&list.children[index], item, start + 4 + (index * extent.size)), "item ", index));
  }
  return {};
}

Status Gff4Writer::write_struct(const Branch* branch, const Gff4Template& shape, uint32_t at) {
  const std::vector<const Branch*> values = fields_by_template(shape, or_blank(branch));
  for (size_t index = 0; index < values.size(); ++index) {
    const Gff4Field& field = shape.fields[index];
    if (field.position == kGffNull) continue;
    if (field.position >= shape.size)
      return fail(ErrorKind::kMalformed, "field ", field.label, " lies outside its struct");
    const Status written =
        field.word.is_of_free_size()
            ? write_of_free_size(or_blank(values[index]), field.word, {at + field.position, room_of(shape, field)})
            : write_cell(values[index], field.word, at + field.position);
    if (!written) return within(written, field.name.empty() ? cat(field.label) : std::string(field.name));
  }
  return {};
}

Status Gff4Writer::write_talk(const Branch& branch, uint32_t at) {
  out_.set(at, kNoTalkId);
  const Branch* text = &branch;
  for (const Branch& part : branch.children) {
    if (part.name != "id" && part.name != "text")
      return fail(ErrorKind::kInvalid, "a talk string has only \"id\" and \"text\"");
    if (part.name == "text") text = &part;
    if (part.name == "id" && part.text)
      out_.set_bytes(at, TRY(scalar_bytes(part, *gff4_type({TypeWord::kUint32}), file_.endian)));
  }
  // In V4.0, a NULL here keeps a conversation's line from being translated.
  const uint32_t none = file_.shares_strings ? kGffNull : 0;
  out_.set(at + 4, text->text ? out_.string(*text->text, text->exact) : none);
  return {};
}

Status Gff4Writer::write_root(const Branch& root) {
  const uint32_t place = out_.reserve(extent_of(file_, {TypeWord::kStruct}));
  anchors_.note_target(root, place);
  return write_struct(&root, file_.templates[0], place);
}

Status Gff4Writer::write_links() {
  for (const auto& [at, link] : links_) out_.set(at, TRY(anchors_.target_of(*link)));
  return {};
}

Result<Bytes> write_gff4(Branch& root, Gff4File header) {
  TRY(check_templates(header));
  TRY(adapt_templates(header, root, {TypeWord::kStruct}));
  Gff4Output out(header);
  Gff4Writer writer(header, out);
  TRY(writer.write_root(root));
  TRY(writer.write_links());
  return out.finish();
}

}  // namespace erfscope
