// One way to build each kind of archive.
#pragma once

#include "support/archives.h"

namespace erfscope {

struct ArchiveKind {
  std::string name;
  Bytes (*build)(const Files&);
};

// The encrypted ones have this password.
inline constexpr std::string_view kKindPassword = "4711";

inline std::vector<ArchiveKind> archive_kinds() {
  using namespace archive;
  return {{"V10", [](const Files& files) { return erf_v1("MOD V1.0", files); }},
          {"V11", [](const Files& files) { return erf_v1("ERF V1.1", files); }},
          {"Rim", rim},
          {"V20", erf_v20},
          {"V21", erf_v21},
          {"V22", [](const Files& files) { return erf_v22(files, {1, 2, std::string(kKindPassword)}); }},
          {"V30", [](const Files& files) { return erf_v30(files, {7}); }},
          {"Zip", [](const Files& files) { return zip(files); }},
          {"StoredZip", [](const Files& files) { return zip(files, Zip::kStored); }},
          {"Zip64", [](const Files& files) { return zip(files, Zip::kZip64); }}};
}

inline void PrintTo(const ArchiveKind& kind, std::ostream* out) { *out << kind.name; }

}  // namespace erfscope
