#include "filetypes/file_types.h"

#include <algorithm>
#include <numeric>

#include "base/reflection.h"
#include "base/strings.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr std::string_view kFileTypes =
#include "file-types.tsv.inc"
    ;

// An empty cell is the first.
template <typename E>
E enumerator_in(std::string_view cell) {
  return cell.empty() ? E() : enumerator_named<E>(cell).value();
}

std::string unescaped(std::string_view magic) {
  const std::vector<std::string_view> parts = split(magic, '%');
  std::string bytes(parts[0]);
  for (const std::string_view part : std::span(parts).subspan(1)) {
    bytes += static_cast<char>(parse_unsigned(cat("0x", part.substr(0, 2))).value_or(0));
    bytes += part.substr(2);
  }
  return bytes;
}

FileType read_file_type(std::string_view line) {
  enum Cell : uint8_t {
    kExtensions,
    kTitle,
    kIcon,
    kView,
    kStorage,
    kTraits,
    kLikelihood,
    kMagics,
    kFormat,
    kGff,
    kOpener
  };
  std::vector<std::string_view> cells = split(line, '\t');
  cells.resize(kOpener + 1);
  FileType type{.extensions = split_words(cells[kExtensions]),
                .title = cells[kTitle],
                .icon = enumerator_in<Icon>(cells[kIcon]),
                .first_view = cells[kView].empty() ? std::nullopt : std::optional(enumerator_in<View>(cells[kView])),
                .storage = enumerator_in<Storage>(cells[kStorage]),
                .is_media = cells[kTraits].contains("media"),
                .is_ignored = cells[kTraits].contains("ignored"),
                .likelihood = static_cast<uint32_t>(parse_unsigned(cells[kLikelihood]).value_or(0)),
                .format = cells[kFormat],
                .gff_types = split_words(cells[kGff]),
                .opener = cells[kOpener]};
  for (const std::string_view magic : split_words(cells[kMagics])) type.magics.push_back(unescaped(magic));
  return type;
}

using ExtensionTable = std::array<std::vector<std::pair<std::string_view, FileTypeId>>, 512>;

// Letters are hashed from the last to the first.
uint32_t hash_on(uint32_t hash, char letter) { return (hash * 31) + static_cast<uint8_t>(lower(letter)); }

ExtensionTable extension_table() {
  ExtensionTable table;
  FileTypeId id = 0;
  for (const FileType& type : file_types()) {
    ++id;
    for (const std::string_view extension : type.extensions) {
      const uint32_t hash = std::accumulate(extension.rbegin(), extension.rend(), 0U, hash_on);
      table[hash % table.size()].emplace_back(extension, id);
    }
  }
  return table;
}

}  // namespace

std::span<const FileType> file_types() {
  static const std::vector<FileType> kTypes = [] {
    std::vector<FileType> types;
    for (const std::string_view line : split_lines(kFileTypes)) {
      if (!line.starts_with('#')) types.push_back(read_file_type(line));
    }
    return types;
  }();
  return kTypes;
}

const FileType& file_type_of(std::string_view name) { return file_type_with(file_type_id(name)); }

const FileType& file_type_with(FileTypeId id) {
  static const FileType kUnknown;
  static const std::span<const FileType> kTypes = file_types();
  return id > 0 && id <= kTypes.size() ? kTypes[id - 1] : kUnknown;
}

FileTypeId file_type_id(std::string_view name) {
  // This runs for every name of an install, so the extension is hashed as it is found, and nothing is allocated.
  constexpr size_t kLongestExtension = 16;
  static const ExtensionTable kKnown = extension_table();
  uint32_t hash = 0;
  for (size_t size = 0; size < std::min(name.size(), kLongestExtension); ++size) {
    const char letter = name[name.size() - size - 1];
    if (letter != '.') {
      hash = hash_on(hash, letter);
      continue;
    }
    for (const auto& [extension, id] : kKnown[hash % kKnown.size()]) {
      if (extension.size() == size && ends_with_ignoring_case(name, extension)) return id;
    }
    break;
  }
  return 0;
}

}  // namespace erfscope
