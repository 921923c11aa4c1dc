// The header and templates of GFF V4.0 and V4.1.
//
// A template lists the fields of one kind of struct: label, type word, position. The root is an instance of template 0
// at the data offset, and every pointer counts from there. V4.0 points at UTF-16 strings; V4.1 indexes a table of
// UTF-8 strings. Console files are big-endian.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/reader.h"
#include "formats/gff/scalar.h"
#include "shapes/tree/tree.h"

namespace erfscope {

inline constexpr uint32_t kGffNull = 0xFFFFFFFF;
inline constexpr uint32_t kTemplateSize = 16;
inline constexpr uint32_t kFieldRecordSize = 12;
inline constexpr std::string_view kUntaggedStruct = "struct";

// The low half is a type or a template index, the high half flags.
struct TypeWord {
  static constexpr uint32_t kList = 0x8000'0000;
  static constexpr uint32_t kStruct = 0x4000'0000;
  static constexpr uint32_t kReference = 0x2000'0000;
  static constexpr uint32_t kUint8 = 0, kUint32 = 4, kInt32 = 5, kFloat = 8, kVector3 = 10, kString = 14, kColor = 15,
                            kTalk = 17, kAscii = 20;
  static constexpr uint32_t kGeneric = 0xFFFF;

  uint32_t bits = 0;

  uint32_t type() const { return bits & 0xFFFF; }
  bool is_list() const { return (bits & kList) != 0; }
  bool is_struct() const { return (bits & kStruct) != 0; }
  bool is_reference() const { return (bits & kReference) != 0; }
  bool is(uint32_t plain_type) const { return !is_struct() && type() == plain_type; }
  // Its cell is as long as the value in it. Only Sonic Chronicles stores values so.
  bool is_of_free_size() const { return !is_list() && !is_reference() && (is(kAscii) || type() == kGeneric); }
  TypeWord without(uint32_t flag) const { return {bits & ~flag}; }
};

// Null for a template, a generic or an id that does not exist.
const FieldType* gff4_type(TypeWord word);
// "uint32" for "uint32[]"
inline std::string_view without_brackets(std::string_view list_type) {
  return {list_type.data(), list_type.size() - 2};
}

struct Gff4Field {
  uint32_t label = 0;
  TypeWord word;
  uint32_t position = 0;
  uint32_t record = 0;  // where it is declared
  uint32_t repeat = 0;
  std::string_view name;
  Role role = Role::kPlain;
};

struct Gff4Template {
  std::string tag;
  std::string list_tag;
  uint32_t size = 0;
  uint32_t record = 0;
  bool is_finite = false;          // false if it contains itself in place
  bool is_flat = false;            // it holds only numbers and strings, all within its size
  bool is_packed = false;          // and each follows the last, from its first byte to its end
  mutable uint32_t alignment = 0;  // once a writer has worked it out
  std::vector<Gff4Field> fields;
};

void mark_finite(std::vector<Gff4Template>& templates);

inline Endian endian_of_platform(std::string_view platform) {
  return platform == "X360" || platform == "PS3" ? Endian::kBig : Endian::kLittle;
}

struct Gff4File {
  static constexpr uint32_t kDataOffsetAt = 24;  // in V4.0
  static constexpr uint32_t kSharedCountAt = 24;
  static constexpr uint32_t kSharedOffsetAt = 28;

  ByteView bytes;
  Endian endian = Endian::kLittle;
  bool shares_strings = false;
  std::string platform;
  std::string content_type;
  std::string content_version;
  uint32_t data_offset = 0;
  std::vector<Gff4Template> templates;
  std::vector<ByteRange> shared_strings;

  Reader at(uint64_t position) const { return Reader(bytes, endian).at(position); }
  Status check_root() const;
  // The bytes that a string's cell stands for: none for a null one, and nothing if they are not in the file.
  std::optional<ByteRange> string_data(uint32_t stored) const;
  // "uint32", "node[]"
  std::string_view type_name(TypeWord word) const;
};

Result<Gff4File> read_gff4_file(ByteView bytes);

// All that can be shown of a file without data.
std::shared_ptr<Tree> template_tree(const Gff4File& file);

}  // namespace erfscope
