#include "builders/solid_builder.h"

#include "base/writer.h"
#include "codec/hashes.h"
#include "text/encoding.h"

namespace erfscope::archive {
namespace {

// The longest form of 7z's numbers serves for all.
Writer& long_number(Writer& out, uint64_t number) { return out.u8(0xFF).u64(number); }

Bytes plain_lzma2(ByteView content) {
  constexpr size_t kChunk = 1 << 16;
  Writer out(Endian::kBig);
  for (size_t at = 0; at < content.size(); at += kChunk) {
    const ByteView chunk = content.subspan(at, std::min(kChunk, content.size() - at));
    out.u8(at == 0 ? 1 : 2).u16(static_cast<uint16_t>(chunk.size() - 1)).bytes(chunk);
  }
  return out.u8(0).take();
}

Writer& rar_number(Writer& out, uint64_t number) {
  for (; number >= 0x80; number >>= 7) out.u8(static_cast<uint8_t>(number | 0x80));
  return out.u8(static_cast<uint8_t>(number));
}

void add_rar5_block(Writer& out, const Writer& header) {
  Writer sized;
  rar_number(sized, header.size()).bytes(header.view());
  out.u32(crc32(sized.view())).bytes(sized.view());
}

void add_rar4_block(Writer& out, uint8_t type, uint16_t flags, const Writer& rest) {
  Writer header;
  header.u8(type).u16(flags).u16(static_cast<uint16_t>(7 + rest.size())).bytes(rest.view());
  out.u16(static_cast<uint16_t>(crc32(header.view()))).bytes(header.view());
}

}  // namespace

Bytes seven_zip(const Files& files, ByteView method) {
  Writer content;
  Writer names;
  for (const NamedFile& file : files) {
    content.bytes(file.bytes);
    names.bytes(encode_utf16(file.name)).u16(0);
  }
  const Bytes packed = plain_lzma2(content.view());
  Writer header;
  long_number(header.u8(1).u8(4).u8(6).u8(0).u8(1).u8(9), packed.size()).u8(0);
  header.u8(7).u8(11).u8(1).u8(0).u8(1).u8(static_cast<uint8_t>(0x20 | method.size())).bytes(method).u8(1).u8(0);
  long_number(header.u8(12), content.size()).u8(0);
  long_number(header.u8(8).u8(13), files.size()).u8(9);
  for (const NamedFile& file : std::span(files).first(files.size() - 1)) long_number(header, file.bytes.size());
  header.u8(10).u8(1);
  for (const NamedFile& file : files) header.u32(crc32(file.bytes));
  long_number(header.u8(0).u8(0).u8(5), files.size());
  long_number(header.u8(17), names.size() + 1).u8(0).bytes(names.view()).u8(0).u8(0);

  Writer start;
  start.u64(packed.size()).u64(header.size()).u32(crc32(header.view()));
  Writer out;
  out.text("7z\xBC\xAF\x27\x1C").u8(0).u8(4).u32(crc32(start.view())).bytes(start.view());
  return out.bytes(packed).bytes(header.view()).take();
}

Bytes rar4(const Files& files, Rar kind) {
  Writer out;
  out.text("Rar!\x1A\x07").u8(0);
  add_rar4_block(out, 0x73, kind == Rar::kSplit ? 1 : 0, Writer().fill(6));
  for (const NamedFile& file : files) {
    const auto size = static_cast<uint32_t>(file.bytes.size());
    Writer rest;
    rest.u32(size).u32(size).u8(2).u32(crc32(file.bytes)).u32(0).u8(29).u8(0x30);
    rest.u16(static_cast<uint16_t>(file.name.size())).u32(0x20).text(file.name);
    add_rar4_block(out, 0x74, kind == Rar::kEncrypted ? 0x8004 : 0x8000, rest);
    out.bytes(file.bytes);
  }
  add_rar4_block(out, 0x7B, 0x4000, {});
  return out.take();
}

Bytes rar5(const Files& files, Rar kind) {
  Writer out;
  out.text("Rar!\x1A\x07\x01").u8(0);
  add_rar5_block(out, Writer().u8(1).u8(0).u8(kind == Rar::kSplit ? 1 : 0));
  for (const NamedFile& file : files) {
    Writer header;
    header.u8(2).u8(kind == Rar::kEncrypted ? 3 : 2);
    if (kind == Rar::kEncrypted) header.u8(2);
    rar_number(rar_number(header, file.bytes.size()).u8(4), file.bytes.size());
    rar_number(header.u8(0x20).u32(crc32(file.bytes)).u8(0).u8(0), file.name.size()).text(file.name);
    if (kind == Rar::kEncrypted) header.u8(1).u8(1);
    add_rar5_block(out, header);
    out.bytes(file.bytes);
  }
  add_rar5_block(out, Writer().u8(5).u8(0).u8(0));
  return out.take();
}

}  // namespace erfscope::archive
