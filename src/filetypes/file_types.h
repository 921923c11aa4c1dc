// All that is known of a file type stands in its row of data/file-types.tsv.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace erfscope {

enum class Icon : uint8_t { kFile, kArchive, kTable, kPicture, kModel, kScript, kSpeech, kSound };

// Their names are released, in links.
enum class View : uint8_t {
  kFields,
  kSummary,
  kOutline,
  kTable,
  kImage,
  kModel,
  kCurves,
  kText,
  kHex,
  kCard,
  kListing
};

// What a sound file of the type is stored as.
enum class Storage : uint8_t { kAny, kErf, kZip, kGff, kDds, kNcs };

struct FileType {
  std::vector<std::string_view> extensions;
  std::string_view title;  // empty for an unknown type
  Icon icon = Icon::kFile;
  std::optional<View> first_view;  // without it, or where the file lacks it, its shapes decide
  Storage storage = Storage::kAny;
  bool is_media = false;    // pictures, sounds and programs, which have no values to look at
  bool is_ignored = false;  // the game never loads one by its name
  uint32_t likelihood = 0;  // a name without an extension means the type with the highest

  // How a file is known for one when its name does not say so.
  std::vector<std::string> magics;
  std::string_view format;                  // in words, of a file that has such a magic
  std::vector<std::string_view> gff_types;  // content types that are not the extension itself
  std::string_view opener;                  // another program, for a type that is not shown

  bool is_archive() const { return storage == Storage::kErf || storage == Storage::kZip; }
};

std::span<const FileType> file_types();
// By the extension of a name or path, without letter case.
const FileType& file_type_of(std::string_view name);

// The same in a byte, for lists of many names. 0 is the unknown type.
using FileTypeId = uint8_t;
FileTypeId file_type_id(std::string_view name);
const FileType& file_type_with(FileTypeId id);

}  // namespace erfscope
