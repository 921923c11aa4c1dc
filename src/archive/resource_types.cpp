#include "archive/resource_types.h"

#include <unordered_map>

#include "base/strings.h"
#include "codec/hashes.h"
#include "filetypes/file_types.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr std::string_view kTypeTable =
#include "restypes.tsv.inc"
    ;

using Names = std::unordered_map<uint32_t, std::string_view>;

// Keys above 0xFFFF hold NWN2's meanings.
constexpr uint32_t kNwn2 = 0x10000;

const Names& types() {
  static const Names kTypes = [] {
    Names names;
    for (const std::string_view line : split(kTypeTable, '\n')) {
      const std::vector<std::string_view> cells = split(line, '\t');
      const std::optional<uint64_t> id = parse_unsigned(cells[0]);
      if (!id || cells.size() < 4) continue;
      if (!cells[3].empty()) names.emplace(*id + kNwn2, cells[3]);
      for (size_t column = 1; column < 4; ++column) {
        if (!cells[column].empty()) names.emplace(*id, cells[column]);
      }
    }
    return names;
  }();
  return kTypes;
}

}  // namespace

std::string extension_of_type(uint16_t type, bool prefer_nwn2) {
  auto found = prefer_nwn2 ? types().find(type + kNwn2) : types().end();
  if (found == types().end()) found = types().find(type);
  return found == types().end() ? cat(type) : std::string(found->second);
}

std::optional<uint16_t> type_of_extension(std::string_view extension, bool prefer_nwn2) {
  std::optional<uint16_t> lowest;
  for (const auto& [key, known] : types()) {
    const auto type = static_cast<uint16_t>(key);
    if (known == extension && extension_of_type(type, prefer_nwn2) == extension)
      lowest = std::min(type, lowest.value_or(type));
  }
  return lowest;
}

std::string_view extension_of_hash(uint32_t hash) {
  static const Names kByHash = [] {
    Names names;
    for (const FileType& type : file_types()) {
      for (const std::string_view extension : type.extensions) names.emplace(fnv32(extension), extension);
    }
    for (const auto& [id, extension] : types()) names.emplace(fnv32(extension), extension);
    return names;
  }();
  const auto found = kByHash.find(hash);
  return found == kByHash.end() ? "" : found->second;
}

}  // namespace erfscope
