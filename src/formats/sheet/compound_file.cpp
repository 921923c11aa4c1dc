#include "formats/sheet/compound_file.h"

#include "base/reader.h"
#include "base/writer.h"
#include "text/fixed_text.h"

namespace erfscope {
namespace {

constexpr uint32_t kCompoundHeaderSize = 512, kShiftAt = 30, kTableCountAt = 44, kDirectoryAt = 48, kSmallLimitAt = 56;
constexpr uint32_t kSmallTableAt = 60, kMoreTablesAt = 68, kTablesAt = 76;
constexpr uint32_t kDirectoryEntrySize = 128, kStartAt = 116, kStreamSizeAt = 120, kSmallSector = 64;
constexpr uint32_t kLastSector = 0xFFFFFFFA;

struct Sectors {
  ByteView bytes;
  uint32_t size = 0;
  Bytes next;  // for each, the number of the one that follows it

  // The last of a file may be cut short.
  Result<ByteView> at(uint32_t sector) const {
    const uint64_t start = uint64_t{sector} * size;
    if (start >= bytes.size()) return fail(ErrorKind::kMalformed, "sector ", sector, " lies past the end of the file");
    return bytes.subspan(static_cast<size_t>(start))
        .first(std::min<size_t>(size, bytes.size() - static_cast<size_t>(start)));
  }

  Result<Bytes> chain(uint32_t sector) const {
    Writer out;
    while (sector < kLastSector) {
      if (out.bytes(TRY(at(sector))).size() > bytes.size())
        return fail(ErrorKind::kMalformed, "its sectors run in a circle");
      sector = TRY(Reader(next).at(uint64_t{sector} * 4).u32());
    }
    return out.take();
  }
};

// The header lists the first sectors of the table, and a chain of sectors the others.
Status read_sector_table(ByteView header, Sectors& sectors) {
  const auto count = load<uint32_t>(header, kTableCountAt);
  if (count > sectors.bytes.size() / sectors.size)
    return malformed_at(kTableCountAt, "it declares more sectors than it has");
  Reader list(header.subspan(kTablesAt));
  auto more = load<uint32_t>(header, kMoreTablesAt);
  Writer table;
  for (uint32_t index = 0; index < count; ++index) {
    if (list.remaining() == 0) {
      const ByteView sector = TRY(Reader(TRY(sectors.at(more))).bytes(sectors.size));
      list = Reader(sector.first(sectors.size - 4));
      more = load<uint32_t>(sector.last(4));
    }
    table.bytes(TRY(sectors.at(TRY(list.u32()))));
  }
  sectors.next = table.take();
  return {};
}

}  // namespace

Result<Bytes> read_compound_stream(ByteView file, std::string_view name) {
  const ByteView header = TRY(within(Reader(file).bytes(kCompoundHeaderSize), "header"));
  const auto shift = load<uint16_t>(header, kShiftAt);
  if (shift != 9 && shift != 12) return malformed_at(kShiftAt, "its sectors have no usual size");
  Sectors sectors{file.subspan(std::min<size_t>(file.size(), 1U << shift)), 1U << shift};
  TRY(read_sector_table(header, sectors));
  const Bytes directory = TRY(sectors.chain(load<uint32_t>(header, kDirectoryAt)));
  for (size_t entry = 0; entry + kDirectoryEntrySize <= directory.size(); entry += kDirectoryEntrySize) {
    Reader in = Reader(directory).at(entry);
    std::string own_name;
    append_fixed_utf16(TRY(in.bytes(kFixedUtf16Bytes)).first<kFixedUtf16Bytes>(), own_name);
    if (!equals_ignoring_case(own_name, name)) continue;
    const auto start = load<uint32_t>(directory, entry + kStartAt);
    const auto size = load<uint32_t>(directory, entry + kStreamSizeAt);
    // Small streams lie in the stream of the first entry.
    const bool is_small = size < load<uint32_t>(header, kSmallLimitAt);
    const Bytes holder = is_small ? TRY(sectors.chain(load<uint32_t>(directory, kStartAt))) : Bytes();
    if (is_small) sectors = {holder, kSmallSector, TRY(sectors.chain(load<uint32_t>(header, kSmallTableAt)))};
    const Bytes stream = TRY(sectors.chain(start));
    return to_bytes(TRY(Reader(stream).bytes(size)));
  }
  return fail(ErrorKind::kNotFound, "it holds no ", name);
}

}  // namespace erfscope
