#include "text/text_file.h"

#include <algorithm>

#include "base/limits.h"
#include "base/pulse.h"
#include "base/strings.h"

namespace erfscope {
namespace {

constexpr size_t kBlock = 64;
constexpr size_t kProbe = 512;

struct Marker {
  std::optional<CodePage> page;
  uint32_t bom = 0;
};

Marker marker_of(ByteView bytes) {
  if (has_magic(bytes, "\xEF\xBB\xBF")) return {kUtf8, 3};
  if (has_magic(bytes, "\xFF\xFE")) return {kUtf16Little, 2};
  if (has_magic(bytes, "\xFE\xFF")) return {kUtf16Big, 2};
  // UTF-16 without a BOM shows in the zero halves of its first two characters.
  if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
      (bytes[1] == 0) == (bytes[3] == 0)) {
    return {bytes[0] == 0 ? kUtf16Big : kUtf16Little, 0};
  }
  return {};
}

}  // namespace

bool looks_like_text(ByteView bytes) {
  const TextFile start(bytes.first(std::min(bytes.size(), kProbe)));
  const auto is_binary = [](char c) { return static_cast<uint8_t>(c) < 0x20 && !is_space(c) && c != '\x1A'; };
  // Trailing NULs may pad a text, but they are not most of it.
  const bool mostly_padding = start.file_offset(start.text().size()) * 2 < std::min(bytes.size(), kProbe);
  return !bytes.empty() && !mostly_padding && std::ranges::none_of(start.text(), is_binary);
}

Status check_text_size(ByteView start, uint64_t size) {
  if (size <= limits::kTextLines || !looks_like_text(start)) return {};
  if (size > limits::kTextBytes) {
    return fail(ErrorKind::kLimit, "it is a text of ", counted(size, "byte"), ", over the limit of ",
                limits::kTextBytes >> 20, " MiB for one that is parsed");
  }
  if (std::max(count_of(as_text(start), '\n'), count_of(as_text(start), '\r')) <= limits::kTextLines) return {};
  return fail(ErrorKind::kLimit, "it has more lines than the limit of ", grouped(limits::kTextLines));
}

TextFile::TextFile(ByteView bytes, std::optional<CodePage> page) : file_size_(static_cast<uint32_t>(bytes.size())) {
  const Marker marker = marker_of(bytes);
  const ByteView body = bytes.subspan(marker.bom);
  if (marker.page) page = marker.page;
  const bool is_valid_utf8 = page.value_or(kUtf8) == kUtf8 && is_utf8(as_text(body));
  // The only guess about an encoding that is made anywhere.
  page_ = page.value_or(is_valid_utf8 ? kUtf8 : kWestern);
  if (is_valid_utf8) as_stored_ = as_text(body).substr(0, as_text(body).find_last_not_of('\0') + 1);
  if (!is_valid_utf8) decoded_ = decode(body, page_);
  decoded_.erase(decoded_.find_last_not_of('\0') + 1);

  const std::string_view all = text();
  line_starts_.push_back(0);
  for (size_t at = 0; at < all.size(); ++at) {
    const bool ends_line = all[at] == '\n' || (all[at] == '\r' && !all.substr(at).starts_with("\r\n"));
    if (ends_line) line_starts_.push_back(static_cast<uint32_t>(at + 1));
    if ((at + 1) % kBytesBetweenPulses == 0) pulse(kBytesBetweenPulses);
  }
  block_offsets_.push_back(marker.bom);
  for (size_t at = 0; at + kBlock <= decoded_.size(); at += kBlock) {
    block_offsets_.push_back(block_offsets_.back() + file_bytes(all.substr(at, kBlock)));
    pulse(kBlock);
  }
}

std::string TextFile::encoding() const {
  if (is_utf16(page_)) return page_ == kUtf16Big ? "UTF-16BE" : "UTF-16LE";
  if (page_ == kUtf8) return "UTF-8";
  return name_of_code_page(page_).starts_with("windows") ? cat("Windows-", page_)
                                                         : std::string(name_of_code_page(page_));
}

uint32_t TextFile::file_bytes(std::string_view part) const {
  if (page_ == kUtf8) return static_cast<uint32_t>(part.size());
  uint32_t units = 0;
  for (const char c : part) {
    const bool takes_two = static_cast<uint8_t>(c) >= (is_east_asian(page_) ? 0xC0 : 0xF0);
    units += (starts_character(c) ? 1 : 0) + (takes_two ? 1 : 0);
  }
  return is_utf16(page_) ? units * 2 : units;
}

uint32_t TextFile::file_offset(size_t position) const {
  position = std::min(position, text().size());
  if (decoded_.empty()) return block_offsets_[0] + static_cast<uint32_t>(position);
  const size_t block = position / kBlock;
  const std::string_view in_block = text().substr(block * kBlock, position % kBlock);
  // What was replaced for not being in the encoding can count for more than it was.
  return std::min(block_offsets_[block] + file_bytes(in_block), file_size_);
}

uint32_t TextFile::line(size_t position) const {
  return static_cast<uint32_t>(std::ranges::upper_bound(line_starts_, position) - line_starts_.begin());
}

uint32_t TextFile::column(size_t position) const {
  const size_t start = line_starts_[line(position) - 1];
  const std::string_view before = text().substr(start, position - start);
  return 1 + static_cast<uint32_t>(std::ranges::count_if(before, starts_character));
}

}  // namespace erfscope
