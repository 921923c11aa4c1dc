#include "archive/erf/erf.h"

#include "archive/resource_types.h"
#include "base/limits.h"
#include "text/encoding.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

// Flags, module id and password digest.
Status read_protection(Reader& header, Catalog& catalog) {
  catalog.flags = TRY(header.u32());
  catalog.module_id = TRY(header.u32());
  std::ranges::copy(TRY(header.bytes(16)), catalog.digest.begin());
  catalog.compression = erf_compression(catalog.flags);
  const uint32_t scheme = (catalog.flags & kErfEncryptionMask) >> kErfEncryptionShift;
  static constexpr auto kSchemes =
      std::to_array<std::string_view>({"none", "XOR", "Blowfish", "Blowfish (Dragon Age II)"});
  if (scheme >= kSchemes.size()) return fail(ErrorKind::kUnsupported, "encryption scheme ", scheme, " is unsupported");
  catalog.encryption = static_cast<Encryption>(scheme);
  catalog.facts.add("compression", std::string(name_of(catalog.compression)));
  catalog.facts.add("encryption", std::string(kSchemes[scheme]));
  catalog.facts.add("module id", cat(catalog.module_id));
  return {};
}

// Offset, stored size and original size.
Status read_place(Reader& in, const Catalog& catalog, Entry& entry) {
  entry.offset = TRY(in.u32());
  entry.stored_size = TRY(in.u32());
  entry.size = TRY(in.u32());
  entry.compression = catalog.compression;
  return {};
}

Status read_entries(const ByteSource& source, uint32_t count, Catalog& catalog,
                    const std::function<Result<std::string>(Reader&, Entry&)>& read_name) {
  return read_table(source, catalog.table_offset, count, catalog.record_size, [&](Reader& in) -> Status {
    Entry entry;
    const std::string name = TRY(read_name(in, entry));
    TRY(read_place(in, catalog, entry));
    catalog.entries.reserve(count);
    catalog.add(entry, name);
    return {};
  });
}

// A name, then offset, stored size and, in V2.2, original size. These are nearly all of an install's entries, so each
// is filled in place.
Status read_v2_entries(const ByteSource& source, uint32_t count, Catalog& catalog) {
  constexpr size_t kUsualName = 20;
  const uint32_t record_size = catalog.record_size;
  uint32_t index = 0;
  return read_table_blocks(source, catalog.table_offset, count, record_size, [&](ByteView records, uint64_t) {
    catalog.entries.resize(count);
    catalog.names.reserve(count * kUsualName);
    for (; !records.empty(); records = records.subspan(record_size)) {
      Entry& entry = catalog.entries[index];
      entry.offset = load<uint32_t>(records, kFixedUtf16Bytes);
      entry.stored_size = load<uint32_t>(records, kFixedUtf16Bytes + 4);
      entry.size = load<uint32_t>(records, record_size - 4);
      entry.compression = catalog.compression;
      const size_t name_start = catalog.names.size();
      append_fixed_utf16(records.first<kFixedUtf16Bytes>(), catalog.names);
      catalog.name_entry(index++, name_start);
    }
    return Status();
  });
}

}  // namespace

Compression erf_compression(uint32_t flags) {
  switch (flags >> kErfCompressionShift) {
    case 0: return Compression::kNone;
    case 1: return Compression::kBioWareDeflate;
    case 2: return Compression::kLzma;
    case 3: return Compression::kLzx;
    case 7: return Compression::kRawDeflate;
    default: return Compression::kUnknown;
  }
}

std::string hashed_name(uint64_t hash, std::string_view extension) {
  return cat(hex_digits(hash, 16), extension.empty() ? "" : ".", extension);
}

Status read_erf_v2(const ByteSource& source, Reader header, Catalog& catalog) {
  const bool is_v22 = catalog.format == ArchiveFormat::kErf22;
  catalog.table_offset = is_v22 ? 56 : 32;
  catalog.record_size = is_v22 ? 76 : 72;
  TRY(within(header.at(0).skip(catalog.table_offset), "header"));
  header = header.at(16);
  const uint32_t count = TRY(header.u32());
  catalog.year = TRY(header.u32());
  catalog.day = TRY(header.u32());
  catalog.add_build_date();
  TRY(header.skip(4));
  if (is_v22) TRY(read_protection(header, catalog));
  return read_v2_entries(source, count, catalog);
}

Status read_erf_v21(const ByteSource& source, Reader header, Catalog& catalog) {
  catalog.table_offset = 32;
  catalog.record_size = 44;
  TRY(within(header.at(0).skip(catalog.table_offset), "header"));
  const uint32_t count = TRY(header.at(16).u32());
  catalog.year = TRY(header.at(24).u16());
  catalog.day = TRY(header.at(26).u16());
  catalog.add_build_date();
  catalog.compression = Compression::kZlib;
  catalog.facts.add("compression", std::string(name_of(catalog.compression)));
  return read_entries(source, count, catalog, [](Reader& in, Entry&) { return read_fixed_text(in, kErfNameLength); });
}

Status read_erf_v3(const ByteSource& source, Reader header, Catalog& catalog) {
  TRY(within(header.at(0).skip(48), "header"));
  header = header.at(16);
  const uint32_t names_size = TRY(header.u32());
  const uint32_t count = TRY(header.u32());
  TRY(read_protection(header, catalog));
  const Bytes names = TRY(within(source.read(48, names_size), "name block"));
  catalog.table_offset = 48 + uint64_t{names_size};
  catalog.record_size = 28;
  return read_entries(source, count, catalog, [&](Reader& in, Entry& entry) -> Result<std::string> {
    const uint32_t start = TRY(in.u32());
    entry.name_hash = TRY(in.u64());
    entry.check = TRY(in.u32());
    // Entries can share a name's bytes, but not so that the names outgrow the file.
    if (start < names.size() && catalog.names.size() < source.size()) {
      const std::string_view name = until_nul(as_text(names).substr(start, limits::kV3NameBytes));
      if (name.size() == limits::kV3NameBytes) {
        catalog.diagnostics.add(
            {Severity::kWarning, cat("entry ", catalog.entries.size(), ": its name is cut at the limit of ",
                                     grouped(limits::kV3NameBytes), " bytes")});
      }
      return decode(as_bytes(name), kWestern);
    }
    if (start != kErfNoName) {
      catalog.diagnostics.add(
          {.severity = Severity::kWarning,
           .message = cat("entry ", catalog.entries.size(), ": its name lies outside the name block"),
           .offset = in.position() - 16});
    }
    entry.naming = Naming::kHashed;
    return hashed_name(entry.name_hash, extension_of_hash(entry.check));
  });
}

}  // namespace erfscope
