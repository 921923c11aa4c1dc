// What differs between two trees, tables, texts or images.
#pragma once

#include <string>
#include <vector>

#include "shapes/image/image.h"
#include "shapes/table/table.h"
#include "shapes/tree/tree.h"

namespace erfscope {

// A place inside a resource.
struct Spot {
  std::string field;
  std::optional<uint32_t> line;
  std::optional<uint32_t> row;
  std::optional<uint32_t> column;
};

struct Change {
  enum class Kind : uint8_t { kChanged, kAdded, kRemoved };
  Kind kind = Kind::kChanged;
  std::string label;  // where, for people
  std::string before;
  std::string after;
  Spot spot;                    // in the second, unless it was removed from the first
  Spot counterpart;             // in the first, or where what was removed would stand in the second
  bool is_approximate = false;  // see Pairing
};
using Changes = std::vector<Change>;

Result<Changes> diff_trees(const Tree& a, const Tree& b);
// Of what lies at and below the ends of two trails.
Result<Changes> diff_trees(const Tree& a, Trail in_a, const Tree& b, Trail in_b);
// Rows are matched by their id, and columns by their name.
Changes diff_tables(const Table& a, const Table& b);
// The kind of line end makes no difference.
Changes diff_texts(std::string_view a, std::string_view b);
Result<Changes> diff_images(const Image& a, const Image& b);
Changes diff_bytes(ByteView a, ByteView b);

// "row 50, Label"
std::string cell_label(const Table& table, uint32_t row, uint32_t column);

// For telling values apart within one run. It is no checksum.
uint64_t quick_hash(std::string_view text, uint64_t seed = 0);

}  // namespace erfscope
