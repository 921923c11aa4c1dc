// GFF4 files hold only numbers. The names come from data/gff4-labels.tsv.
#pragma once

#include <cstdint>
#include <string_view>

#include "shapes/value.h"

namespace erfscope {

// Empty for a label that is not listed.
std::string_view gff4_label_name(uint32_t label);

std::optional<uint32_t> gff4_label_named(std::string_view name);

// What a field of this name is likely to hold.
Role role_by_name(std::string_view name, bool is_string);

}  // namespace erfscope
