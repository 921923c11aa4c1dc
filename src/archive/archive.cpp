#include "archive/archive.h"

#include <unordered_map>

#include "archive/aurora.h"
#include "archive/erf.h"
#include "archive/zip.h"
#include "codec/inflating_source.h"
#include "filetypes/signatures.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

// By ArchiveFormat.
constexpr std::array kReaders = {read_erf_v1,  read_erf_v1, read_rim,    read_erf_v2,
                                 read_erf_v21, read_erf_v2, read_erf_v3, read_zip};

Framing framing_of(const Entry& entry) {
  return entry.compression == Compression::kZlib ? Framing::kZlib : Framing::kRaw;
}

// BioWare's deflate begins with a byte for the window size, and the largest window always works.
uint32_t lead_of(const Entry& entry) {
  return entry.compression == Compression::kBioWareDeflate && entry.stored_size > 0 ? 1 : 0;
}

ByteSpan at_least(Bytes& buffer, uint64_t size) {
  if (buffer.size() < size) buffer = Bytes(size);
  return ByteSpan(buffer).first(size);
}

Failure not_an_archive(ByteView start) {
  const std::string wide = decode_utf16(start.first(std::min<size_t>(start.size(), 16)));
  if (wide.starts_with("ERF V") && start.size() >= 16)
    return fail(ErrorKind::kUnsupported, wide, " is an unsupported version");
  if (wide.starts_with("ERF")) return malformed_at(start.size(), "it is an ERF archive, cut short inside its header");
  return fail(ErrorKind::kUnsupported, "not an ERF, RIM or ZIP archive: ", describe_start(start));
}

// A compressed entry that is small enough to inflate in one go. Only the last few stay in memory, for a pile of
// DAZIPs holds one such ERF each.
class InflatedOnDemand final : public ByteSource {
 public:
  InflatedOnDemand(std::shared_ptr<const Archive> archive, uint32_t index)
      : archive_(std::move(archive)), index_(index) {}
  uint64_t size() const override { return archive_->entry(index_).size; }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    thread_local std::array<std::shared_ptr<const Bytes>, 2> recent;
    std::shared_ptr<const Bytes> bytes = bytes_.lock();
    if (!bytes) bytes_ = bytes = std::make_shared<const Bytes>(TRY(archive_->read(index_)));
    if (recent[0] != bytes) recent = {bytes, recent[0]};
    std::ranges::copy(ByteView(*bytes).subspan(offset, out.size()), out.begin());
    return {};
  }

  std::shared_ptr<const Archive> archive_;
  uint32_t index_;
  mutable std::weak_ptr<const Bytes> bytes_;
};

}  // namespace

std::optional<ArchiveFormat> detect_archive(ByteView start) {
  for (const ArchiveFormat format : {ArchiveFormat::kErf20, ArchiveFormat::kErf22, ArchiveFormat::kErf30}) {
    if (has_magic(start, as_text(encode_utf16(name_of(format))))) return format;
  }
  if (has_magic(start, "ERF V2.1")) return ArchiveFormat::kErf21;
  if (has_magic(start, "RIM V1.0")) return ArchiveFormat::kRim;
  if (has_magic(start, zip::kLocalHeader) || has_magic(start, zip::kEnd)) return ArchiveFormat::kZip;
  // Many other formats of these games are "V1.0" too.
  for (const std::string_view type : {"ERF ", "MOD ", "HAK ", "SAV ", "NWM ", "    "}) {
    if (has_magic(start, type) && has_magic(start, "V1.0", 4)) return ArchiveFormat::kErf10;
    if (has_magic(start, type) && has_magic(start, "V1.1", 4)) return ArchiveFormat::kErf11;
  }
  return {};
}

bool has_archive_extension(std::string_view name) {
  static constexpr auto kExtensions = std::to_array<std::string_view>(
      {".erf", ".rim", ".rimp", ".crf", ".mod", ".hak", ".sav", ".nwm", ".zip", ".dazip", ".dadbdata", ".override"});
  return std::ranges::any_of(kExtensions,
                             [&](std::string_view ending) { return ends_with_ignoring_case(name, ending); });
}

Result<std::shared_ptr<Archive>> Archive::open(SourcePtr source) {
  const Bytes start = TRY(source->read_up_to(0, kArchiveProbe));
  const std::optional<ArchiveFormat> format = detect_archive(start);
  if (!format) return not_an_archive(start);
  Catalog catalog{.format = *format};
  TRY(within(kReaders[static_cast<size_t>(*format)](*source, Reader(start), catalog), name_of(*format)));
  auto archive = std::make_shared<Archive>(std::move(source), std::move(catalog));
  archive->guess_extensions();
  return archive;
}

std::string Archive::describe(uint32_t index) const { return cat("entry ", index, " (", name(index), ")"); }

Status Archive::unlock(std::string_view password) {
  if (catalog_.encryption == Encryption::kNone) return {};
  cipher_ = TRY(Cipher::unlock(catalog_.encryption, password, catalog_.digest));
  guess_extensions();
  return {};
}

// Entries with the same extension hash have the same extension, so one of each is looked at.
void Archive::guess_extensions() {
  constexpr size_t kMostGuesses = 64;
  if (catalog_.format != ArchiveFormat::kErf30 || is_locked()) return;
  std::unordered_map<uint32_t, std::string> guesses;
  for (uint32_t index = 0; index < size(); ++index) {
    Entry& unnamed = catalog_.entries[index];
    if (unnamed.naming != Naming::kHashed || name(index).contains('.')) continue;
    if (!guesses.contains(unnamed.check) && guesses.size() < kMostGuesses) {
      const Result<SourcePtr> content = stream(index);
      guesses[unnamed.check] = content ? guess_extension((*content)->read_up_to(0, 512).value_or(Bytes())) : "";
    }
    const auto guess = guesses.find(unnamed.check);
    if (guess != guesses.end()) catalog_.set_name(unnamed, hashed_name(unnamed.name_hash, guess->second));
  }
}

void Archive::recover_name(uint32_t index, std::string_view name) {
  catalog_.set_name(catalog_.entries[index], name);
  catalog_.entries[index].naming = Naming::kRecovered;
}

Status Archive::check_layout(const Entry& entry) const {
  if (entry.stored_size > 0 && !fits(entry.offset, entry.stored_size, source_->size())) {
    return past_the_end(entry.offset, entry.stored_size, source_->size());
  }
  if (entry.compression >= Compression::kLzma) {
    return fail(ErrorKind::kUnsupported, "it is packed with ", name_of(entry.compression), ", which is unsupported");
  }
  if (catalog_.encryption >= Encryption::kBlowfish && entry.stored_size % Blowfish::kBlockSize != 0) {
    return malformed_at(entry.offset, "its ", counted(entry.stored_size, "stored byte"),
                        " are not whole Blowfish blocks");
  }
  if (entry.compression != Compression::kNone) return check_inflated_size(entry.stored_size, entry.size);
  if (entry.size <= entry.stored_size) return {};
  return malformed_at(entry.offset, "it declares ", counted(entry.size, "byte"), " but stores ",
                      grouped(entry.stored_size));
}

Status Archive::check(uint32_t index) const {
  TRY(check_layout(entry(index)));
  return entry(index).naming == Naming::kEmpty ? fail(ErrorKind::kMalformed, "its name is empty") : Status();
}

Status Archive::check_readable(uint32_t index) const {
  TRY(check_layout(entry(index)));
  return is_locked() ? fail(ErrorKind::kNeedsPassword, "the archive is encrypted and needs its password") : Status();
}

Status Archive::check_crc(uint32_t index, uint32_t crc) const {
  if (catalog_.format != ArchiveFormat::kZip || crc == entry(index).check) return {};
  return malformed_at(entry(index).offset, "its checksum is wrong, so its bytes are damaged");
}

Result<SourcePtr> Archive::stored_bytes(uint32_t index) const {
  TRY(check_readable(index));
  const Entry& wanted = entry(index);
  if (wanted.stored_size == 0) return memory_source({});
  uint64_t offset = wanted.offset;
  if (catalog_.format == ArchiveFormat::kZip)
    offset = TRY(zip_data_offset(TRY(source_->read(offset, zip::kLocalHeaderSize)), offset));
  return slice_source(source_, offset, wanted.stored_size);
}

Result<ByteView> Archive::decode(uint32_t index, ByteView stored, Scratch& scratch) const {
  const Entry& wanted = entry(index);
  ByteView content = stored;
  if (cipher_) {
    const ByteSpan decrypted = at_least(scratch.decrypted, stored.size());
    cipher_->decrypt(stored, decrypted);
    content = decrypted;
  }
  if (wanted.compression != Compression::kNone) {
    const ByteSpan inflated = at_least(scratch.inflated, wanted.size);
    TRY(decompress(content.subspan(lead_of(wanted)), framing_of(wanted), inflated));
    content = inflated;
  }
  content = content.first(wanted.size);
  if (catalog_.format == ArchiveFormat::kZip) TRY(check_crc(index, crc32(content)));
  return content;
}

Result<Bytes> Archive::read(uint32_t index) const {
  const Entry& wanted = entry(index);
  if (wanted.compression == Compression::kNone || wanted.size > kInflatedAtOnce) {
    Bytes content = TRY(TRY(stream(index))->read_all());
    if (catalog_.format == ArchiveFormat::kZip) TRY(check_crc(index, crc32(content)));
    return content;
  }
  Scratch scratch;
  TRY(decode(index, TRY(TRY(stored_bytes(index))->read_all()), scratch));
  return std::move(scratch.inflated);
}

Result<SourcePtr> Archive::stream(uint32_t index) const {
  const Entry& wanted = entry(index);
  SourcePtr content = TRY(stored_bytes(index));
  if (cipher_) content = decrypting_source(content, *cipher_);
  if (wanted.compression == Compression::kNone) return slice_source(content, 0, wanted.size);
  if (wanted.size <= kInflatedAtOnce) return std::make_shared<InflatedOnDemand>(shared_from_this(), index);
  content = TRY(slice_source(content, lead_of(wanted), wanted.stored_size - lead_of(wanted)));
  return inflating_source(content, framing_of(wanted), wanted.size);
}

}  // namespace erfscope
