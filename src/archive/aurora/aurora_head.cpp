#include "archive/aurora/aurora_head.h"

#include "archive/aurora/aurora.h"
#include "archive/resource_types.h"
#include "base/writer.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

struct Key {
  Bytes stem;
  uint16_t type = 0;
};

Result<Key> key_of(const Catalog& catalog, const Entry& entry) {
  const bool has_long_names = catalog.name_size > kAuroraNameSize;
  const std::string_view name = catalog.name(entry);
  if (entry.naming == Naming::kEmpty) return Key{{}, static_cast<uint16_t>(entry.check)};
  const size_t dot = std::min(name.rfind('.'), name.size());
  const std::string extension = lower(name.substr(std::min(dot + 1, name.size())));
  // Several numbers can have one extension, so an entry keeps its own while that fits.
  const auto own = static_cast<uint16_t>(entry.check);
  const std::optional<uint16_t> type =
      extension_of_type(own, has_long_names) == extension ? own : type_of_extension(extension, has_long_names);
  const std::optional<Bytes> stem = encode(name.substr(0, dot), kWestern);
  if (!type) return fail(ErrorKind::kInvalid, name_of(catalog.format), " has no number for the type of ", name);
  if (stem && !stem->empty() && stem->size() <= catalog.name_size) return Key{*stem, *type};
  return fail(ErrorKind::kInvalid, name_of(catalog.format), " holds names of 1 to ", catalog.name_size,
              " Western characters before the extension, which ", name, " is not");
}

void write_location(Writer& out, const Entry& entry) {
  out.u32(static_cast<uint32_t>(entry.offset)).u32(static_cast<uint32_t>(entry.size));
}

Result<Bytes> write_rim_head(Catalog& catalog, const Archive& base) {
  constexpr uint32_t kHeaderSize = 120, kCountAt = 12, kTableAt = 16;
  Writer out;
  out.padded(TRY(base.source()->read_up_to(0, std::min<uint64_t>(kHeaderSize, base.catalog().table_offset))),
             kHeaderSize);
  out.patch(0, load<uint64_t>(as_bytes(name_of(ArchiveFormat::kRim))));
  out.patch(kCountAt, static_cast<uint32_t>(catalog.entries.size())).patch(kTableAt, kHeaderSize);
  catalog.table_offset = kHeaderSize;
  for (uint32_t number = 0; const Entry& entry : catalog.entries) {
    const Key key = TRY(key_of(catalog, entry));
    write_location(out.padded(key.stem, catalog.name_size).u16(key.type).u16(0).u32(number++), entry);
  }
  return out.take();
}

Result<Bytes> write_v1_head(Catalog& catalog, const Archive& base) {
  constexpr uint32_t kHeaderSize = 160, kDescriptionCountAt = 8, kDescriptionSizeAt = 12, kCountAt = 16;
  constexpr uint32_t kDescriptionsAt = 20, kKeysAt = 24, kLocationsAt = 28;
  const Bytes header = TRY(base.source()->read(0, kHeaderSize));
  const uint32_t size =
      load<uint32_t>(header, kDescriptionCountAt) > 0 ? load<uint32_t>(header, kDescriptionSizeAt) : 0;
  Writer out(Endian::kLittle, header);
  if (size > 0)
    out.bytes(TRY(within(base.source()->read(load<uint32_t>(header, kDescriptionsAt), size), "descriptions")));
  out.patch(kDescriptionSizeAt, size).patch(kCountAt, static_cast<uint32_t>(catalog.entries.size()));
  out.patch(kDescriptionsAt, kHeaderSize).patch(kKeysAt, out.size());
  for (uint32_t number = 0; const Entry& entry : catalog.entries) {
    const Key key = TRY(key_of(catalog, entry));
    out.padded(key.stem, catalog.name_size).u32(number++).u16(key.type).u16(0);
  }
  catalog.table_offset = out.patch(kLocationsAt, out.size()).size();
  for (const Entry& entry : catalog.entries) write_location(out, entry);
  return out.take();
}

}  // namespace

Result<Bytes> write_aurora_head(Catalog& catalog, const Archive& base) {
  catalog.name_size = base.catalog().name_size;
  catalog.record_size = base.catalog().record_size;
  return catalog.format == ArchiveFormat::kRim ? write_rim_head(catalog, base) : write_v1_head(catalog, base);
}

}  // namespace erfscope
