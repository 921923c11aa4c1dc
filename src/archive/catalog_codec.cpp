#include "archive/catalog_codec.h"

#include "base/writer.h"
#include "codec/hashes.h"

namespace erfscope {
namespace {

void write_counted(Writer& out, ByteView bytes) { out.u32(static_cast<uint32_t>(bytes.size())).bytes(bytes); }

Result<ByteView> read_counted(Reader& in) { return in.bytes(TRY(in.u32())); }

// An entry is nine numbers of seven bits a byte. One that usually follows from others is stored as the bits in
// which it differs from that, and so is usually 0.
constexpr size_t kNumbersOfEntry = 9;
constexpr size_t kLongestNumber = 10;
constexpr size_t kUsualEntry = 12;
constexpr size_t kUsualHeader = 256;

void write_packed_entries(Writer& out, std::span<const Entry> entries) {
  std::array<uint8_t, 4096> piece{};
  uint8_t* end = piece.data();
  const auto put = [&](uint64_t number) {
    for (; number >= 0x80; number >>= 7) *end++ = static_cast<uint8_t>(number | 0x80);
    *end++ = static_cast<uint8_t>(number);
  };
  const auto flush = [&] { out.bytes({piece.data(), std::exchange(end, piece.data())}); };
  out.u32(static_cast<uint32_t>(entries.size()));
  const Entry none;
  const Entry* last = &none;
  for (const Entry& entry : entries) {
    if (piece.data() + piece.size() - end < std::ptrdiff_t{kNumbersOfEntry * kLongestNumber}) flush();
    put(entry.offset ^ (last->offset + last->stored_size));
    put(entry.stored_size);
    put(entry.size ^ entry.stored_size);
    put(entry.name_hash);
    put(entry.check);
    put(entry.name_start ^ (last->name_start + last->name_size));
    put(entry.name_size);
    put((std::to_underlying(entry.compression) << 4) | std::to_underlying(entry.naming));
    put(entry.type);
    last = &entry;
  }
  flush();
}

Result<std::vector<Entry>> read_packed_entries(Reader& in) {
  const uint32_t count = TRY(in.u32());
  TRY(in.expect(count, kNumbersOfEntry, "entries"));
  const ByteView bytes = TRY(in.bytes(in.remaining()));
  size_t at = 0;
  const auto take = [&] {
    uint64_t number = 0;
    for (int shift = 0; at < bytes.size() && shift < 64; shift += 7) {
      number |= uint64_t{bytes[at] & 0x7FU} << shift;
      if (bytes[at++] < 0x80) break;
    }
    return number;
  };
  std::vector<Entry> entries(count);
  const Entry none;
  const Entry* last = &none;
  for (Entry& entry : entries) {
    entry.offset = take() ^ (last->offset + last->stored_size);
    entry.stored_size = take();
    entry.size = take() ^ entry.stored_size;
    entry.name_hash = take();
    entry.check = static_cast<uint32_t>(take());
    entry.name_start = static_cast<uint32_t>(take()) ^ (last->name_start + last->name_size);
    entry.name_size = static_cast<uint16_t>(take());
    const uint64_t ways = take();
    entry.compression = static_cast<Compression>(ways >> 4);
    entry.naming = static_cast<Naming>(ways & 15);
    entry.type = static_cast<FileTypeId>(take());
    last = &entry;
  }
  return entries;
}

}  // namespace

Bytes encode_catalog(const Catalog& catalog) {
  if (!catalog.diagnostics.all().empty()) return {};
  Writer out;
  out.reserve(catalog.names.size() + (catalog.entries.size() * kUsualEntry) + kUsualHeader);
  out.u8(std::to_underlying(catalog.format)).u8(std::to_underlying(catalog.compression));
  out.u8(std::to_underlying(catalog.encryption)).bytes(catalog.digest).u64(catalog.table_offset);
  for (const uint32_t number :
       {catalog.record_size, catalog.name_size, catalog.year, catalog.day, catalog.flags, catalog.module_id})
    out.u32(number);
  write_counted(out, as_bytes(catalog.names));
  out.u32(static_cast<uint32_t>(catalog.facts.all().size()));
  for (const Fact& fact : catalog.facts.all()) {
    write_counted(out, as_bytes(fact.label));
    write_counted(out, as_bytes(fact.text));
    out.u64(fact.count.value_or(UINT64_MAX));
  }
  write_packed_entries(out, catalog.entries);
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
  for (uint32_t facts = TRY(in.u32()); facts > 0; --facts) {
    const std::string_view label = as_text(TRY(read_counted(in)));
    const std::string_view text = as_text(TRY(read_counted(in)));
    const uint64_t count = TRY(in.u64());
    count == UINT64_MAX ? catalog.facts.add(label, std::string(text)) : catalog.facts.add_count(label, count);
  }
  catalog.entries = TRY(read_packed_entries(in));
  return catalog;
}

}  // namespace erfscope
