// Knows files by their first bytes, to say what a foreign or nameless file is.
#pragma once

#include "base/bytes.h"
#include "filetypes/file_types.h"

namespace erfscope {

// Whether a file has the tag of a binary format, and is not just a text that begins with the same words.
bool has_tag(ByteView start, std::string_view tag, size_t offset = 0);

// The type whose magic it has, if any.
const FileType* find_signature(ByteView start);

// "it is empty", "it is a RAR archive", "it begins with 00 11 22 33"
std::string describe_start(ByteView start);

// A likely extension; empty if there is none.
std::string guess_extension(ByteView start);

}  // namespace erfscope
