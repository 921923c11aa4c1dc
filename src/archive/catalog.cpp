#include "archive/catalog.h"

#include <chrono>

#include "base/limits.h"

namespace erfscope {

std::string_view name_of(ArchiveFormat format) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"ERF V1.0", "ERF V1.1", "RIM V1.0", "ERF V2.0", "ERF V2.1", "ERF V2.2", "ERF V3.0", "ZIP", "7z", "RAR"});
  return kNames[static_cast<size_t>(format)];
}

std::string_view name_of(Compression compression) {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"none", "BioWare deflate", "raw deflate", "zlib", "LZMA (PlayStation 3)",
                                       "LZX (Xbox 360)", "an unknown method", "ZIP's own encryption"});
  return kNames[static_cast<size_t>(compression)];
}

namespace {

// Cut at a character's start, far past any real name.
std::string_view within_limit(std::string_view name) {
  size_t size = std::min<size_t>(name.size(), UINT16_MAX);
  while (size < name.size() && !starts_character(name[size])) --size;
  return name.substr(0, size);
}

void take_name(Entry& entry, std::string_view names, size_t start) {
  entry.name_start = static_cast<uint32_t>(start);
  entry.name_size = static_cast<uint16_t>(names.size() - start);
  entry.type = file_type_id({names.data() + start, entry.name_size});
}

}  // namespace

void Catalog::set_name(Entry& entry, std::string_view name) {
  const size_t start = names.size();
  names += within_limit(name);
  take_name(entry, names, start);
}

void Catalog::name_entry(size_t index, size_t name_start) {
  if (names.size() == name_start) {
    entries[index].naming = Naming::kEmpty;
    append(names, "unnamed_", index);
  }
  take_name(entries[index], names, name_start);
}

void Catalog::add(Entry entry, std::string_view name) {
  const size_t start = names.size();
  names += within_limit(name);
  entries.push_back(entry);
  name_entry(entries.size() - 1, start);
}

void Catalog::add_build_date() {
  using namespace std::chrono;
  if (year == 0 || year > 1000 || day > 366) return;
  const year_month_day date = sys_days(std::chrono::year(1900 + static_cast<int>(year)) / January / 1) + days(day);
  const auto two_digits = [](unsigned number) { return cat(number < 10 ? "0" : "", number); };
  facts.add("built", cat(static_cast<int>(date.year()), "-", two_digits(static_cast<unsigned>(date.month())), "-",
                         two_digits(static_cast<unsigned>(date.day()))));
}

Status check_entry_count(uint64_t count) {
  if (count <= limits::kArchiveEntries) return {};
  return fail(ErrorKind::kLimit, "it declares ", grouped(count), " entries, over the limit of ",
              grouped(limits::kArchiveEntries), " for one archive");
}

Status read_table_blocks(const ByteSource& source, uint64_t offset, uint64_t count, uint32_t record_size,
                         const std::function<Status(ByteView records, uint64_t start)>& read_block) {
  constexpr uint64_t kRecordsAtOnce = 16'384;
  TRY(check_entry_count(count));
  if (count > 0 && !fits(offset, count * record_size, source.size())) {
    return within(Status(past_the_end(offset, count * record_size, source.size())), "table of ",
                  counted(count, "entry", "entries"));
  }
  for (uint64_t first = 0; first < count; first += kRecordsAtOnce) {
    const uint64_t start = offset + (first * record_size);
    TRY(read_block(TRY(source.read(start, std::min(kRecordsAtOnce, count - first) * record_size)), start));
  }
  return {};
}

Status read_table(const ByteSource& source, uint64_t offset, uint64_t count, uint32_t record_size,
                  const std::function<Status(Reader&)>& read_record) {
  return read_table_blocks(source, offset, count, record_size, [&](ByteView records, uint64_t start) -> Status {
    for (uint64_t at = start; at < start + records.size(); at += record_size) {
      Reader record = Reader(records, Endian::kLittle, start).at(at);
      TRY(read_record(record));
    }
    return {};
  });
}

}  // namespace erfscope
