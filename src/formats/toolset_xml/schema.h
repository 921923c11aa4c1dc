// The rules of an XML source, read from a text in data/. A line that is not indented begins an element; the first is
// the root. The words that follow say:
//
//   Name:type  Name:type?    a required or an optional attribute; see ValueType
//   Child  Child?  Child*  Child+  exactly one child, at most one, any number, at least one; in any order
//   A|B  A&B                 exactly one of these children; both or neither
//   text=type                the element's own text
//   node  part               a node, or a part of one: harmless inside any node, though the schema may not list it
//   deprecated=Other         it also takes what the earlier element Other takes
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace erfscope {

// The rules spell it by its kind, or as a count of numbers.
struct ValueType {
  enum class Kind : uint8_t {
    kText,
    kName,
    kFlag,   // 1 or 0
    kTruth,  // True or False
    kInteger,
    kIntegers,
    kNumber,  // `count` of them
    kNumbers,
    kBox,  // 8 numbers or none
    kRemoved,
  };
  Kind kind = Kind::kText;
  uint64_t count = 1;
};

struct SchemaMember {
  std::string_view name;
  std::optional<ValueType> type;  // none for a child element
  bool is_required = false;
  bool repeats = false;
};

struct SchemaElement {
  std::string_view name;
  std::vector<SchemaMember> members;
  std::string_view alternatives;  // "A|B"
  std::string_view pair;          // "A&B"
  std::optional<ValueType> text;
  std::string_view successor;
  bool is_node = false;
  bool fits_any_node = false;
};

struct Schema {
  explicit Schema(std::string_view rules);
  const SchemaElement* find(std::string_view name) const;

  std::vector<SchemaElement> elements;
};

}  // namespace erfscope
