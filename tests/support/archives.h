// Helpers for tests of archives and of the workspace.
#pragma once

#include "archive/archive.h"
#include "archive/output.h"
#include "builders/archive_builder.h"
#include "support/support.h"

namespace erfscope {

inline bool operator==(const NamedFile& a, const NamedFile& b) { return a.name == b.name && a.bytes == b.bytes; }
inline void PrintTo(const NamedFile& file, std::ostream* out) {
  *out << file.name << " (" << file.bytes.size() << " bytes)";
}

inline NamedFile text_file(std::string name, std::string_view text) { return {std::move(name), to_bytes(text)}; }

inline std::shared_ptr<Archive> open_archive(Bytes bytes, std::string_view password = "") {
  const auto archive = must(Archive::open(memory_source(std::move(bytes))));
  EXPECT_TRUE(password.empty() || archive->unlock(password));
  return archive;
}

inline Files files_in(const Archive& archive) {
  Files files;
  for (uint32_t entry = 0; entry < archive.size(); ++entry)
    files.push_back({std::string(archive.name(entry)), must(archive.read(entry))});
  return files;
}

// What an output writes, by file.
inline std::map<std::string, Bytes> drain(Output& output) {
  std::map<std::string, Bytes> files;
  while (const std::optional<Chunk> chunk = must(output.next())) {
    Bytes& file = files[chunk->file];
    file.resize(std::max<size_t>(file.size(), chunk->position + chunk->bytes.size()));
    std::ranges::copy(chunk->bytes, file.begin() + static_cast<ptrdiff_t>(chunk->position));
    if (chunk->discards_file) files.erase(chunk->file);
  }
  return files;
}

}  // namespace erfscope
