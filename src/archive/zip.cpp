#include "archive/zip.h"

#include "text/encoding.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

constexpr uint32_t kEndSize = 22;
constexpr uint32_t kLocatorSize = 20;
constexpr uint32_t kCentralHeaderSize = 46;
constexpr uint32_t kLongestRecord = kCentralHeaderSize + (3 * UINT16_MAX);
constexpr uint32_t kDirectoryBlock = 4U << 20;
constexpr uint16_t kUnicodePathExtra = 0x7075;

struct Directory {
  uint64_t count = 0;
  uint64_t size = 0;
  uint64_t offset = 0;
};

Result<Directory> read_end64(const ByteSource& source, uint64_t offset) {
  const Bytes record = TRY(within(source.read(offset, 56), "ZIP64 end record"));
  if (!has_magic(record, zip::kEnd64)) return malformed_at(offset, "the ZIP64 end record is missing");
  return Directory{load<uint64_t>(record, 32), load<uint64_t>(record, 40), load<uint64_t>(record, 48)};
}

Result<Directory> find_directory(const ByteSource& source) {
  const uint64_t start = source.size() - std::min<uint64_t>(source.size(), kLocatorSize + kEndSize + UINT16_MAX);
  const Bytes tail = TRY(source.read(start, source.size() - start));
  const size_t end =
      tail.size() < kEndSize ? std::string_view::npos : as_text(tail).rfind(zip::kEnd, tail.size() - kEndSize);
  if (end == std::string_view::npos) {
    return malformed_at(source.size(), "the ZIP directory at its end is missing, so the file is probably cut short");
  }
  if (end >= kLocatorSize && has_magic(tail, zip::kEnd64Locator, end - kLocatorSize)) {
    return read_end64(source, load<uint64_t>(tail, end - kLocatorSize + 8));
  }
  if (load<uint16_t>(tail, end + 4) != 0) return fail(ErrorKind::kUnsupported, "a ZIP split into parts is unsupported");
  return Directory{load<uint16_t>(tail, end + 10), load<uint32_t>(tail, end + 12), load<uint32_t>(tail, end + 16)};
}

Status read_extras(Reader in, Entry& entry, std::string& name) {
  while (in.remaining() >= 4) {
    const uint16_t id = TRY(in.u16());
    Reader extra(TRY(in.bytes(std::min<uint64_t>(TRY(in.u16()), in.remaining()))));
    if (id == kUnicodePathExtra && extra.skip(5)) name = TRY(read_fixed_text(extra, extra.remaining()));
    for (uint64_t* field : {&entry.size, &entry.stored_size, &entry.offset}) {
      if (id == zip::kZip64Extra && *field == zip::kSeeZip64) *field = TRY(extra.u64());
    }
  }
  return {};
}

Compression compression_of(uint16_t flags, uint16_t method) {
  if ((flags & 1) != 0) return Compression::kZipEncrypted;
  if (method == 0) return Compression::kNone;
  return method == 8 ? Compression::kRawDeflate : Compression::kUnknown;
}

Status read_record(Reader& in, Catalog& catalog) {
  const ByteView record = TRY(in.bytes(kCentralHeaderSize));
  if (!has_magic(record, zip::kCentralHeader)) {
    return malformed_at(in.position() - kCentralHeaderSize, "a directory record should begin here");
  }
  Entry entry{.offset = load<uint32_t>(record, 42),
              .stored_size = load<uint32_t>(record, 20),
              .size = load<uint32_t>(record, 24),
              .check = load<uint32_t>(record, 16),
              .compression = compression_of(load<uint16_t>(record, 8), load<uint16_t>(record, 10))};
  const ByteView stored_name = TRY(in.bytes(load<uint16_t>(record, 28)));
  std::string name = decode(stored_name, is_utf8(as_text(stored_name)) ? kUtf8 : kDos);
  TRY(read_extras(Reader(TRY(in.bytes(load<uint16_t>(record, 30)))), entry, name));
  TRY(in.skip(load<uint16_t>(record, 32)));
  const bool is_folder = entry.size == 0 && (name.ends_with('/') || name.ends_with('\\'));
  if (!is_folder) catalog.add(entry, name);
  return {};
}

}  // namespace

Status read_zip(const ByteSource& source, Reader /*header*/, Catalog& catalog) {
  const Directory directory = TRY(find_directory(source));
  TRY(check_entry_count(directory.count));
  if (!fits(directory.offset, directory.size, source.size())) {
    return within(Status(past_the_end(directory.offset, directory.size, source.size())), "ZIP directory");
  }
  // The 16-bit count wraps in some large archives, so the directory's size decides.
  const uint64_t end = directory.offset + directory.size;
  catalog.entries.reserve(std::min(directory.count, directory.size / kCentralHeaderSize));
  for (uint64_t at = directory.offset; at < end;) {
    const Bytes block = TRY(source.read(at, std::min<uint64_t>(end - at, kDirectoryBlock)));
    Reader in(block, Endian::kLittle, at);
    while (in.remaining() > (in.end() == end ? 0 : kLongestRecord)) {
      TRY(within(read_record(in, catalog), "ZIP directory: entry ", catalog.entries.size()));
    }
    TRY(check_entry_count(catalog.entries.size()));
    TRY(check_fits_in_memory(catalog.names.size()));
    at = in.position();
  }
  return {};
}

Result<uint64_t> zip_data_offset(ByteView local_header, uint64_t offset) {
  if (!has_magic(local_header, zip::kLocalHeader)) return malformed_at(offset, "its local header is missing");
  return offset + zip::kLocalHeaderSize + load<uint16_t>(local_header, 26) + load<uint16_t>(local_header, 28);
}

}  // namespace erfscope
