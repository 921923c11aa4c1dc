#include "archive/solid/unpacker.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

#include "archive/solid/guarded_memory.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

constexpr uint64_t kUnpackerBlock = 256U << 10;

// By a word of libarchive's message.
constexpr auto kRefusals = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"crypt", "it is encrypted. Unpack it with 7-Zip or WinRAR, and open the folder"},
    {"solid archive support", "it is a solid RAR 4, which is unsupported. Unpack it with 7-Zip, and open the folder"},
    {"codec", "it is packed with a method other than LZMA and LZMA2, which is unsupported"},
    {"unsupported", "it is packed with a method or filter that is unsupported"},
    {"invalid or unsupported options", "it is packed with a method or filter that is unsupported"},
    {"initializing compression library", "it is packed with a method or filter that is unsupported"},
});

}  // namespace

Unpacker::~Unpacker() { archive_read_free(archive_); }

Failure Unpacker::failure() const {
  if (const Status refused = take_refused_allocation(); !refused) return Failure(refused.error());
  if (source_error_) return Failure(*source_error_);
  const char* message = archive_error_string(archive_);
  const std::string cause = decode(as_bytes(trim(message != nullptr ? message : "")), kUtf8);
  for (const auto& [word, refusal] : kRefusals) {
    if (lower(cause).contains(word)) return fail(ErrorKind::kUnsupported, refusal, " (", cause, ")");
  }
  return fail(ErrorKind::kMalformed, "it is damaged or cut short", cause.empty() ? "" : cat(" (", cause, ")"));
}

Status Unpacker::open() {
  // libarchive gives names in the locale's encoding.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  archive_ = archive_read_new();
  archive_read_support_format_7zip(archive_);
  archive_read_support_format_rar(archive_);
  archive_read_support_format_rar5(archive_);
  archive_read_set_callback_data(archive_, this);
  archive_read_set_read_callback(archive_, [](::archive* /*archive*/, void* data, const void** block) -> la_ssize_t {
    auto& self = *static_cast<Unpacker*>(data);
    const uint64_t size = self.source_.size();
    self.block_.resize(std::min(kUnpackerBlock, size - std::min(self.position_, size)));
    if (const Status read = self.source_.read_into(std::min(self.position_, size), self.block_); !read) {
      self.source_error_ = read.error();
      return ARCHIVE_FATAL;
    }
    self.position_ += self.block_.size();
    *block = self.block_.data();
    return std::ssize(self.block_);
  });
  archive_read_set_seek_callback(archive_, [](::archive* /*archive*/, void* data, la_int64_t offset, int whence) {
    auto& self = *static_cast<Unpacker*>(data);
    const uint64_t from = whence == SEEK_END ? self.source_.size() : self.position_;
    self.position_ = std::min((whence == SEEK_SET ? 0 : from) + static_cast<uint64_t>(offset), self.source_.size());
    return static_cast<la_int64_t>(self.position_);
  });
  return archive_read_open1(archive_) == ARCHIVE_OK ? Status() : failure();
}

Result<std::optional<Unpacker::Header>> Unpacker::next() {
  if (archive_ == nullptr) TRY(open());
  archive_entry* entry = nullptr;
  const int outcome = archive_read_next_header(archive_, &entry);
  if (outcome == ARCHIVE_EOF) return std::nullopt;
  // A warning is about the name, which is then as good as it can be.
  if (outcome < ARCHIVE_WARN) return failure();
  if (archive_entry_is_encrypted(entry) != 0) return fail(ErrorKind::kUnsupported, kRefusals[0].second);
  const char* name = archive_entry_pathname(entry);
  return Header{decode(as_bytes(name != nullptr ? name : ""), kUtf8), static_cast<uint64_t>(archive_entry_size(entry)),
                archive_entry_filetype(entry) == AE_IFREG};
}

Status Unpacker::read(ByteSpan out) {
  while (!out.empty()) {
    const la_ssize_t count = archive_read_data(archive_, out.data(), out.size());
    if (count <= 0) return failure();
    out = out.subspan(static_cast<size_t>(count));
  }
  return {};
}

Status Unpacker::finish() {
  uint8_t more = 0;
  return archive_read_data(archive_, &more, 1) == 0 ? Status() : failure();
}

}  // namespace erfscope
