#include "archive/zip/zip.h"

#include "base/writer.h"
#include "codec/hashes.h"
#include "text/encoding.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

constexpr uint32_t kEndSize = 22;
constexpr uint32_t kEnd64Size = 56;
constexpr uint32_t kLocatorSize = 20;
constexpr uint32_t kCentralHeaderSize = 46;
constexpr uint32_t kLongestRecord = kCentralHeaderSize + (3 * UINT16_MAX);
constexpr uint32_t kDirectoryBlock = 4U << 20;
constexpr uint16_t kUnicodePathExtra = 0x7075;

using zip::Directory;

Result<Directory> read_end64(const ByteSource& source, uint64_t offset) {
  const Bytes record = TRY(within(source.read(offset, kEnd64Size), "ZIP64 end record"));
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
  Directory directory{load<uint16_t>(tail, end + 10), load<uint32_t>(tail, end + 12), load<uint32_t>(tail, end + 16)};
  uint64_t directory_end = start + end;
  if (end >= kLocatorSize && has_magic(tail, zip::kEnd64Locator, end - kLocatorSize)) {
    const bool adjoins =
        end >= kLocatorSize + kEnd64Size && has_magic(tail, zip::kEnd64, end - kLocatorSize - kEnd64Size);
    directory_end = adjoins ? directory_end - kLocatorSize - kEnd64Size : load<uint64_t>(tail, end - kLocatorSize + 8);
    directory = TRY(read_end64(source, directory_end));
  } else if (load<uint16_t>(tail, end + 4) != 0) {
    return fail(ErrorKind::kUnsupported, "a ZIP split into parts is unsupported");
  }
  // What has been put before an archive, such as a program that unpacks it, has moved all of its offsets.
  const bool ends_early =
      fits(directory.offset, directory.size, directory_end) && directory.offset + directory.size < directory_end;
  if (ends_early && has_magic(TRY(source.read_up_to(directory_end - directory.size, 4)), zip::kCentralHeader)) {
    directory.prefix = directory_end - directory.size - directory.offset;
    directory.offset += directory.prefix;
  }
  directory.comment = to_bytes(as_text(tail).substr(end + kEndSize, load<uint16_t>(tail, end + 20)));
  return directory;
}

Status read_extras(Reader in, zip::Record& record) {
  Writer others;
  while (in.remaining() >= 4) {
    const uint16_t id = TRY(in.u16());
    const ByteView content = TRY(in.bytes(std::min<uint64_t>(TRY(in.u16()), in.remaining())));
    Reader extra(content);
    if (id != zip::kZip64Extra) others.u16(id).u16(static_cast<uint16_t>(content.size())).bytes(content);
    // A program that knows nothing of this field may have renamed the entry since.
    if (id == kUnicodePathExtra && extra.u8() == 1 && extra.u32() == crc32(record.name))
      record.text_name = TRY(read_fixed_text(extra, extra.remaining(), kUtf8));
    for (uint64_t* field : {&record.size, &record.stored_size, &record.offset}) {
      if (id == zip::kZip64Extra && *field == zip::kSeeZip64) *field = TRY(extra.u64());
    }
  }
  record.extras = others.take();
  return {};
}

Compression compression_of(uint16_t flags, uint16_t method) {
  if ((flags & 1) != 0) return Compression::kZipEncrypted;
  if (method == zip::kStored) return Compression::kNone;
  return method == zip::kDeflated ? Compression::kRawDeflate : Compression::kUnknown;
}

// ZIP's own code page is that of DOS. Unix and macOS write their names as they have them, which is UTF-8.
CodePage code_page_of(const zip::Record& record) {
  constexpr uint8_t kUnix = 3, kMacOs = 19;
  const auto system = static_cast<uint8_t>(record.version_made_by >> 8);
  return (record.flags & zip::kUtf8Names) != 0 || system == kUnix || system == kMacOs ? kUtf8 : kDos;
}

Result<zip::Record> read_record(Reader& in) {
  const ByteView fixed = TRY(in.bytes(kCentralHeaderSize));
  if (!has_magic(fixed, zip::kCentralHeader))
    return malformed_at(in.position() - kCentralHeaderSize, "a directory record should begin here");
  const auto u16 = [&](size_t at) { return load<uint16_t>(fixed, at); };
  const auto u32 = [&](size_t at) { return load<uint32_t>(fixed, at); };
  zip::Record record{u16(4),  u16(6),  u16(8),  u16(10), u16(12), u16(14),
                     u32(16), u32(20), u32(24), u16(36), u32(38), u32(42)};
  record.name = to_bytes(TRY(in.bytes(u16(28))));
  record.text_name = decode(record.name, code_page_of(record));
  TRY(read_extras(Reader(TRY(in.bytes(u16(30)))), record));
  record.comment = to_bytes(TRY(in.bytes(u16(32))));
  return record;
}

}  // namespace

Result<Directory> zip::read_directory(const ByteSource& source, const std::function<Status(const Record&)>& visit) {
  Directory directory = TRY(find_directory(source));
  TRY(check_entry_count(directory.count));
  if (!fits(directory.offset, directory.size, source.size()))
    return Failure(past_the_end(directory.offset, directory.size, source.size()).error().within("ZIP directory"));
  // The 16-bit count wraps in some large archives, so the directory's size decides.
  const uint64_t end = directory.offset + directory.size;
  for (uint64_t at = directory.offset, number = 0; at < end;) {
    const Bytes block = TRY(source.read(at, std::min<uint64_t>(end - at, kDirectoryBlock)));
    Reader in(block, Endian::kLittle, at);
    for (; in.remaining() > (in.end() == end ? 0 : kLongestRecord); ++number) {
      Record record = TRY(within(read_record(in), "ZIP directory: entry ", number));
      record.offset += directory.prefix;
      TRY(visit(record));
    }
    at = in.position();
  }
  return directory;
}

bool zip::has_directory(const ByteSource& source) {
  const Result<Directory> directory = find_directory(source);
  return directory && has_magic(source.read_up_to(directory->offset, 4).value_or(Bytes()), kCentralHeader);
}

Result<uint64_t> zip::data_offset(ByteView local_header, uint64_t offset) {
  if (!has_magic(local_header, kLocalHeader)) return malformed_at(offset, "its local header is missing");
  return offset + kLocalHeaderSize + load<uint16_t>(local_header, 26) + load<uint16_t>(local_header, 28);
}

Status read_zip(const ByteSource& source, Reader /*header*/, Catalog& catalog) {
  TRY(zip::read_directory(source, [&](const zip::Record& record) -> Status {
    if (!record.is_entry()) return {};
    catalog.add({.offset = record.offset,
                 .stored_size = record.stored_size,
                 .size = record.size,
                 .check = record.crc,
                 .compression = compression_of(record.flags, record.method)},
                record.text_name);
    TRY(check_entry_count(catalog.entries.size()));
    return check_fits_in_memory(catalog.names.size());
  }));
  return {};
}

}  // namespace erfscope
