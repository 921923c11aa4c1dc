#include "archive/aurora/aurora.h"

#include "archive/resource_types.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

std::string full_name(const std::string& stem, uint16_t type, bool prefer_nwn2) {
  return stem.empty() ? stem : cat(stem, ".", extension_of_type(type, prefer_nwn2));
}

Status read_location(Reader& in, Entry& entry) {
  entry.offset = TRY(in.u32());
  entry.size = entry.stored_size = TRY(in.u32());
  return {};
}

Status read_first_description(const ByteSource& source, uint32_t offset, Catalog& catalog) {
  const Bytes stored = TRY(source.read(uint64_t{offset} + 8, load<uint32_t>(TRY(source.read(offset, 8)), 4)));
  const std::string text = decode(as_bytes(until_nul(as_text(stored))), kWestern);
  if (!trim(text).empty()) catalog.facts.add("description", std::string(trim(text)));
  return {};
}

}  // namespace

Status read_erf_v1(const ByteSource& source, Reader header, Catalog& catalog) {
  const std::string type(trim(TRY(read_fixed_text(header, 4))));
  TRY(within(header.at(0).skip(160), "header"));
  TRY(header.skip(4));
  const uint32_t description_count = TRY(header.u32());
  TRY(header.skip(4));
  const uint32_t count = TRY(header.u32());
  const uint32_t descriptions = TRY(header.u32());
  const uint32_t keys = TRY(header.u32());
  const uint32_t locations = TRY(header.u32());
  catalog.year = TRY(header.u32());
  catalog.day = TRY(header.u32());

  const bool is_v11 = catalog.format == ArchiveFormat::kErf11;
  if (is_v11 && keys > source.size() && locations > source.size() && description_count > 256) {
    return fail(
        ErrorKind::kUnsupported,
        "its header is implausible, as in the encrypted premium modules of Neverwinter Nights, which are unsupported");
  }
  // Premium modules say V1.1 and keep the short names.
  const bool long_names = is_v11 && (locations < keys || locations - keys >= uint64_t{count} * 40);
  const uint32_t name_size = catalog.name_size = long_names ? 2 * kAuroraNameSize : kAuroraNameSize;
  catalog.record_size = 8;
  // Where something comes between the locations and the data, they cannot be changed in place.
  if (keys < locations && descriptions <= locations) catalog.table_offset = locations;
  TRY(read_table(source, keys, count, name_size + 8, [&](Reader& in) -> Status {
    const std::string stem = TRY(read_fixed_text(in, name_size));
    TRY(in.skip(4));
    catalog.entries.reserve(count);
    const uint16_t type_id = TRY(in.u16());
    catalog.add({.check = type_id}, full_name(stem, type_id, long_names));
    return {};
  }));
  auto entry = catalog.entries.begin();
  TRY(read_table(source, locations, count, 8, [&](Reader& in) { return read_location(in, *entry++); }));

  if (!type.empty()) catalog.facts.add("type", type);
  catalog.add_build_date();
  // The entries do not depend on the description.
  if (description_count > 0) std::ignore = read_first_description(source, descriptions, catalog);
  return {};
}

Status read_rim(const ByteSource& source, Reader header, Catalog& catalog) {
  TRY(within(header.at(0).skip(20), "header"));
  header = header.at(12);
  const uint32_t count = TRY(header.u32());
  catalog.table_offset = TRY(header.u32());
  catalog.record_size = 32;
  catalog.name_size = kAuroraNameSize;
  return read_table(source, catalog.table_offset, count, catalog.record_size, [&](Reader& in) -> Status {
    const std::string stem = TRY(read_fixed_text(in, kAuroraNameSize));
    const uint16_t type = TRY(in.u16());
    TRY(in.skip(6));
    Entry entry{.check = type};
    TRY(read_location(in, entry));
    catalog.entries.reserve(count);
    catalog.add(entry, full_name(stem, type, false));
    return {};
  });
}

}  // namespace erfscope
