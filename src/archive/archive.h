// An open archive. Only its table of contents is held; entries are read when they are asked for.
#pragma once

#include <memory>
#include <optional>

#include "archive/catalog.h"

namespace erfscope {

// Enough of a file's start to tell whether it is an archive.
inline constexpr size_t kArchiveProbe = 160;
std::optional<ArchiveFormat> detect_archive(ByteView start);
bool has_archive_extension(std::string_view name);

class Archive : public std::enable_shared_from_this<Archive> {
 public:
  static Result<std::shared_ptr<Archive>> open(SourcePtr source);
  Archive(SourcePtr source, Catalog catalog) : source_(std::move(source)), catalog_(std::move(catalog)) {}

  const Catalog& catalog() const { return catalog_; }
  const SourcePtr& source() const { return source_; }
  uint32_t size() const { return static_cast<uint32_t>(catalog_.entries.size()); }
  const Entry& entry(uint32_t index) const { return catalog_.entries[index]; }
  std::string_view name(uint32_t index) const { return catalog_.name(entry(index)); }
  // "entry 12 (sword.uti)"
  std::string describe(uint32_t index) const;

  bool is_locked() const { return catalog_.encryption != Encryption::kNone && !cipher_; }
  const std::optional<Cipher>& cipher() const { return cipher_; }
  Status unlock(std::string_view password);

  // What the table alone shows to be wrong with an entry. One with an empty name can still be read.
  Status check(uint32_t index) const;
  void recover_name(uint32_t index, std::string_view name);

  Result<Bytes> read(uint32_t index) const;
  // For an entry of any size.
  Result<SourcePtr> stream(uint32_t index) const;

  // The two halves of read(), for readers that fetch many entries at once. The result lies in `stored` or `scratch`.
  Status check_readable(uint32_t index) const;
  struct Scratch {
    Bytes decrypted;
    Bytes inflated;
  };
  Result<ByteView> decode(uint32_t index, ByteView stored, Scratch& scratch) const;
  Status check_crc(uint32_t index, uint32_t crc) const;

 private:
  Status check_layout(const Entry& entry) const;
  Result<SourcePtr> stored_bytes(uint32_t index) const;
  void guess_extensions();

  SourcePtr source_;
  Catalog catalog_;
  std::optional<Cipher> cipher_;
};

}  // namespace erfscope
