// Describes packed little-endian records as data, so that a format of a hundred record types needs no code for each.
//
// A line that is not indented begins an entry with its name. A record lists its members, and may use earlier records:
//
//   <Base                      all the members of Base
//   name:type                  a primitive (see layout.cpp) or a record
//   name:type[count]           a list. The count is stored before it (u16, u32), all that remains (*), or a product of
//                              numbers and earlier members, where a list stands for the sum of its items
//   name:type/Meaning          a number with names
//   name:type?a,b|c            only if a and b, or c. A term is `member` (not zero), `member>n`, `<`, `=`, `&`, or
//                              `+member` (this record has it). `peek` is the next u32
//
// Counts and conditions also see the members of enclosing records. The type `variant` is a string that names how the
// record goes on: in Shape, "box" leads to the members of Shape.box. A record whose name has a `*` describes only the
// start of every type that matches it.
//
// A meaning names values (`=`), bits (`&`) or the places of a list (`@`), counting from 0 unless a word begins with
// `n:` or `first-last:`. `name/Other` goes on to another meaning. An underscore is a space, except in capitals.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "shapes/value.h"

namespace erfscope {

struct Primitive {
  enum class Coding : uint8_t { kUnsigned, kSigned, kFloat, kHalf, kText, kLine, kPadding };
  // What a number or a text stands for.
  enum class Use : uint8_t { kPlain, kTruth, kChild, kPointer, kStringIndex, kVariant };

  const char* token;
  const char* name;
  Coding coding;
  uint8_t width;  // of one number, or of a text's length
  uint8_t count = 1;
  Use use = Use::kPlain;
  Role role = Role::kPlain;
};

struct RecordLayout;

struct Member {
  std::string_view name;
  std::string_view count;
  std::string_view meaning;
  std::string_view condition;
  const Primitive* primitive = nullptr;
  const RecordLayout* record = nullptr;
  std::string list_type;
  bool can_refer = false;  // it is or holds a link, a string index or the name of a file
};

struct RecordLayout {
  std::string_view name;
  std::vector<Member> members;
  std::vector<std::string_view> words;  // of a meaning
  bool can_refer = false;

  bool is_partial() const { return name.contains('*'); }
};

class Layouts {
 public:
  explicit Layouts(std::string_view text);

  // Null if there is no such record.
  const RecordLayout* find(std::string_view name) const;
  // `place` is the index of the number in its list.
  std::string explain(std::string_view meaning, uint32_t number, uint32_t place = 0) const;

 private:
  void add_word(RecordLayout& entry, std::string_view word) const;

  std::deque<RecordLayout> entries_;
};

}  // namespace erfscope
