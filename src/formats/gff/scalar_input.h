// Reads what a user has typed for a fixed-size value. Nothing is rounded or wrapped around.
#pragma once

#include "base/result.h"
#include "formats/gff/scalar.h"
#include "shapes/tree/branch.h"

namespace erfscope {

// The bytes that take the place of `old`.
Result<Bytes> encode_scalar(ScalarKind kind, ByteView old, Endian endian, std::string_view text);

// A branch without a value gives zero.
Result<Bytes> scalar_bytes(const Branch& branch, const FieldType& type, Endian endian);

Result<Bytes> hex_input(std::string_view text);

}  // namespace erfscope
