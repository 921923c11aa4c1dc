#include "archive/catalog_codec.h"

#include "base/writer.h"
#include "codec/hashes.h"

namespace erfscope {
namespace {

void write_counted(Writer& out, ByteView bytes) { out.u32(static_cast<uint32_t>(bytes.size())).bytes(bytes); }

Result<ByteView> read_counted(Reader& in) { return in.bytes(TRY(in.u32())); }

}  // namespace

Bytes encode_catalog(const Catalog& catalog) {
  if (!catalog.diagnostics.all().empty()) return {};
  Writer out;
  out.u8(std::to_underlying(catalog.format)).u8(std::to_underlying(catalog.compression));
  out.u8(std::to_underlying(catalog.encryption)).bytes(catalog.digest).u64(catalog.table_offset);
  for (const uint32_t number :
       {catalog.record_size, catalog.name_size, catalog.year, catalog.day, catalog.flags, catalog.module_id})
    out.u32(number);
  write_counted(out, as_bytes(catalog.names));
  write_counted(out,
                {reinterpret_cast<const uint8_t*>(catalog.entries.data()), catalog.entries.size() * sizeof(Entry)});
  for (const Fact& fact : catalog.facts.all()) {
    write_counted(out, as_bytes(fact.label));
    write_counted(out, as_bytes(fact.text));
    out.u64(fact.count.value_or(UINT64_MAX));
  }
  return out.u32(crc32(out.view())).take();
}

Result<Catalog> decode_catalog(ByteView bytes) {
  const ByteView body = bytes.first(std::max<size_t>(bytes.size(), 4) - 4);
  if (body.empty() || crc32(body) != load<uint32_t>(bytes, body.size()))
    return fail(ErrorKind::kMalformed, "the stored index is damaged");
  Reader in(body);
  Catalog catalog;
  catalog.format = static_cast<ArchiveFormat>(TRY(in.u8()));
  catalog.compression = static_cast<Compression>(TRY(in.u8()));
  catalog.encryption = static_cast<Encryption>(TRY(in.u8()));
  std::ranges::copy(TRY(in.bytes(catalog.digest.size())), catalog.digest.begin());
  catalog.table_offset = TRY(in.u64());
  for (uint32_t* number :
       {&catalog.record_size, &catalog.name_size, &catalog.year, &catalog.day, &catalog.flags, &catalog.module_id})
    *number = TRY(in.u32());
  catalog.names = as_text(TRY(read_counted(in)));
  const ByteView entries = TRY(read_counted(in));
  catalog.entries.resize(entries.size() / sizeof(Entry));
  std::copy_n(entries.data(), catalog.entries.size() * sizeof(Entry),
              reinterpret_cast<uint8_t*>(catalog.entries.data()));
  while (in.remaining() > 0) {
    const std::string_view label = as_text(TRY(read_counted(in)));
    const std::string_view text = as_text(TRY(read_counted(in)));
    const uint64_t count = TRY(in.u64());
    count == UINT64_MAX ? catalog.facts.add(label, std::string(text)) : catalog.facts.add_count(label, count);
  }
  return catalog;
}

}  // namespace erfscope
