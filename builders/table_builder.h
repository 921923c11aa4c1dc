// Builds tables and talk tables:
//
//   gda({{"ID", kInt}, {"Label", kString}}, {{"1", "Sword"}, {"2", ""}})
#pragma once

#include <string>
#include <vector>

#include "builders/gff4_builder.h"

namespace erfscope::tables {

enum Kind : uint8_t { kString, kInt, kFloat, kBool, kResource };

struct Heading {
  std::string name;
  Kind kind = kString;
};

// Cells are written as in a spreadsheet. An empty string cell is stored as NULL.
using Cells = std::vector<std::vector<std::string>>;

// V0.1 files do not store the kinds of their columns.
Bytes gda(const std::vector<Heading>& headings, const Cells& rows, const gff4::Header& header = {"G2DA", "V0.2"});
Bytes binary_2da(const std::vector<std::string>& names, const Cells& rows);

// An .xls whose worksheet abi_x has a text that is cut between two records, packed numbers and formulas.
Bytes small_workbook();

using Strings = std::vector<std::pair<uint32_t, std::string>>;

// A hash table with free slots, as the toolset writes it.
Bytes listed_talk(const Strings& strings);
Bytes huffman_talk(const Strings& strings, const gff4::Header& header = {"TLK ", "V0.5"});

struct ClassicString {
  std::string stored_text;
  std::string sound;
};
Bytes classic_talk(uint32_t language, const std::vector<ClassicString>& strings);

}  // namespace erfscope::tables
