// A text file as people save it: UTF-8 with or without a BOM, UTF-16 in either order, or a Windows code page.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.h"
#include "text/encoding.h"

namespace erfscope {

// Whether the first bytes read as text in one of those encodings.
bool looks_like_text(ByteView bytes);

// Refuses a text that is too large to be parsed. The first of its bytes are enough to tell most.
Status check_text_size(ByteView start, uint64_t size);

class TextFile {
 public:
  // A byte order mark comes before `page`, which is what the file declares or the user has chosen.
  // The bytes have to outlive it, for UTF-8 is not copied.
  explicit TextFile(ByteView bytes, std::optional<CodePage> page = {});

  // UTF-8, without the BOM and without trailing NULs. Line ends are the file's.
  std::string_view text() const { return decoded_.empty() ? as_stored_ : decoded_; }
  std::string encoding() const;
  CodePage page() const { return page_; }
  bool has_mark() const { return block_offsets_[0] > 0 || is_utf16(page_); }

  // These take a position in text(). Lines and columns count from 1.
  uint32_t file_offset(size_t position) const;
  uint32_t line(size_t position) const;
  uint32_t column(size_t position) const;

 private:
  uint32_t file_bytes(std::string_view part) const;

  std::string_view as_stored_;
  std::string decoded_;
  CodePage page_ = kUtf8;
  uint32_t file_size_;
  std::vector<uint32_t> line_starts_;
  std::vector<uint32_t> block_offsets_;  // the file offset of every kBlock bytes of text, unless that is as stored
};

}  // namespace erfscope
