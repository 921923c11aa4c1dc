#pragma once

#include "formats/document.h"

namespace erfscope {

inline bool can_write_text(const Document& document) { return document.text_page || document.bytes.empty(); }

// The file with another text, in the encoding and with the byte order mark that it had. Each line that stays keeps its
// line end, and the others get the file's usual one.
Result<Bytes> rewrite_text(const Document& original, std::string_view text);

}  // namespace erfscope
