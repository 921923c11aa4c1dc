#include "formats/talk/talk.h"

#include "base/reader.h"
#include "base/text_budget.h"
#include "filetypes/signatures.h"
#include "formats/gff/gff.h"
#include "formats/gff/gff4_rows.h"
#include "formats/gff/languages.h"
#include "shapes/tree/field.h"
#include "text/encoding.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

using namespace talk_labels;

constexpr std::string_view kClassicMagic = "TLK V3.0";

class ListedTalk final : public TalkTable {
 public:
  ListedTalk(const Field& strings, std::optional<Gff4Rows> rows)
      : strings_(strings), rows_(rows), text_(rows ? rows->field(kText, TypeWord::kString) : nullptr) {}

  std::optional<ByteView> stored_row(uint32_t row) const override {
    return text_ != nullptr ? std::optional(rows_->stored_text(slot_at(row), *text_)) : std::nullopt;
  }

  std::string field_path(uint32_t row, uint32_t column) const override {
    return cat(kStrings, "/", slot_at(row), "/", column == kIdColumn ? kId : kText);
  }

 private:
  Result<std::string> read_text(uint32_t slot) const override { return strings_.at(slot)[kText].text(); }

  Field strings_;
  std::optional<Gff4Rows> rows_;
  const Gff4Field* text_;
};

class HuffmanTalk final : public TalkTable {
 public:
  HuffmanTalk(const Field& strings, std::vector<uint32_t> code, std::vector<uint32_t> bits)
      : strings_(strings), code_(std::move(code)), bits_(std::move(bits)) {}

  // Goes through every string without keeping it, for what is broken or would take too long to show.
  Status survey(Document& document) const {
    TextBudget budget(document.bytes.size());
    for (uint32_t row = 0; row < row_count(); ++row) {
      const uint64_t start = first_bit(slot_at(row));
      uint64_t end = start;
      if (const Status read = decode(end, nullptr); !read) {
        document.diagnostics.add(Severity::kError, read.error().within(cat("string ", id_at(row))));
      }
      TRY(budget.spend((end - start) / kBitsInCharacter));
    }
    return {};
  }

 private:
  static constexpr uint32_t kBitsInCharacter = 4;  // about

  uint64_t first_bit(uint32_t slot) const {
    return static_cast<uint32_t>(strings_.at(slot)[kFirstBit].integer().value_or(-1));
  }

  // The code is a run of pairs, of which the last is the root. An item is another pair, or -1 - a UTF-16 unit.
  Status decode(uint64_t& bit, Bytes* units) const {
    const auto pairs = static_cast<uint32_t>(code_.size() / 2);
    for (uint32_t pair = pairs - 1;; ++bit) {
      if (pair >= pairs)
        return fail(ErrorKind::kMalformed, "the Huffman code leads outside its ", counted(pairs, "pair"));
      if (bit / 32 >= bits_.size())
        return fail(ErrorKind::kMalformed, "its text runs past the last bit of field ", kBits);
      pair = code_[(2 * pair) + ((bits_[bit / 32] >> (bit % 32)) & 1)];
      if (static_cast<int32_t>(pair) >= 0) continue;
      const uint32_t unit = ~std::exchange(pair, pairs - 1);
      if (unit == 0) return {};
      if (units == nullptr) continue;
      units->push_back(static_cast<uint8_t>(unit));
      units->push_back(static_cast<uint8_t>(unit >> 8));
    }
  }

  Result<std::string> read_text(uint32_t slot) const override {
    uint64_t bit = first_bit(slot);
    Bytes units;
    TRY(decode(bit, &units));
    return erfscope::decode(units, kUtf16Little);
  }

  Field strings_;
  std::vector<uint32_t> code_;
  std::vector<uint32_t> bits_;
};

class ClassicTalk final : public TalkTable {
 public:
  static constexpr uint32_t kHeaderSize = 20, kEntrySize = 40, kSoundAt = 4, kOffsetAt = 28, kSizeAt = 32,
                            kSecondsAt = 36;
  static constexpr uint32_t kHasText = 1, kHasSound = 2, kHasSeconds = 4;

  ClassicTalk(ByteView file, uint32_t text_offset, CodePage page)
      : TalkTable({{"Sound", ColumnType::kResource, Role::kResource}, {"Seconds", ColumnType::kFloat}}),
        file_(file),
        text_offset_(text_offset),
        page_(page) {}

  Value cell(uint32_t row, uint32_t column) const override {
    if (column <= kTextColumn) return TalkTable::cell(row, column);
    const uint32_t slot = slot_at(row);
    if (column == kTextColumn + 1) return sound(slot);
    return has(slot, kHasSeconds) ? Value(load<float>(entry(slot), kSecondsAt)) : Value();
  }

  std::string sound(uint32_t slot) const {
    Reader in = Reader(entry(slot)).at(kSoundAt);
    return has(slot, kHasSound) ? read_fixed_text(in, 16).value_or("") : "";
  }

  Result<ByteView> stored_text(uint32_t slot) const {
    const auto size = load<uint32_t>(entry(slot), kSizeAt);
    if (!has(slot, kHasText) || size == 0) return {};
    return Reader(file_).at(uint64_t{text_offset_} + load<uint32_t>(entry(slot), kOffsetAt)).bytes(size);
  }

 private:
  ByteView entry(size_t slot) const { return file_.subspan(kHeaderSize + (slot * kEntrySize), kEntrySize); }
  bool has(uint32_t slot, uint32_t flag) const { return (load<uint32_t>(entry(slot)) & flag) != 0; }

  Result<std::string> read_text(uint32_t slot) const override {
    return decode(as_bytes(until_nul(as_text(TRY(stored_text(slot))))), page_);
  }

  ByteView file_;
  uint32_t text_offset_;
  CodePage page_;
};

void publish(Document& document, const std::shared_ptr<TalkTable>& table) {
  document.facts.add_count("strings", table->row_count());
  if (!table->language().empty()) document.facts.add("language", table->language());
  document.table = document.talk = table;
}

// The list is a hash table, whose free slots have no id.
void add_strings(Document& document, const std::shared_ptr<TalkTable>& table, const Field& strings,
                 const std::optional<Gff4Rows>& rows, uint32_t id_label) {
  describe_gff4_field(document, id_label, "", Role::kPlain);
  const Gff4Field* usual_id = rows ? rows->field(id_label, TypeWord::kUint32) : nullptr;
  if (rows) table->reserve(rows->count());
  for (uint32_t slot = 0; slot < strings.size(); ++slot) {
    const uint32_t id = usual_id != nullptr
                            ? rows->u32(slot, *usual_id)
                            : static_cast<uint32_t>(strings.at(slot)[id_label].integer().value_or(kNoTalkId));
    if (id != kNoTalkId) table->add(id, slot);
  }
  table->finish(language_of_file(document.name), document.diagnostics);
}

std::vector<uint32_t> words_of(const Field& list) {
  std::vector<uint32_t> words;
  for (const Field word : list) words.push_back(static_cast<uint32_t>(word.integer().value_or(0)));
  return words;
}

Status read_huffman(Document& document, const Field& root) {
  const Field strings = root[kPackedStrings];
  const auto table = std::make_shared<HuffmanTalk>(strings, words_of(root[kCode]), words_of(root[kBits]));
  add_strings(document, table, strings, Gff4Rows::of(*document.tree, strings.node()), kPackedId);
  TRY(table->survey(document));
  publish(document, table);
  return {};
}

Status read_dragon_age(Document& document) {
  const Field root(*document.tree);
  if (root[kPackedStrings]) return read_huffman(document, root);
  const Field strings = root[kStrings];
  if (!strings)
    return fail(ErrorKind::kMalformed, "not shown as a talk table: it has no list of strings in field ", kStrings,
                " or ", kPackedStrings);
  const std::optional<Gff4Rows> rows = Gff4Rows::of(*document.tree, strings.node());
  const auto table = std::make_shared<ListedTalk>(strings, rows);
  add_strings(document, table, strings, rows, kId);
  publish(document, table);
  return {};
}

Status read_classic(Document& document) {
  document.format = kClassicMagic;
  Reader in = Reader(document.bytes).at(kClassicMagic.size());
  const Language language = language_of(LanguageSet::kAurora, TRY(in.u32()));
  const uint32_t count = TRY(in.u32());
  const auto table =
      std::make_shared<ClassicTalk>(document.bytes, TRY(in.u32()), choose_code_page(document, language.page));
  TRY(in.expect(count, ClassicTalk::kEntrySize, "strings"));
  TextBudget budget(document.bytes.size());
  for (uint32_t id = 0; id < count; ++id) {
    const Result<ByteView> text = table->stored_text(id);
    if (!text) document.diagnostics.add(Severity::kError, text.error().within(cat("string ", id)));
    TRY(budget.spend(text ? text->size() : 0));
    if (!text || !text->empty() || !table->sound(id).empty()) table->add(id, id);
  }
  table->finish(std::string(language.name), document.diagnostics);
  publish(document, table);
  return {};
}

}  // namespace

const Format kTalkFormat = {
    [](const Document& document) {
      return is_gff4(document, "TLK") || (document.format.empty() && has_tag(document.bytes, kClassicMagic));
    },
    [](Document& document) { return document.tree ? read_dragon_age(document) : read_classic(document); }};

}  // namespace erfscope
