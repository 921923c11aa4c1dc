#include "archive/solid/solid_archive.h"

#include <list>

#include "archive/solid/refusals.h"
#include "archive/solid/unpacker.h"
#include "base/limits.h"

namespace erfscope {
namespace {

// Going back means unpacking from the start again. So the small files that a pass comes by are kept, for they are the
// ones that are looked up in any order, and so are the last few large ones.
constexpr uint64_t kSmallEntry = 256U << 10;
constexpr uint64_t kSmallBytesKept = 24U << 20;
constexpr uint64_t kLargestWholeEntry = 48U << 20;
constexpr size_t kWholeEntriesKept = 2;
// A pass holds a dictionary of up to some hundred megabytes, and a folder of downloads has many archives.
constexpr size_t kPassesKept = 2;
// Each try after a break unpacks from the start, and what lies behind one in a solid block is lost too.
constexpr size_t kBreaksTried = 3;

using SharedBytes = std::shared_ptr<const Bytes>;

struct Pass {
  explicit Pass(const ByteSource& source) : unpacker(source) {}

  Unpacker unpacker;
  uint64_t headers = 0;   // that have been read
  uint64_t position = 0;  // in the last one's entry
  std::map<uint32_t, SharedBytes> small;
  uint64_t small_bytes = 0;
  std::list<std::pair<uint32_t, SharedBytes>> large;
};

class SolidArchive final : public Archive {
 public:
  SolidArchive(SourcePtr source, Catalog catalog) : Archive(std::move(source), std::move(catalog)) {}
  SolidArchive(const SolidArchive&) = delete;
  SolidArchive& operator=(const SolidArchive&) = delete;
  ~SolidArchive() override { drop_pass(); }

  Result<Bytes> read(uint32_t index) const override {
    if (entry(index).size <= kLargestWholeEntry) return *TRY(whole(index));
    return TRY(stream(index))->read_all();
  }

  Result<SourcePtr> stream(uint32_t index) const override {
    return std::make_shared<EntrySource>(std::static_pointer_cast<const SolidArchive>(shared_from_this()), index);
  }

  std::unique_ptr<EntryReader> reader() const override { return std::make_unique<InOrder>(*this); }

 private:
  class EntrySource final : public ByteSource {
   public:
    EntrySource(std::shared_ptr<const SolidArchive> archive, uint32_t index)
        : archive_(std::move(archive)), index_(index) {}
    uint64_t size() const override { return archive_->entry(index_).size; }

   private:
    Status read_checked(uint64_t offset, ByteSpan out) const override {
      if (size() > kLargestWholeEntry) return archive_->read_part(index_, offset, out);
      std::ranges::copy(ByteView(*TRY(archive_->whole(index_))).subspan(offset, out.size()), out.begin());
      return {};
    }

    std::shared_ptr<const SolidArchive> archive_;
    uint32_t index_;
  };

  class InOrder final : public EntryReader {
   public:
    explicit InOrder(const SolidArchive& archive) : archive_(archive) {}
    Result<ByteView> read(std::span<const uint32_t> upcoming) override {
      bytes_ = TRY(archive_.whole(upcoming.front()));
      return *bytes_;
    }

   private:
    const SolidArchive& archive_;
    SharedBytes bytes_;
  };

  Status check_layout(const Entry& /*entry*/) const override { return {}; }

  static std::list<std::pair<const SolidArchive*, std::shared_ptr<Pass>>>& passes() {
    static std::list<std::pair<const SolidArchive*, std::shared_ptr<Pass>>> recent;
    return recent;
  }

  void drop_pass() const {
    passes().remove_if([this](const auto& known) { return known.first == this; });
  }

  // Shared, for reading an archive that lies in another may push this one's out.
  std::shared_ptr<Pass> pass() const {
    const auto known = std::ranges::find(passes(), this, [](const auto& one) { return one.first; });
    if (known != passes().end()) {
      passes().splice(passes().begin(), passes(), known);
    } else {
      passes().emplace_front(this, std::make_shared<Pass>(*source_));
      if (passes().size() > kPassesKept) passes().pop_back();
    }
    return passes().front().second;
  }

  Result<SharedBytes> whole(uint32_t index) const {
    const std::shared_ptr<Pass> kept = pass();
    if (const auto small = kept->small.find(index); small != kept->small.end()) return small->second;
    for (const auto& [other, bytes] : kept->large) {
      if (other == index) return bytes;
    }
    Bytes bytes(entry(index).size);
    if (!bytes.empty()) TRY(read_part(index, 0, bytes));
    return keep(*pass(), index, std::move(bytes));
  }

  static SharedBytes keep(Pass& pass, uint32_t index, Bytes bytes) {
    const SharedBytes shared = std::make_shared<const Bytes>(std::move(bytes));
    if (shared->size() <= kSmallEntry && pass.small_bytes < kSmallBytesKept) {
      pass.small_bytes += shared->size();
      pass.small[index] = shared;
    } else {
      pass.large.emplace_front(index, shared);
      if (pass.large.size() > kWholeEntriesKept) pass.large.pop_back();
    }
    return shared;
  }

  Status read_part(uint32_t index, uint64_t offset, ByteSpan out) const {
    if (breaks_.size() >= kBreaksTried && index > breaks_.rbegin()->first)
      return std::unexpected(breaks_.rbegin()->second);
    std::shared_ptr<Pass> own = pass();
    const uint64_t headers = entry(index).offset + 1;
    if (std::pair(own->headers, own->position) > std::pair(headers, offset)) own = restart(*own);
    const Status read = go_to(*own, index, offset).and_then([&] { return take(*own, index, out); });
    const bool is_only_its_checksum = own->headers == headers && own->position == entry(index).size;
    if (read || is_only_its_checksum) return read;
    restart(*own);
    if (read.error().kind() == ErrorKind::kMalformed) breaks_.emplace(index, read.error());
    return read;
  }

  std::shared_ptr<Pass> restart(Pass& old) const {
    drop_pass();
    const std::shared_ptr<Pass> fresh = pass();
    fresh->small = std::move(old.small);
    fresh->small_bytes = old.small_bytes;
    return fresh;
  }

  Status take(Pass& pass, uint32_t index, ByteSpan out) const {
    TRY(pass.unpacker.read(out));
    pass.position += out.size();
    return pass.position == entry(index).size ? pass.unpacker.finish() : Status();
  }

  Status go_to(Pass& pass, uint32_t index, uint64_t offset) const {
    const auto first = std::ranges::lower_bound(catalog_.entries, pass.headers, {}, &Entry::offset);
    for (auto at = static_cast<uint32_t>(first - catalog_.entries.begin()); at <= index; ++at) {
      for (; pass.headers <= entry(at).offset; ++pass.headers) {
        if (!TRY(pass.unpacker.next())) return fail(ErrorKind::kMalformed, "the archive ends before this entry");
      }
      pass.position = 0;
      const uint64_t size = entry(at).size;
      if (at == index || size == 0 || size > kSmallEntry || pass.small_bytes >= kSmallBytesKept ||
          pass.small.contains(at))
        continue;
      Bytes bytes(size);
      const Status taken = take(pass, at, bytes);
      if (taken) keep(pass, at, std::move(bytes));
      // Damage is told when its own entry is asked for. A refusal also bars what lies behind it.
      if (!taken && taken.error().kind() != ErrorKind::kMalformed) return taken;
    }
    for (Bytes passed; pass.position < offset;) {
      passed.resize(std::min(offset - pass.position, kSmallEntry));
      TRY(take(pass, index, passed));
    }
    return {};
  }

  mutable std::map<uint32_t, Error> breaks_;  // by entry
};

}  // namespace

Status read_solid(const ByteSource& source, Reader start, Catalog& catalog) {
  TRY(check_whole_and_plain(source, TRY(start.bytes(start.remaining()))));
  Unpacker unpacker(source);
  uint64_t total = 0;
  for (uint64_t place = 0; const std::optional<Unpacker::Header> header = TRY(unpacker.next()); ++place) {
    TRY(check_entry_count(place));
    if (header->size > limits::unpacked_bytes(source.size()) - total) {
      return fail(ErrorKind::kLimit, "it would unpack to more than the limit on expansion, ",
                  grouped(limits::kExpansion), " times its size");
    }
    total += header->size;
    if (!header->is_file) continue;
    catalog.add({.offset = place, .stored_size = header->size, .size = header->size}, header->name);
    TRY(check_fits_in_memory(catalog.names.size()));
  }
  return {};
}

std::shared_ptr<Archive> make_solid_archive(SourcePtr source, Catalog catalog) {
  return std::make_shared<SolidArchive>(std::move(source), std::move(catalog));
}

}  // namespace erfscope
