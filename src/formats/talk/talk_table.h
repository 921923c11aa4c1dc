// A talk table: the texts that string ids stand for, in one language. Its rows are in the order of their ids.
#pragma once

#include <string>
#include <vector>

#include "base/report.h"
#include "shapes/table/table.h"

namespace erfscope {

class TalkTable : public Table {
 public:
  // "English". Empty if neither the file's name nor its header says.
  const std::string& language() const { return language_; }

  // Of two strings with one id, the first in the file.
  std::optional<std::string> text(uint32_t id) const;
  uint32_t id_at(uint32_t row) const { return static_cast<uint32_t>(entries_[row] >> 32); }
  std::string text_at(uint32_t row) const;
  // The bytes of the file that hold all of a row's texts, where they lie together and uncompressed.
  virtual std::optional<ByteView> stored_row(uint32_t /*row*/) const { return {}; }

  const std::vector<Column>& columns() const final { return columns_; }
  uint32_t row_count() const final { return static_cast<uint32_t>(entries_.size()); }
  Value cell(uint32_t row, uint32_t column) const override;
  // Why a text cannot be read.
  std::string note(uint32_t row, uint32_t column) const final;

  // For readers: add each string with its place in the file's list, then finish.
  void reserve(uint32_t strings) { entries_.reserve(strings); }
  void add(uint32_t id, uint32_t slot) { entries_.push_back((uint64_t{id} << 32) | slot); }
  void finish(std::string language, Diagnostics& diagnostics);

 protected:
  static constexpr uint32_t kIdColumn = 0, kTextColumn = 1;

  explicit TalkTable(const std::vector<Column>& further_columns = {});
  uint32_t slot_at(uint32_t row) const { return static_cast<uint32_t>(entries_[row]); }

 private:
  virtual Result<std::string> read_text(uint32_t slot) const = 0;

  std::vector<Column> columns_;
  std::vector<uint64_t> entries_;  // the id above the slot
  std::string language_;
};

// The parts of `core_de-de_p_f.tlk`, in lower case.
struct TalkName {
  std::string base;
  std::string language;  // empty without a tag
  bool is_patch = false;
  bool is_female = false;
};
TalkName parse_talk_name(std::string_view file);

// "German" for "de-de", and back. What is not one of the game's languages stays as it is.
std::string language_name(std::string_view tag);
std::string language_tag(std::string_view name);
inline std::string language_of_file(std::string_view file) { return language_name(parse_talk_name(file).language); }

}  // namespace erfscope
