// Every limit of the product. Each is above anything real; docs/limits.md repeats them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace erfscope::limits {

// What passes one of these is refused, by the limit's name.
inline constexpr uint32_t kArchiveEntries = 2'000'000;
inline constexpr uint32_t kArchiveNesting = 8;
inline constexpr uint32_t kBytesInMemory = 512U << 20;
inline constexpr uint32_t kTextBytes = 128U << 20;  // of a file that is read as text, XML or a 2DA
inline constexpr uint32_t kTextLines = 5'000'000;
inline constexpr uint32_t kXmlTags = 10'000'000;
inline constexpr uint32_t kKeptChangeBytes = 128U << 20;  // of one file, for after a reload
inline constexpr uint64_t kExportBytes = 2U << 30;        // of JSON or XML that is written as it is made
inline constexpr uint64_t kWrittenArchiveBytes = UINT32_MAX;
inline constexpr uint32_t kTreeDepth = 1024;
inline constexpr size_t kRecordDepth = 32;         // of a NIF's or BRF's records
inline constexpr uint32_t kLocalisedTexts = 1024;  // in one GFF3 string
inline constexpr uint32_t kImageSide = 16'384;
inline constexpr uint32_t kSceneTextureBytes = kBytesInMemory / 2;  // the GLB holds them again, and the page once more
inline constexpr size_t kClipboardBytes = 8U << 20;
inline constexpr size_t kJsonDepth = (2 * kTreeDepth) + 8;
inline constexpr uint32_t kStructBytes = 1U << 20;    // of a template in a GFF4 that is written
inline constexpr uint32_t kSheetCells = 20'000'000;   // of one workbook or CSV
inline constexpr uint32_t kTableColumns = 990;        // the next label of a cell would be that of a column's kind
inline constexpr int32_t kScriptStackCells = 16'384;  // past these two, a function is shown as its jumps or its listing
inline constexpr uint32_t kScriptNesting = 200;
inline constexpr uint64_t kTextRepeats = 32;  // the text made of a file, in times its size

// Of a 7z or a RAR. LZMA packs nothing but zeros some 7,000 times.
inline constexpr uint64_t kExpansion = 10'000;
constexpr uint64_t unpacked_bytes(uint64_t archive_size) { return (1U << 20) + (kExpansion * archive_size); }

// A sound file spends at least a byte on a field. Overlapping structs could describe far more.
constexpr uint64_t tree_nodes(uint64_t file_size) { return 65'536 + (4 * file_size); }

// These cut a result short, which then says so.
inline constexpr uint32_t kNestedArchivesIndexed = 2000;  // of one file; an archive can hold archives without end
inline constexpr uint64_t kNestedEntriesIndexed = kArchiveEntries;
inline constexpr uint64_t kDiagnosticsKept = 100;            // of each severity
inline constexpr uint32_t kMediaBytesPreviewed = 32U << 20;  // of a download's pictures and sounds together
inline constexpr size_t kCellFaultsListed = 100;
inline constexpr size_t kChangesCompared = 100'000;
inline constexpr size_t kEditsAlignedExactly = 5000;  // past these, a comparison may show more than has changed
inline constexpr uint32_t kChangedEntriesListed = 300;
inline constexpr uint32_t kMatchesInTree = 10'000;
inline constexpr size_t kMatchesInResource = 5000;
inline constexpr size_t kMatchesInBatch = 50'000;
inline constexpr size_t kLinksOfResource = 50'000;
inline constexpr uint32_t kListedInSummary = 500;  // of a list in a summary or a card
inline constexpr size_t kChoicesListed = 100;      // by a picker
inline constexpr size_t kV3NameBytes = 1024;
inline constexpr size_t kPathPartBytes = 200;  // of an extracted file's name, or of one of its folders'
inline constexpr size_t kPathFolders = 32;
inline constexpr uint32_t kCollisionDepth = 32;
// With a whole game open there are thousands of these, and each has to be read from end to end.
inline constexpr size_t kModelsTried = 64;
inline constexpr size_t kClipsTried = 64;
inline constexpr size_t kBrfFilesSearched = 32;
inline constexpr size_t kExtensionsGuessed = 64;  // in one archive; the other nameless entries show none

}  // namespace erfscope::limits
