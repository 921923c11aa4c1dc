#include "shapes/diff.h"

#include <algorithm>
#include <unordered_map>

#include "shapes/alignment.h"

namespace erfscope {
namespace {

using Kind = Change::Kind;
using Index = std::unordered_map<std::string, uint32_t>;

// A key that occurs again gets a number, so that its second occurrence meets the other side's second.
std::vector<std::string> numbered(std::vector<std::string> keys) {
  Index seen;
  for (std::string& key : keys) append(key, "\n", seen[key]++);
  return keys;
}

// For each of the first keys its partner, and then those of the second that have none.
std::vector<Pairing> match(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  Index unmatched;
  for (uint32_t i = 0; i < b.size(); ++i) unmatched[b[i]] = i;
  std::vector<Pairing> pairings;
  for (uint32_t i = 0; i < a.size(); ++i) {
    const auto partner = unmatched.extract(a[i]);
    pairings.push_back({i, partner ? std::optional(partner.mapped()) : std::nullopt});
  }
  for (uint32_t i = 0; i < b.size(); ++i) {
    if (unmatched.contains(b[i])) pairings.push_back({{}, i});
  }
  return pairings;
}

std::vector<std::string> column_keys(const Table& table) {
  std::vector<std::string> keys;
  for (const Column& column : table.columns()) keys.push_back(lower(column.name));
  return numbered(std::move(keys));
}

std::vector<std::string> row_keys(const Table& table) {
  std::vector<std::string> keys;
  for (uint32_t row = 0; row < table.row_count() && !table.columns().empty(); ++row)
    keys.push_back(to_text(table.cell(row, 0)));
  return numbered(std::move(keys));
}

Change whole_row(Kind kind, const Table& table, uint32_t row) {
  constexpr uint32_t kShownCells = 12;
  std::vector<std::string> cells;
  for (uint32_t column = 1; column < std::min<size_t>(table.columns().size(), kShownCells); ++column) {
    cells.push_back(to_preview(table.cell(row, column)));
  }
  Change change{
      kind, cat("row ", to_text(table.cell(row, 0))), "", "", {.field = table.field_path(row, 0), .row = row}};
  (kind == Kind::kAdded ? change.after : change.before) = join(cells, ", ");
  return change;
}

std::vector<uint64_t> hashes_of(const std::vector<std::string_view>& lines) {
  std::vector<uint64_t> hashes;
  hashes.reserve(lines.size());
  for (const std::string_view line : lines) hashes.push_back(quick_hash(line));
  return hashes;
}

float common_share(std::string_view a, std::string_view b) {
  const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
  const auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
  return static_cast<float>(start + end) / static_cast<float>(std::max(a.size(), b.size()));
}

std::string describe(const Image::Shape& shape) {
  return cat(shape.width, " × ", shape.height, ", ", counted(shape.levels, "level"), shape.faces > 1 ? ", cube" : "");
}

}  // namespace

uint64_t quick_hash(std::string_view text, uint64_t seed) {
  uint64_t hash = (seed + text.size() + 1) * 0x9E3779B97F4A7C15;
  for (const char c : text) hash = (hash ^ static_cast<uint8_t>(c)) * 0x100000001B3;
  return hash ^ (hash >> 29);
}

std::string cell_label(const Table& table, uint32_t row, uint32_t column) {
  return cat("row ", to_preview(table.cell(row, 0)), ", ", table.columns()[column].name);
}

Changes diff_tables(const Table& a, const Table& b) {
  Changes changes;
  std::vector<Pairing> columns = match(column_keys(a), column_keys(b));
  for (const auto& [in_a, in_b] : columns) {
    if (!in_b) changes.push_back({Kind::kRemoved, cat("column ", a.columns()[*in_a].name)});
    if (!in_a) changes.push_back({Kind::kAdded, cat("column ", b.columns()[*in_b].name)});
  }
  std::erase_if(columns, [](const Pairing& column) { return !column.a || !column.b; });
  for (const Pairing& row : match(row_keys(a), row_keys(b))) {
    if (changes.size() >= kMostChanges) break;
    if (!row.a || !row.b) {
      changes.push_back(row.a ? whole_row(Kind::kRemoved, a, *row.a) : whole_row(Kind::kAdded, b, *row.b));
      continue;
    }
    for (const Pairing& column : columns) {
      std::string before = to_text(a.cell(*row.a, *column.a));
      std::string after = to_text(b.cell(*row.b, *column.b));
      if (before == after) continue;
      const Spot spot = {.field = b.field_path(*row.b, *column.b), .row = row.b};
      changes.push_back({Kind::kChanged, cell_label(b, *row.b, *column.b), std::move(before), std::move(after), spot});
    }
  }
  return changes;
}

Changes diff_texts(std::string_view a, std::string_view b) {
  const std::vector<std::string_view> old_lines = split_lines(a);
  const std::vector<std::string_view> new_lines = split_lines(b);
  const Likeness likeness = [&](uint32_t x, uint32_t y) { return common_share(old_lines[x], new_lines[y]); };
  Changes changes;
  for (const auto& [x, y] : align(hashes_of(old_lines), hashes_of(new_lines), likeness)) {
    if (changes.size() >= kMostChanges) break;
    const Kind lone = x ? Kind::kRemoved : Kind::kAdded;
    const uint32_t line = 1 + (y ? *y : *x);
    changes.push_back({x && y ? Kind::kChanged : lone,
                       cat("line ", line),
                       std::string(x ? old_lines[*x] : ""),
                       std::string(y ? new_lines[*y] : ""),
                       {.line = line}});
  }
  return changes;
}

Result<Changes> diff_images(const Image& a, const Image& b) {
  Changes changes;
  if (describe(a.shape()) != describe(b.shape()))
    changes.push_back({Kind::kChanged, "size", describe(a.shape()), describe(b.shape())});
  if (a.shape().width != b.shape().width || a.shape().height != b.shape().height) return changes;
  const Bytes first = TRY(a.decode(0, 0)).rgba;
  const Bytes second = TRY(b.decode(0, 0)).rgba;
  uint64_t differing = 0;
  for (size_t at = 0; at < first.size(); at += 4)
    differing += std::equal(&first[at], &first[at] + 4, &second[at]) ? 0 : 1;
  if (differing > 0)
    changes.push_back(
        {Kind::kChanged, "pixels", "", cat(grouped(differing), " of ", grouped(first.size() / 4), " differ")});
  return changes;
}

Changes diff_bytes(ByteView a, ByteView b) {
  const auto first = static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  if (first == a.size() && first == b.size()) return {};
  Changes changes = {
      {Kind::kChanged, cat("bytes from ", hex(first)), to_preview(a.subspan(first)), to_preview(b.subspan(first))}};
  if (a.size() != b.size())
    changes.push_back({Kind::kChanged, "size", counted(a.size(), "byte"), counted(b.size(), "byte")});
  return changes;
}

}  // namespace erfscope
