#include "builders/archive_builder.h"

#include <openssl/blowfish.h>

#include <numeric>

#include "base/writer.h"
#include "codec/deflate.h"
#include "codec/hashes.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope::archive {
namespace {

uint32_t size_of(const auto& items) { return static_cast<uint32_t>(items.size()); }

uint16_t type_of(std::string_view name) {
  const std::string extension = extension_of(name);
  if (extension == "txt") return 10;
  if (extension == "uti") return 2025;
  return extension == "erf" ? 9997 : 60000;
}

Bytes key_of(const Protection& protection) {
  if (protection.encryption == 3) return to_bytes(protection.password);
  return Writer().u64(parse_unsigned(protection.password).value_or(0)).fill(protection.encryption == 1 ? 1 : 0).take();
}

Bytes stored_form(const Bytes& content, const Protection& protection) {
  Writer out;
  if (protection.compression == 1) out.u8(0xF9);
  out.bytes(protection.compression == 1 || protection.compression == 7 ? compress(content, Framing::kRaw) : content);
  const Bytes key = key_of(protection);
  if (protection.encryption >= 2) return openssl_blowfish(key, out.align(8).view(), true);
  Bytes bytes = out.take();
  for (size_t i = 0; i < bytes.size() && protection.encryption == 1; ++i) bytes[i] ^= key[i % 9];
  return bytes;
}

void write_protection(Writer& out, const Protection& protection) {
  Bytes every_byte(256);
  std::iota(every_byte.begin(), every_byte.end(), 0);
  const Bytes digested = protection.encryption == 3 ? openssl_blowfish(key_of(protection), every_byte, true)
                                                    : to_bytes(protection.password);
  out.u32((protection.compression << 29) | (protection.encryption << 4)).u32(123).bytes(md5(digested));
}

// Writes each record's start with `begin`, then its offset and sizes, and at last the data.
template <typename Begin, typename Store>
Bytes finish(Writer& out, const Files& files, uint32_t record_size, bool has_original_size, Begin begin, Store store) {
  const uint32_t data_start = out.size() + (size_of(files) * record_size);
  Writer data;
  for (const NamedFile& file : files) {
    const Bytes& stored = store(file.bytes);
    begin(file);
    out.u32(data_start + data.size()).u32(size_of(stored));
    if (has_original_size) out.u32(size_of(file.bytes));
    data.bytes(stored);
  }
  return out.bytes(data.view()).take();
}

Writer v2_header(std::string_view magic, const Files& files) {
  Writer out;
  out.bytes(encode_utf16(magic)).u32(size_of(files)).u32(110).u32(41).u32(0xFFFFFFFF);
  return out;
}

}  // namespace

Bytes openssl_blowfish(ByteView key, ByteView blocks, bool encrypt) {
  BF_KEY schedule;
  BF_set_key(&schedule, static_cast<int>(key.size()), key.data());
  Bytes out(blocks.size());
  for (size_t at = 0; at < blocks.size(); at += 8)
    BF_ecb_encrypt(&blocks[at], &out[at], &schedule, encrypt ? BF_ENCRYPT : BF_DECRYPT);
  return out;
}

Bytes erf_v1(std::string_view tag_and_version, const Files& files) {
  const uint32_t name_size = tag_and_version.ends_with("1.1") ? 32 : 16;
  Writer out;
  out.text(tag_and_version)
      .u32(0)
      .u32(0)
      .u32(size_of(files))
      .u32(160)
      .u32(160)
      .u32(160 + (size_of(files) * (name_size + 8)));
  out.u32(103).u32(0).align(160);
  for (const NamedFile& file : files)
    out.padded(as_bytes(stem_of(file.name)), name_size).u32(0).u16(type_of(file.name)).u16(0);
  return finish(out, files, 8, false, [](const NamedFile&) {}, std::identity());
}

Bytes rim(const Files& files) {
  Writer out;
  out.text("RIM V1.0").u32(0).u32(size_of(files)).u32(120).align(120);
  const auto begin = [&](const NamedFile& file) {
    out.padded(as_bytes(stem_of(file.name)), 16).u16(type_of(file.name)).fill(6);
  };
  return finish(out, files, 32, false, begin, std::identity());
}

Bytes erf_v20(const Files& files) {
  Writer out = v2_header("ERF V2.0", files);
  return finish(
      out, files, 72, false, [&](const NamedFile& file) { out.padded(encode_utf16(file.name), 64); }, std::identity());
}

Bytes erf_v21(const Files& files) {
  Writer out;
  out.text("ERF V2.1").fill(8).u32(size_of(files)).u32(0).u16(109).u16(306).u32(0xFFFF);
  const auto begin = [&](const NamedFile& file) { out.padded(as_bytes(file.name), 32); };
  return finish(out, files, 44, true, begin, [](const Bytes& bytes) { return compress(bytes, Framing::kZlib); });
}

Bytes erf_v22(const Files& files, const Protection& protection) {
  Writer out = v2_header("ERF V2.2", files);
  write_protection(out, protection);
  const auto begin = [&](const NamedFile& file) { out.padded(encode_utf16(file.name), 64); };
  return finish(out, files, 76, true, begin, [&](const Bytes& bytes) { return stored_form(bytes, protection); });
}

Bytes erf_v30(const Files& files, const Protection& protection) {
  Writer names;
  for (const NamedFile& file : files) {
    if (!file.name.starts_with('#')) names.text(file.name).u8(0);
  }
  Writer out;
  write_protection(out.bytes(encode_utf16("ERF V3.0")).u32(names.size()).u32(size_of(files)), protection);
  out.bytes(names.view());
  uint32_t name_start = 0;
  const auto begin = [&](const NamedFile& file) {
    const bool is_hashed = file.name.starts_with('#');
    out.u32(is_hashed ? 0xFFFFFFFF : name_start)
        .u64(fnv64(file.name.substr(is_hashed ? 1 : 0)))
        .u32(fnv32(extension_of(file.name)));
    if (!is_hashed) name_start += size_of(file.name) + 1;
  };
  return finish(out, files, 28, true, begin, [&](const Bytes& bytes) { return stored_form(bytes, protection); });
}

Bytes zip(const Files& files, Zip kind) {
  const bool wide = kind == Zip::kZip64;
  const auto narrow = [&](uint32_t number) { return wide ? 0xFFFFFFFF : number; };
  Writer out;
  Writer directory;
  for (const NamedFile& file : files) {
    const Bytes stored = kind == Zip::kStored ? file.bytes : compress(file.bytes, Framing::kRaw);
    Writer common;
    common.u16(20).u16(0).u16(kind == Zip::kStored ? 0 : 8).u16(0).u16(0x21).u32(crc32(file.bytes));
    common.u32(narrow(size_of(stored))).u32(narrow(size_of(file.bytes))).u16(static_cast<uint16_t>(file.name.size()));
    directory.text("PK\x01\x02")
        .u16(20)
        .bytes(common.view())
        .u16(wide ? 28 : 0)
        .fill(10)
        .u32(narrow(out.size()))
        .text(file.name);
    if (wide) directory.u16(1).u16(24).u64(file.bytes.size()).u64(stored.size()).u64(out.size());
    // The local header's extra field is not the directory's.
    out.text("PK\x03\x04").bytes(common.view()).u16(4).text(file.name).u16(0xCAFE).u16(0).bytes(stored);
  }
  const uint32_t start = out.size();
  const uint32_t end = out.bytes(directory.view()).size();
  if (wide) {
    out.text("PK\x06\x06")
        .u64(44)
        .u16(45)
        .u16(45)
        .fill(8)
        .u64(files.size())
        .u64(files.size())
        .u64(directory.size())
        .u64(start);
    out.text("PK\x06\x07").u32(0).u64(end).u32(1);
  }
  const auto count = static_cast<uint16_t>(narrow(size_of(files)));
  return out.text("PK\x05\x06")
      .fill(4)
      .u16(count)
      .u16(count)
      .u32(narrow(directory.size()))
      .u32(narrow(start))
      .u16(0)
      .take();
}

}  // namespace erfscope::archive
