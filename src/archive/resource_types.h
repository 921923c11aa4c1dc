// Archives that store a number or a hash in place of an extension.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace erfscope {

// ERF V1.x and classic RIM. An unlisted id gives its number.
std::string extension_of_type(uint16_t type, bool prefer_nwn2);

std::optional<uint16_t> type_of_extension(std::string_view extension, bool prefer_nwn2);

// ERF V3.0. Empty if no known extension has this hash.
std::string_view extension_of_hash(uint32_t hash);

}  // namespace erfscope
