// An open archive. Only its table of contents is held; entries are read when they are asked for.
#pragma once

#include <memory>

#include "archive/catalog.h"

namespace erfscope {

// Reads many entries of one archive, as quickly as its format allows.
class EntryReader {
 public:
  virtual ~EntryReader() = default;
  // The content of `upcoming[0]`, valid until the next call. Entries come in the order of their offsets, so a format
  // that can only be read from its start goes through once.
  virtual Result<ByteView> read(std::span<const uint32_t> upcoming) = 0;
};

class Archive : public std::enable_shared_from_this<Archive> {
 public:
  static Result<std::shared_ptr<Archive>> open(SourcePtr source);
  // For a catalog that has been read before.
  static std::shared_ptr<Archive> with_catalog(SourcePtr source, Catalog catalog);
  virtual ~Archive() = default;

  const Catalog& catalog() const { return catalog_; }
  const SourcePtr& source() const { return source_; }
  uint32_t size() const { return static_cast<uint32_t>(catalog_.entries.size()); }
  const Entry& entry(uint32_t index) const { return catalog_.entries[index]; }
  std::string_view name(uint32_t index) const { return catalog_.name(entry(index)); }
  // "entry 12 (sword.uti)"
  std::string describe(uint32_t index) const;
  void recover_name(uint32_t index, std::string_view name);
  // What the table alone shows to be wrong with an entry. One with an empty name can still be read.
  Status check(uint32_t index) const;
  Status check_readable(uint32_t index) const;

  virtual Result<Bytes> read(uint32_t index) const = 0;
  // For an entry of any size.
  virtual Result<SourcePtr> stream(uint32_t index) const = 0;
  virtual std::unique_ptr<EntryReader> reader() const = 0;

  // Whoever streams a whole entry can hold it against its checksum, as read() does.
  virtual bool has_checksums() const { return false; }
  Status check_crc(uint32_t index, uint32_t crc) const;

  virtual Status unlock(std::string_view /*password*/) { return {}; }
  bool is_locked() const { return catalog_.encryption != Encryption::kNone && !cipher_; }
  const std::optional<Cipher>& cipher() const { return cipher_; }

 protected:
  Archive(SourcePtr source, Catalog catalog) : source_(std::move(source)), catalog_(std::move(catalog)) {}
  virtual Status check_layout(const Entry& entry) const = 0;

  SourcePtr source_;
  Catalog catalog_;
  std::optional<Cipher> cipher_;
};

// An ERF V2.0 without entries.
Bytes empty_erf();

// Enough of a file's start to tell whether it is an archive.
inline constexpr size_t kArchiveProbe = 160;
std::optional<ArchiveFormat> detect_archive(ByteView start);

}  // namespace erfscope
