#include "base/reader.h"
#include "formats/sheet/compound_file.h"
#include "formats/sheet/workbook.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

enum RecordType : uint16_t {
  kFormula = 0x06,
  kEnd = 0x0A,
  kPassword = 0x2F,
  kContinuation = 0x3C,
  kSheet = 0x85,
  kPackedNumbers = 0xBD,
  kRichLabel = 0xD6,
  kSharedTexts = 0xFC,
  kSharedText = 0xFD,
  kNumber = 0x203,
  kLabel = 0x204,
  kTruthOrError = 0x205,
  kFormulaText = 0x207,
  kPackedNumber = 0x27E,
  kBeginning = 0x809,
};

constexpr std::string_view kErrorCell = "#ERROR!";

// A record with its continuations. Only a text may be cut between them.
class BiffRecord {
 public:
  static Result<BiffRecord> take(Reader& stream) {
    BiffRecord record;
    record.type = TRY(stream.u16());
    record.in = Reader(TRY(stream.bytes(TRY(stream.u16()))));
    while (Reader(stream).u16() == kContinuation) {
      TRY(stream.skip(2));
      record.rest_.push_back(TRY(stream.bytes(TRY(stream.u16()))));
    }
    return record;
  }

  bool has_more() const { return in.remaining() > 0 || next_ < rest_.size(); }

  Result<std::string> text(bool is_short = false) {
    constexpr uint8_t kWide = 1, kHasSounds = 4, kHasRuns = 8;
    if (in.remaining() == 0) TRY(go_on());
    uint32_t left = is_short ? TRY(in.u8()) : TRY(in.u16());
    uint8_t flags = TRY(in.u8());
    uint64_t trailing = (flags & kHasRuns) != 0 ? 4 * TRY(in.u16()) : 0;
    if ((flags & kHasSounds) != 0) trailing += TRY(in.u32());
    Bytes units;
    for (; left > 0; --left) {
      // Each part says for itself whether its characters are wide.
      if (in.remaining() == 0) flags = TRY(go_on().and_then([&] { return in.u8(); }));
      units.push_back(TRY(in.u8()));
      units.push_back((flags & kWide) != 0 ? TRY(in.u8()) : 0);
    }
    while (trailing > in.remaining()) {
      trailing -= in.remaining();
      TRY(go_on());
    }
    TRY(in.skip(trailing));
    return decode(units, kUtf16Little);
  }

  uint16_t type = 0;
  Reader in{ByteView()};

 private:
  Status go_on() {
    if (next_ == rest_.size()) return fail(ErrorKind::kMalformed, "a text runs past the end of its record");
    in = Reader(rest_[next_++]);
    return {};
  }

  std::vector<ByteView> rest_;
  size_t next_ = 0;
};

// The lowest bit divides by 100. With the next it is an integer, and without it the upper half of a double.
std::string unpacked(uint32_t bits) {
  const double number =
      (bits & 2) != 0 ? static_cast<int32_t>(bits) >> 2 : std::bit_cast<double>(uint64_t{bits & ~3U} << 32);
  return shortest((bits & 1) != 0 ? number / 100 : number);
}

class XlsReader {
 public:
  explicit XlsReader(ByteView stream) : stream_(stream) {}

  Result<Worksheets> read() {
    constexpr uint16_t kBiff8 = 0x600;
    if (stream_.at(4).u16() != kBiff8)
      return fail(ErrorKind::kUnsupported, "it is from Excel 95 or older. Save it again in a later one");
    TRY(read_part(nullptr));
    // They follow one another, so each byte is read once.
    std::ranges::sort(starts_);
    for (const auto& [start, index] : starts_) {
      if (start < stream_.position()) return fail(ErrorKind::kMalformed, "its worksheets overlap");
      stream_ = stream_.at(start);
      TRY(within(read_part(&sheets_[index]), "worksheet ", sheets_[index].name));
    }
    return std::move(sheets_);
  }

 private:
  // A chart is a part inside its sheet's.
  Status read_part(Worksheet* sheet) {
    int depth = 0;
    do {
      BiffRecord record = TRY(BiffRecord::take(stream_));
      depth += (record.type == kBeginning ? 1 : 0) - (record.type == kEnd ? 1 : 0);
      if (depth == 1) TRY(sheet != nullptr ? read_cell(record, *sheet) : read_global(record));
    } while (depth > 0);
    return {};
  }

  Status read_global(BiffRecord& record) {
    if (record.type == kPassword)
      return fail(ErrorKind::kUnsupported, "it is protected by a password. Save it without one");
    if (record.type == kSharedTexts) {
      TRY(record.in.skip(4));
      for (uint32_t left = TRY(record.in.u32()); left > 0 && record.has_more(); --left)
        texts_.push_back(TRY(record.text()));
    }
    if (record.type != kSheet) return {};
    const uint32_t start = TRY(record.in.u32());
    const bool has_cells = TRY(record.in.u16()) >> 8 == 0;
    if (has_cells) starts_.emplace_back(start, sheets_.size());
    if (has_cells) sheets_.push_back({TRY(record.text(true))});
    return {};
  }

  // What is no number has 0xFFFF at its top, and a text follows in a record of its own.
  static Result<std::string> formula_result(Reader& in) {
    const ByteView result = TRY(in.bytes(8));
    if (load<uint16_t>(result, 6) != 0xFFFF) return shortest(load<double>(result));
    if (result[0] == 1) return cat(result[2]);
    return std::string(result[0] == 2 ? kErrorCell : "");
  }

  Result<std::string> value_of(BiffRecord& record) const {
    Reader& in = record.in;
    switch (record.type) {
      case kNumber: return shortest(std::bit_cast<double>(TRY(in.u64())));
      case kFormula: return formula_result(in);
      case kLabel:
      case kRichLabel: return record.text();
      case kTruthOrError: {
        const uint16_t both = TRY(in.u16());
        return both >> 8 == 0 ? cat(both) : std::string(kErrorCell);
      }
      case kSharedText: {
        const uint32_t index = TRY(in.u32());
        if (index >= texts_.size()) return fail(ErrorKind::kMalformed, "its text ", index, " does not exist");
        return texts_[index];
      }
      default: return unpacked(TRY(in.u32()));
    }
  }

  Status read_cell(BiffRecord& record, Worksheet& sheet) {
    constexpr std::array kCells = {kFormula, kPackedNumbers, kRichLabel,    kSharedText,
                                   kNumber,  kLabel,         kTruthOrError, kPackedNumber};
    constexpr uint64_t kPackedCell = 6;
    if (record.type == kFormulaText) return filler_.put(sheet, row_, column_, TRY(record.text()));
    if (!std::ranges::contains(kCells, record.type)) return {};
    row_ = TRY(record.in.u16());
    for (column_ = TRY(record.in.u16());; ++column_) {
      TRY(record.in.skip(2));
      TRY(filler_.put(sheet, row_, column_, TRY(within(value_of(record), "cell ", cell_name(row_, column_)))));
      if (record.type != kPackedNumbers || record.in.remaining() < kPackedCell) return {};
    }
  }

  Reader stream_;
  Worksheets sheets_;
  std::vector<std::pair<uint32_t, size_t>> starts_;
  std::vector<std::string> texts_;
  SheetFiller filler_;
  uint32_t row_ = 0;
  uint32_t column_ = 0;
};

Status read_workbook(Document& document) {
  document.format = "Excel workbook";
  const auto sheets = std::make_shared<Worksheets>(TRY(read_xls(document.bytes)));
  document.facts.add_count("worksheets", sheets->size());
  document.worksheets = sheets;
  if (!sheets->empty()) document.table = std::make_shared<Grid>(as_grid(sheets->front()));
  return {};
}

}  // namespace

Result<Worksheets> read_xls(ByteView file) {
  Result<Bytes> stream = read_compound_stream(file, "Workbook");
  if (!stream && read_compound_stream(file, "Book")) stream = Bytes();
  return XlsReader(TRY(std::move(stream))).read();
}

const Format kWorkbookFormat = {[](const Document& document) {
                                  return extension_of(document.name) == "xls" &&
                                         has_magic(document.bytes, kCompoundMagic);
                                },
                                read_workbook};

}  // namespace erfscope
