#include "archive/zip/zip_rewriter.h"

#include <chrono>
#include <map>
#include <set>

#include "archive/zip/zip.h"
#include "archive/zip/zip_writer.h"
#include "base/limits.h"
#include "base/writer.h"
#include "codec/deflate.h"
#include "codec/hashes.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using zip::Record;

// Larger contents are stored, so that they never have to be held.
constexpr uint64_t kDeflatedAtOnce = 64U << 20;

void set_date(Record& record, int64_t seconds_since_1970) {
  using namespace std::chrono;
  constexpr int64_t k1980 = 315'532'800, k2107 = 4'323'283'200;
  const sys_seconds moment(seconds(std::clamp(seconds_since_1970, k1980, k2107)));
  const year_month_day date(floor<days>(moment));
  const hh_mm_ss time(moment - floor<days>(moment));
  record.date = static_cast<uint16_t>(((static_cast<int>(date.year()) - 1980) << 9) |
                                      (static_cast<unsigned>(date.month()) << 5) | static_cast<unsigned>(date.day()));
  record.time = static_cast<uint16_t>((time.hours().count() << 11) | (time.minutes().count() << 5) |
                                      (time.seconds().count() / 2));
}

Result<uint32_t> crc_of(const ByteSource& content) {
  constexpr uint64_t kStep = 4U << 20;
  uint32_t crc = 0;
  for (uint64_t at = 0; at < content.size(); at += kStep) crc = crc32(TRY(content.read_up_to(at, kStep)), crc);
  return crc;
}

// What the local and the central header have in common, up to the length of the name.
Writer& write_common(Writer& out, const Record& record) {
  out.u16(record.version_needed).u16(record.flags).u16(record.method).u16(record.time).u16(record.date);
  out.u32(record.crc).u32(static_cast<uint32_t>(record.stored_size)).u32(static_cast<uint32_t>(record.size));
  return out.u16(static_cast<uint16_t>(record.name.size())).u16(static_cast<uint16_t>(record.extras.size()));
}

SourcePtr local_header(const Record& record) {
  Writer out;
  return memory_source(
      write_common(out.text(zip::kLocalHeader), record).bytes(record.name).bytes(record.extras).take());
}

void write_directory_record(Writer& out, const Record& record) {
  write_common(out.text(zip::kCentralHeader).u16(record.version_made_by), record);
  out.u16(static_cast<uint16_t>(record.comment.size())).u16(0).u16(record.internal_attributes);
  out.u32(record.external_attributes).u32(static_cast<uint32_t>(record.offset));
  out.bytes(record.name).bytes(record.extras).bytes(record.comment);
}

class ZipPacker final : public Packer {
 public:
  explicit ZipPacker(const PackRequest& request) : base_(request.base) {}

  Status plan(const PackRequest& request) {
    TRY(check_new_names(request));
    std::vector<const PackItem*> by_entry(base_->size());
    for (const PackItem& item : request.items) {
      if (item.original) by_entry[*item.original] = &item;
    }
    uint32_t entry = 0;
    const zip::Directory directory = TRY(zip::read_directory(*base_->source(), [&](const Record& record) {
      starts_.insert(record.offset);
      const PackItem* item = !record.is_entry() || entry >= by_entry.size() ? nullptr : by_entry[entry++];
      if (item != nullptr || !record.is_entry()) members_.push_back({record, item != nullptr ? *item : PackItem()});
      return Status();
    }));
    starts_.insert({directory.offset, base_->source()->size()});
    comment_ = directory.comment;
    for (const PackItem& item : request.items) {
      if (!item.original) set_date(members_.emplace_back(Record(), item).record, request.options.seconds_since_1970);
    }
    for (const Member& member : members_) total_ += member.item.content ? member.item.size : member.record.stored_size;
    return std::ranges::all_of(members_, is_small) ? check_size(total_) : check_size(zip::kSeeZip64);
  }

  uint64_t input_size() const override { return total_; }

  Result<std::optional<Part>> next() override {
    if (next_ > members_.size()) return std::nullopt;
    Part part = next_ < members_.size() ? TRY(next_members()) : directory();
    part.position = std::exchange(written_, written_ + part.bytes->size());
    TRY(check_size(written_));
    return part;
  }

 private:
  struct Member {
    Record record;
    PackItem item;
    bool is_untouched() const { return !item.content && item.name.empty(); }
  };

  static bool is_small(const Member& member) { return std::max(member.record.size, member.item.size) < zip::kSeeZip64; }

  static Status check_size(uint64_t size) {
    if (size < zip::kSeeZip64) return {};
    return fail(ErrorKind::kLimit, "a ZIP is written only up to the limit of 4 GB, for itself and for each entry");
  }

  static Status check_new_names(const PackRequest& request) {
    std::map<std::string, const PackItem*> seen;
    for (const PackItem& item : request.items) {
      const auto name_of = [&](const PackItem& one) {
        return one.name.empty() ? std::string(request.base->name(one.original.value_or(0))) : one.name;
      };
      if (item.name.empty() && !item.original) return fail(ErrorKind::kInvalid, "an entry needs a name");
      if (item.name.size() > UINT16_MAX) return fail(ErrorKind::kInvalid, "a ZIP holds names of at most 65,535 bytes");
      const auto [first, is_new] = seen.emplace(fold_case(name_of(item)), &item);
      if (is_new || (item.name.empty() && first->second->name.empty())) continue;
      return fail(ErrorKind::kInvalid, "names must differ in more than letter case: ", name_of(*first->second), " and ",
                  name_of(item));
    }
    return {};
  }

  // A member reaches to where the next thing begins, which takes in its header and whatever trails its data.
  uint64_t end_of(const Record& record) const {
    const auto next = starts_.upper_bound(record.offset);
    return next == starts_.end() ? record.offset : *next;
  }

  Result<Part> next_members() {
    if (!members_[next_].is_untouched()) return rewritten(members_[next_++]);
    const uint64_t start = members_[next_].record.offset;
    // Damage is copied as it is, except at the very start, by which a file's format is known.
    if (written_ == 0) TRY(within(stored_data(members_[next_].record), members_[next_].record.text_name));
    Part part;
    uint64_t end = start;
    for (; next_ < members_.size() && members_[next_].is_untouched() && members_[next_].record.offset == end; ++next_) {
      Record& record = members_[next_].record;
      end = end_of(record);
      TRY(check_whole(record, end));
      part.input_size += record.stored_size;
      record.offset += written_ - start;
    }
    part.bytes = TRY(slice_source(base_->source(), start, end - start));
    return part;
  }

  static Status check_whole(const Record& record, uint64_t end) {
    if (end - record.offset >= zip::kLocalHeaderSize + record.name.size() + record.stored_size) return {};
    return malformed_at(record.offset, "its entries overlap, so they cannot be copied");
  }

  Result<Part> rewritten(Member& member) {
    Record& record = member.record;
    const PackItem& item = member.item;
    const std::string name = item.name.empty() ? std::string(base_->name(*item.original)) : item.name;
    const SourcePtr data = TRY(within(item.content ? encoded(record, item) : stored_data(record), name));
    if (!item.name.empty()) {
      record.name = to_bytes(item.name);
      std::ranges::replace(record.name, '\\', '/');
      record.flags |= zip::kUtf8Names;
      record.extras.clear();
    }
    record.offset = written_;
    return Part{.bytes = joined_source({local_header(record), data}),
                .input_size = item.content ? item.size : record.stored_size,
                .name = name};
  }

  Result<SourcePtr> stored_data(const Record& record) const {
    const Bytes header = TRY(base_->source()->read(record.offset, zip::kLocalHeaderSize));
    const uint64_t start = TRY(zip::data_offset(header, record.offset));
    TRY(check_whole(record, end_of(record)));
    return slice_source(base_->source(), start, std::max(end_of(record), start + record.stored_size) - start);
  }

  static Result<SourcePtr> encoded(Record& record, const PackItem& item) {
    SourcePtr data = TRY(item.content());
    record.flags &= zip::kUtf8Names;
    record.version_needed = Record().version_needed;
    record.crc = TRY(crc_of(*data));
    record.size = data->size();
    record.method = record.method == zip::kStored || data->size() > kDeflatedAtOnce ? zip::kStored : zip::kDeflated;
    if (record.method == zip::kDeflated) data = memory_source(compress(TRY(data->read_all()), Framing::kRaw));
    record.stored_size = data->size();
    return data;
  }

  Part directory() {
    ++next_;
    Writer out;
    for (const Member& member : members_) write_directory_record(out, member.record);
    zip::write_end(out, members_.size(), written_, out.size(), comment_);
    return {.bytes = memory_source(out.take())};
  }

  std::shared_ptr<const Archive> base_;
  std::vector<Member> members_;  // in the order of the directory
  std::set<uint64_t> starts_;    // of everything in the base
  Bytes comment_;
  uint64_t total_ = 0;
  size_t next_ = 0;
  uint64_t written_ = 0;
};

// A ZIP without changes keeps even the form of its directory.
class UnchangedZip final : public Packer {
 public:
  explicit UnchangedZip(SourcePtr source) : source_(std::move(source)) {}

  uint64_t input_size() const override { return source_->size(); }

  Result<std::optional<Part>> next() override {
    if (std::exchange(is_done_, true)) return std::nullopt;
    return Part{.bytes = source_, .input_size = source_->size()};
  }

 private:
  SourcePtr source_;
  bool is_done_ = false;
};

}  // namespace

Result<std::unique_ptr<Packer>> zip_packer(const PackRequest& request) {
  if (request.options.compress || !request.options.password.value_or("").empty())
    return fail(ErrorKind::kInvalid, "a ZIP is written as it was: for compression or a password, choose ERF V2.2");
  const auto is_kept = [](const PackItem& item) { return item.original && !item.content && item.name.empty(); };
  if (request.items.size() == request.base->size() && std::ranges::all_of(request.items, is_kept))
    return std::make_unique<UnchangedZip>(request.base->source());
  auto packer = std::make_unique<ZipPacker>(request);
  TRY(packer->plan(request));
  return packer;
}

}  // namespace erfscope
