#include "base/writer.h"
#include "builders/table_builder.h"
#include "text/encoding.h"

namespace erfscope::tables {
namespace {

void add_record(Writer& out, uint16_t type, const Writer& content) {
  out.u16(type).u16(static_cast<uint16_t>(content.size())).bytes(content.view());
}

Writer cell_at(uint16_t row, uint16_t column) { return Writer().u16(row).u16(column).u16(0); }

Writer biff_sheet() {
  Writer out;
  add_record(out, 0x809, Writer().u16(0x600).u16(0x10));
  for (uint16_t text = 0; text < 6; ++text) add_record(out, 0xFD, cell_at(text / 3, text % 3).u32(text));
  add_record(out, 0xBD, cell_at(2, 0).u32((7 << 2) | 2).u16(0).u32(2).u16(0).u32((250 << 2) | 3).u16(2));
  add_record(out, 0xFD, cell_at(2, 1).u32(6));
  add_record(out, 0x06, cell_at(3, 0).put(8.0).fill(8));
  add_record(out, 0x06, cell_at(3, 1).fill(6).u16(0xFFFF).fill(8));
  add_record(out, 0x207, Writer().u16(4).u8(0).text("made"));
  add_record(out, 0x203, cell_at(3, 2).put(0.1));
  add_record(out, 0x0A, Writer());
  return out;
}

Writer biff_globals(uint32_t sheet_offset) {
  Writer texts;
  texts.u32(7).u32(7);
  for (const std::string_view text : {"ID", "Label", "Cost", "int", "string", "float"})
    texts.u16(static_cast<uint16_t>(text.size())).u8(0).text(text);
  Writer out;
  add_record(out, 0x809, Writer().u16(0x600).u16(5));
  add_record(out, 0x85, Writer().u32(sheet_offset).u16(0).u8(5).u8(0).text("abi_x"));
  add_record(out, 0xFC, texts.u16(8).u8(0).text("\xC9p\xE9").text("e "));
  add_record(out, 0x3C, Writer().u8(1).bytes(encode_utf16("меч")));
  add_record(out, 0x0A, Writer());
  return out;
}

}  // namespace

Bytes small_workbook() {
  constexpr uint32_t kEnd = 0xFFFFFFFE, kSector = 512;
  Writer stream = biff_globals(biff_globals(0).size());
  const uint32_t size = stream.bytes(biff_sheet().view()).size();
  // The sectors are the table, the directory and the stream. No stream counts as small.
  Writer out;
  out.text("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")
      .fill(22)
      .u16(9)
      .fill(12)
      .u32(1)
      .u32(1)
      .fill(8)
      .u32(kEnd)
      .u32(0)
      .u32(kEnd)
      .u32(0)
      .u32(0);
  out.align(kSector, 0xFF).u32(0xFFFFFFFD).u32(kEnd).u32(kEnd).align(kSector, 0xFF);
  out.padded(encode_utf16("Root Entry"), 128).padded(encode_utf16("Workbook"), 116).u32(2).u32(size).align(kSector);
  return out.bytes(stream.view()).align(kSector).take();
}

}  // namespace erfscope::tables
