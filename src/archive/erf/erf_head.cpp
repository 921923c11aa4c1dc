#include "archive/erf/erf_head.h"

#include <unordered_map>

#include "archive/erf/erf.h"
#include "base/writer.h"
#include "text/encoding.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

Status refuse(std::vector<std::string> names, std::string_view fault) {
  constexpr size_t kNamed = 20;
  if (names.empty()) return {};
  const std::string rest = names.size() > kNamed ? cat(" and ", grouped(names.size() - kNamed), " more") : "";
  names.resize(std::min(names.size(), kNamed));
  return fail(ErrorKind::kInvalid, fault, ": ", join(names, ", "), rest);
}

void write_protection(Writer& out, const Catalog& catalog) {
  out.u32(catalog.flags).u32(catalog.module_id).bytes(catalog.digest);
}

void write_place(Writer& out, const Catalog& catalog, const Entry& entry) {
  out.u32(static_cast<uint32_t>(entry.offset)).u32(static_cast<uint32_t>(entry.stored_size));
  if (catalog.format != ArchiveFormat::kErf20) out.u32(static_cast<uint32_t>(entry.size));
}

void write_v2(Writer& out, Catalog& catalog) {
  out.u32(static_cast<uint32_t>(catalog.entries.size())).u32(catalog.year).u32(catalog.day).u32(0xFFFFFFFF);
  if (catalog.format == ArchiveFormat::kErf22) write_protection(out, catalog);
  catalog.table_offset = out.size();
  catalog.record_size = catalog.format == ArchiveFormat::kErf22 ? 76 : 72;
  for (const Entry& entry : catalog.entries) {
    write_place(out.padded(encode_utf16(catalog.name(entry)), size_t{kErfNameLength} * 2), catalog, entry);
  }
}

void write_v21(Writer& out, Catalog& catalog) {
  out.text(name_of(catalog.format)).fill(8).u32(static_cast<uint32_t>(catalog.entries.size())).u32(0);
  out.u16(static_cast<uint16_t>(catalog.year)).u16(static_cast<uint16_t>(catalog.day)).u32(0xFFFF);
  catalog.table_offset = out.size();
  catalog.record_size = 44;
  for (const Entry& entry : catalog.entries)
    write_place(out.padded(encode(catalog.name(entry), kWestern).value_or(Bytes()), kErfNameLength), catalog, entry);
}

void write_v3(Writer& out, Catalog& catalog) {
  Writer names;
  Writer table;
  for (const Entry& entry : catalog.entries) {
    const std::string_view name = catalog.name(entry);
    if (entry.naming == Naming::kStored) {
      table.u32(names.size()).u64(fnv64(name)).u32(fnv32(extension_of(name)));
      names.text(name).u8(0);
    } else {
      table.u32(kErfNoName).u64(entry.name_hash).u32(entry.check);
    }
    write_place(table, catalog, entry);
  }
  write_protection(out.u32(names.align(4).size()).u32(static_cast<uint32_t>(catalog.entries.size())), catalog);
  catalog.table_offset = out.bytes(names.view()).size();
  catalog.record_size = 28;
  out.bytes(table.view());
}

}  // namespace

Status check_names(const Catalog& catalog) {
  const bool is_v3 = catalog.format == ArchiveFormat::kErf30;
  std::vector<std::string> too_long;
  std::vector<std::string> unwritable;
  std::vector<std::string> twice;
  std::unordered_map<std::string, std::string_view> seen;
  for (const Entry& entry : catalog.entries) {
    const std::string_view name = catalog.name(entry);
    const auto is_unwritable = [&](char c) {
      return static_cast<uint8_t>(c) < 0x20 || (is_v3 && static_cast<uint8_t>(c) > 0x7E);
    };
    const bool is_lacking = catalog.format == ArchiveFormat::kErf21 && !encode(name, kWestern);
    if (is_lacking || std::ranges::any_of(name, is_unwritable)) unwritable.emplace_back(name);
    if (!is_v3 && !is_aurora(catalog.format) && encode_utf16(name).size() > size_t{kErfNameLength} * 2)
      too_long.emplace_back(name);
    const auto [first, is_new] = seen.emplace(fold_case(name), name);
    if (!is_new) twice.push_back(cat(first->second, " and ", name));
  }
  std::vector<std::string> faults;
  for (const Status& status :
       {refuse(too_long, cat(name_of(catalog.format), " holds names of at most ", kErfNameLength, " characters")),
        refuse(unwritable, cat(name_of(catalog.format), " cannot hold a character of these names")),
        refuse(twice, "names must differ in more than letter case")}) {
    if (!status) faults.push_back(status.error().message());
  }
  return faults.empty() ? Status() : fail(ErrorKind::kInvalid, join(faults, "; "));
}

Bytes write_head(Catalog& catalog) {
  Writer out;
  if (catalog.format == ArchiveFormat::kErf21) {
    write_v21(out, catalog);
    return out.take();
  }
  out.bytes(encode_utf16(name_of(catalog.format)));
  catalog.format == ArchiveFormat::kErf30 ? write_v3(out, catalog) : write_v2(out, catalog);
  return out.take();
}

}  // namespace erfscope
