#include "archive/solid/refusals.h"

#include "archive/solid/solid_archive.h"
#include "base/reader.h"

namespace erfscope {
namespace {

Failure split_archive() {
  return fail(
      ErrorKind::kUnsupported,
      "it is one part of a split archive, which is unsupported. Unpack the parts with 7-Zip, and open the folder");
}

// Seven bits a byte, the lowest first.
Result<uint64_t> read_rar_number(Reader& in) {
  uint64_t number = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const uint8_t byte = TRY(in.u8());
    number |= uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) break;
  }
  return number;
}

// Each block is a checksum, a size, a type, flags and the sizes of its extras and its data. The first file tells
// whether a password is used.
Status check_rar5(const ByteSource& source) {
  constexpr uint64_t kMain = 1, kFile = 2, kEncryptedHeaders = 4, kEncryptionExtra = 1, kLongestHeader = 64U << 10;
  constexpr int kBlocksLookedAt = 64;
  const Failure encrypted =
      fail(ErrorKind::kUnsupported, "it is encrypted. Unpack it with 7-Zip or WinRAR, and open the folder");
  uint64_t offset = kRarMagic.size() + 2;
  for (int count = 0; count < kBlocksLookedAt && offset < source.size(); ++count) {
    const Bytes block = TRY(source.read_up_to(offset, kLongestHeader));
    Reader in(block);
    TRY(in.skip(4));
    const uint64_t size = TRY(read_rar_number(in));
    Reader header(TRY(in.bytes(size)));
    const uint64_t type = TRY(read_rar_number(header));
    const uint64_t flags = TRY(read_rar_number(header));
    const uint64_t extras_size = (flags & 1) != 0 ? TRY(read_rar_number(header)) : 0;
    const uint64_t data_size = (flags & 2) != 0 ? TRY(read_rar_number(header)) : 0;
    if (type == kEncryptedHeaders) return encrypted;
    if (type == kMain && (TRY(read_rar_number(header)) & 1) != 0) return split_archive();
    TRY(header.skip(header.remaining() - std::min<uint64_t>(extras_size, header.remaining())));
    while (type == kFile && header.remaining() > 0) {
      Reader extra(TRY(header.bytes(TRY(read_rar_number(header)))));
      if (TRY(read_rar_number(extra)) == kEncryptionExtra) return encrypted;
    }
    if (type == kFile && data_size > 0) break;
    offset += in.position() + std::min(data_size, source.size());
  }
  return {};
}

}  // namespace

Status check_whole_and_plain(const ByteSource& source, ByteView start) {
  constexpr size_t kSevenZipHeader = 32, kRar4Flags = 10;
  if (start.size() < kSevenZipHeader && has_magic(start, kSevenZipMagic))
    return malformed_at(start.size(), "it is cut short inside its header");
  if (has_magic(start, kSevenZipMagic)) {
    if (fits(load<uint64_t>(start, 12), load<uint64_t>(start, 20), source.size() - kSevenZipHeader)) return {};
    return malformed_at(source.size(),
                        "its list of files lies past its end, so it is cut short, or is the first part of a split "
                        "archive, which is unsupported");
  }
  if (has_magic(start, "\x01", kRarMagic.size())) return check_rar5(source);
  return start.size() > kRar4Flags && (start[kRar4Flags] & 1) != 0 ? split_archive() : Status();
}

}  // namespace erfscope
