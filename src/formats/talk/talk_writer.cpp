#include "formats/talk/talk_writer.h"

#include "base/limits.h"
#include "formats/gff/gff4_output.h"
#include "formats/gff/gff4_tree.h"
#include "formats/gff/languages.h"
#include "formats/talk/huffman.h"
#include "formats/talk/talk.h"

namespace erfscope {
namespace {

using namespace talk_labels;

constexpr TypeWord kListOfSecond = {TypeWord::kList | TypeWord::kStruct | 1};
constexpr Extent kPair = {8, 4};

uint32_t id_of(const std::vector<Value>& row) { return static_cast<uint32_t>(to_integer(row[0]).value_or(0)); }

Result<Bytes> write_listed(Gff4File file, const Grid& grid) {
  file.templates = {{.tag = "TLK", .fields = {{kStrings, kListOfSecond}}},
                    {.tag = "STRN", .fields = {{kId, {TypeWord::kUint32}}, {kText, {TypeWord::kString}}}}};
  for (Gff4Template& shape : file.templates) lay_out(file, shape);
  std::vector<const std::vector<Value>*> slots(grid.rows.size() * 4 / 3);
  for (const std::vector<Value>& row : grid.rows) {
    size_t slot = talk_id_hash(id_of(row)) % slots.size();
    while (slots[slot] != nullptr) slot = (slot + 1) % slots.size();
    slots[slot] = &row;
  }
  Gff4Output out(file);
  const uint32_t root = out.reserve({4, 4});
  if (slots.empty()) return out.finish();
  const uint32_t list = TRY(out.reserve_list(slots.size(), kPair));
  out.set(root, list);
  for (uint32_t slot = 0; slot < slots.size(); ++slot) {
    if (slots[slot] == nullptr) continue;
    const uint32_t at = list + 4 + (slot * kPair.size);
    out.set(at, id_of(*slots[slot]));
    if (const std::string text = to_text((*slots[slot])[1]); !text.empty()) out.set(at + 4, out.string(text));
  }
  return out.finish();
}

Result<Bytes> write_huffman(Gff4File file, const Grid& grid) {
  file.templates = {{.tag = "HTLK",
                     .fields = {{kPackedStrings, kListOfSecond},
                                {kCode, {TypeWord::kList | TypeWord::kInt32}},
                                {kBits, {TypeWord::kList | TypeWord::kUint32}}}},
                    {.tag = "HSTR", .fields = {{kPackedId, {TypeWord::kUint32}}, {kFirstBit, {TypeWord::kUint32}}}}};
  for (Gff4Template& shape : file.templates) lay_out(file, shape);
  std::vector<std::string> texts;
  for (const std::vector<Value>& row : grid.rows) texts.push_back(to_text(row[1]));
  const PackedTexts packed = pack_texts(texts);
  std::vector<uint32_t> entries;
  for (size_t row = 0; row < texts.size(); ++row)
    entries.insert(entries.end(), {id_of(grid.rows[row]), packed.first_bits[row]});
  Gff4Output out(file);
  uint32_t pointer = out.reserve({12, 4});
  for (const std::vector<uint32_t>* words : {&std::as_const(entries), &packed.code, &packed.bits}) {
    const Extent item = words == &entries ? kPair : Extent{4, 4};
    const uint32_t list = words->empty() ? kGffNull : TRY(out.reserve_list(words->size() * 4 / item.size, item));
    out.set(std::exchange(pointer, pointer + 4), list);
    for (uint32_t index = 0; index < words->size(); ++index) out.set(list + 4 + (4 * index), (*words)[index]);
  }
  return out.finish();
}

// An id is a position, so a string that is gone leaves an empty entry.
Result<Bytes> write_classic(const Document& original, const Grid& grid) {
  constexpr uint32_t kHeaderSize = 20, kEntrySize = 40, kLanguageAt = 8, kCountAt = 12, kSoundSize = 16;
  const auto language = load<uint32_t>(original.bytes, kLanguageAt);
  const CodePage page = original.encoding.value_or(language_of(LanguageSet::kAurora, language).page);
  const uint32_t count =
      std::max(load<uint32_t>(original.bytes, kCountAt), grid.rows.empty() ? 0 : id_of(grid.rows.back()) + 1);
  if (count > limits::kBytesInMemory / kEntrySize)
    return fail(ErrorKind::kLimit, "an id of this kind of table is a position, and ", count - 1, " is too far on");
  Writer out;
  out.text("TLK V3.0")
      .u32(language)
      .u32(count)
      .u32(kHeaderSize + (count * kEntrySize))
      .fill(size_t{count} * kEntrySize);
  Writer texts;
  for (const std::vector<Value>& row : grid.rows) {
    const Bytes text = TRY(within(encode_in_code_page(to_text(row[1]), page), "string ", id_of(row)));
    const Bytes sound = TRY(encode_in_code_page(to_text(row[2]), kWestern));
    if (sound.size() > kSoundSize)
      return fail(ErrorKind::kInvalid, "a sound's name has at most ", kSoundSize, " characters");
    const std::optional<double> seconds = to_number(row[3]);
    Writer entry;
    entry.u32((text.empty() ? 0 : 1) | (sound.empty() ? 0 : 2) | (seconds ? 4 : 0)).padded(sound, kSoundSize).fill(8);
    entry.u32(texts.size()).u32(static_cast<uint32_t>(text.size())).f32(static_cast<float>(seconds.value_or(0)));
    out.overwrite(kHeaderSize + (size_t{id_of(row)} * kEntrySize), entry.view());
    texts.bytes(text);
  }
  return out.bytes(texts.view()).take();
}

}  // namespace

uint32_t talk_id_hash(uint32_t id) {
  uint32_t hash = (id * 32767) - 1;
  hash = (hash ^ (hash >> 12)) * 5;
  hash = (hash ^ (hash >> 4)) * 2057;
  return hash ^ (hash >> 16);
}

Grid empty_talk_grid() {
  return Grid({{.name = "ID", .type = ColumnType::kInt, .is_unsigned = true}, {"Text", ColumnType::kString}});
}

Result<Bytes> write_talk_table(const Grid& grid, TalkKind kind) {
  return kind == TalkKind::kListed ? write_listed(new_gff4("TLK", "V0.2"), grid)
                                   : write_huffman(new_gff4("TLK", "V0.5"), grid);
}

Result<Bytes> rewrite_talk_table(const Document& original, const Grid& grid) {
  if (!original.tree) return write_classic(original, grid);
  const Gff4File& file = static_cast<const Gff4Tree&>(*original.tree).file();
  for (const Gff4Template& shape : file.templates) {
    for (const Gff4Field& field : shape.fields) {
      if (field.label < kStrings || field.label > kBits)
        return fail(ErrorKind::kUnsupported, "its field ", field.label,
                    " is no part of a talk table, and would be lost");
    }
  }
  const bool is_packed = std::ranges::contains(file.templates[0].fields, kPackedStrings, &Gff4Field::label);
  return is_packed ? write_huffman(file, grid) : write_listed(file, grid);
}

}  // namespace erfscope
