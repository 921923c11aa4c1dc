#include "archive/erf/erf_plan.h"

#include <chrono>

#include "archive/aurora/aurora_head.h"
#include "archive/erf/erf.h"
#include "archive/erf/erf_head.h"
#include "base/sorting.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

using Segment = ErfPlan::Segment;

// Any other is written only as a copy of its own kind.
bool is_convertible_to(ArchiveFormat format) {
  return format == ArchiveFormat::kErf20 || format == ArchiveFormat::kErf22 || format == ArchiveFormat::kErf30;
}

void set_date(Catalog& head, int64_t seconds_since_1970) {
  using namespace std::chrono;
  const sys_days today(days(std::clamp<int64_t>(seconds_since_1970 / 86'400, 0, 300'000)));
  const year this_year = year_month_day(today).year();
  head.year = static_cast<uint32_t>(static_cast<int>(this_year) - 1900);
  head.day = static_cast<uint32_t>((today - sys_days(this_year / January / 1)).count());
}

Status choose_compression(Catalog& head, std::optional<bool> compress) {
  if (head.format == ArchiveFormat::kErf21) {
    head.compression = Compression::kZlib;
    return compress == false ? fail(ErrorKind::kInvalid, "ERF V2.1 is always compressed") : Status();
  }
  if (compress == true && !has_stored_sizes(head.format))
    return fail(ErrorKind::kInvalid, name_of(head.format), " has no compression: choose V2.2 or V3.0");
  if (compress == false) head.flags &= ~kErfCompressionMask;
  if (compress == true && (head.flags & kErfCompressionMask) == 0) head.flags |= 1U << kErfCompressionShift;
  head.compression = erf_compression(head.flags);
  return {};
}

Status choose_encryption(Catalog& head, const std::optional<std::string>& password, std::optional<Cipher>& cipher) {
  if (!password) return {};
  head.flags &= ~kErfEncryptionMask;
  head.encryption = Encryption::kNone;
  head.digest = {};
  cipher.reset();
  if (password->empty()) return {};
  if (head.format != ArchiveFormat::kErf22)
    return fail(ErrorKind::kInvalid, "only ERF V2.2 is written with a new password");
  head.encryption = Encryption::kBlowfish;
  head.flags |= static_cast<uint32_t>(head.encryption) << kErfEncryptionShift;
  cipher = TRY(Cipher::from_decimal(head.encryption, *password));
  head.digest = cipher->digest();
  return {};
}

// The new header's settings.
Result<Catalog> choose_settings(const PackRequest& request, std::optional<Cipher>& cipher) {
  const PackOptions& options = request.options;
  const Catalog* old = request.base ? &request.base->catalog() : nullptr;
  const bool needs_flags = options.compress == true || !options.password.value_or("").empty();
  Catalog head{.format = old != nullptr ? old->format : ArchiveFormat::kErf20};
  if (head.format == ArchiveFormat::kErf20 && needs_flags) head.format = ArchiveFormat::kErf22;
  head.format = options.format.value_or(head.format);
  if (!is_convertible_to(head.format) && (old == nullptr || old->format != head.format))
    return fail(ErrorKind::kUnsupported, name_of(head.format), " is written only as a copy of one");
  if (old != nullptr && old->encryption != Encryption::kNone && head.format == ArchiveFormat::kErf20 &&
      !options.password)
    return fail(ErrorKind::kInvalid, "ERF V2.0 has no encryption, so the copy would lose its password");
  set_date(head, options.seconds_since_1970);
  if (old != nullptr && old->year != 0) std::tie(head.year, head.day) = std::tie(old->year, old->day);
  if (old != nullptr && head.format != ArchiveFormat::kErf20) {
    std::tie(head.flags, head.module_id) = std::tie(old->flags, old->module_id);
    std::tie(head.encryption, head.digest) = std::tie(old->encryption, old->digest);
    cipher = request.base->cipher();
  }
  head.module_id = options.module_id.value_or(head.module_id);
  TRY(choose_compression(head, options.compress));
  TRY(choose_encryption(head, options.password, cipher));
  return head;
}

bool stores_alike(const Catalog& a, const Catalog& b) {
  return !is_download(a.format) && a.compression == b.compression && a.encryption == b.encryption &&
         (a.encryption == Encryption::kNone || a.digest == b.digest);
}

// Whether nothing changes but the contents of some entries.
bool keeps_table(const PackRequest& request, const Catalog& head) {
  if (!request.base || request.items.size() != request.base->size()) return false;
  const Catalog& old = request.base->catalog();
  if (old.table_offset == 0) return false;
  for (uint32_t index = 0; index < request.items.size(); ++index) {
    if (request.items[index].original != index || !request.items[index].name.empty()) return false;
    const Entry& entry = old.entries[index];
    if (entry.stored_size > 0 && entry.offset < old.table_offset + (old.entries.size() * old.record_size)) return false;
  }
  return old.format == head.format && old.flags == head.flags && old.module_id == head.module_id &&
         stores_alike(old, head);
}

// The base archive byte for byte, with its order, gaps and overlaps. New contents go where the old ones were.
Status splice(const PackRequest& request, ErfPlan& plan) {
  const Archive& base = *request.base;
  plan.table_offset = base.catalog().table_offset;
  plan.record_size = base.catalog().record_size;
  plan.head = TRY(base.source()->read(0, plan.table_offset + (uint64_t{base.size()} * plan.record_size)));
  const std::vector<uint32_t> order = sorted_indices(base.size(), [&](uint32_t a, uint32_t b) {
    return std::tie(base.entry(a).offset, base.entry(a).stored_size) <
           std::tie(base.entry(b).offset, base.entry(b).stored_size);
  });
  std::vector<Segment> appended;
  Segment copy{.base_offset = plan.head.size()};
  uint64_t used_until = copy.base_offset;
  for (size_t i = 0; i < order.size(); ++i) {
    const PackItem& item = request.items[order[i]];
    const Entry& entry = base.entry(order[i]);
    const uint64_t end = entry.offset + entry.stored_size;
    const uint64_t next = i + 1 < order.size() ? base.entry(order[i + 1]).offset : base.source()->size();
    Segment fresh{
        .size = item.size, .records = {order[i]}, .content = item.content, .name = std::string(base.name(order[i]))};
    if (!item.content) {
      copy.records.push_back(order[i]);
    } else if (entry.offset < used_until || end > std::min(next, base.source()->size())) {
      appended.push_back(std::move(fresh));
    } else {
      copy.size = entry.offset - copy.base_offset;
      fresh.end_like = end;
      plan.segments.push_back(std::exchange(copy, {.base_offset = end}));
      plan.segments.push_back(std::move(fresh));
    }
    used_until = std::max(used_until, end);
  }
  copy.size = base.source()->size() - copy.base_offset;
  plan.segments.push_back(std::move(copy));
  plan.segments.insert(plan.segments.end(), appended.begin(), appended.end());
  return {};
}

bool keeps_own_name(const PackRequest& request, const PackItem& item, ArchiveFormat format) {
  return item.name.empty() && request.base && request.base->catalog().format == format;
}

std::string name_in(const PackRequest& request, const PackItem& item, ArchiveFormat format) {
  const std::string_view name = !item.name.empty() || !item.original ? item.name : request.base->name(*item.original);
  if (keeps_own_name(request, item, format)) return std::string(name);
  std::string written(format == ArchiveFormat::kErf30 ? name : file_name_of(name));
  std::ranges::replace(written, '/', '\\');
  return written;
}

// As the toolset writes them. It comes after the checks, whose messages quote the user's spelling.
void lower_new_names(const PackRequest& request, Catalog& head) {
  for (size_t at = 0; at < head.entries.size(); ++at) {
    const Entry& entry = head.entries[at];
    if (!keeps_own_name(request, request.items[at], head.format))
      head.names.replace(entry.name_start, entry.name_size, lower(head.name(entry)));
  }
}

// A nameless entry is extracted under its hash, and goes back in as that hash.
void keep_nameless(Entry& entry, std::string_view name) {
  constexpr size_t kHashDigits = 16;
  const std::string_view stem = name.substr(0, name.find('.'));
  const std::optional<uint64_t> hash = stem.size() == kHashDigits ? parse_unsigned(cat("0x", stem)) : std::nullopt;
  if (!hash) return;
  entry.naming = Naming::kHashed;
  entry.name_hash = *hash;
  entry.check = fnv32(extension_of(name));
}

// Any other name is the entry's own: no nameless entry is ever extracted or converted into it.
bool may_be_hash(const PackRequest& request, const PackItem& item) {
  if (!item.name.empty() || !request.base) return true;
  const ArchiveFormat format = request.base->catalog().format;
  return format == ArchiveFormat::kErf20 || format == ArchiveFormat::kErf22 || is_download(format);
}

Status lay_out_anew(const PackRequest& request, Catalog& head, ErfPlan& plan) {
  const bool copies = request.base && stores_alike(request.base->catalog(), head);
  for (const PackItem& item : request.items) {
    Entry entry = item.original ? request.base->entry(*item.original) : Entry();
    if (!item.name.empty() || (entry.naming == Naming::kEmpty && !is_aurora(head.format)))
      entry.naming = Naming::kStored;
    Segment segment{
        .size = item.size, .content = item.content, .name = name_in(request, item, head.format), .end_like = 0};
    if (segment.name.empty()) return fail(ErrorKind::kInvalid, "an entry needs a name");
    if (head.format == ArchiveFormat::kErf30 && entry.naming == Naming::kStored && may_be_hash(request, item))
      keep_nameless(entry, segment.name);
    // V2.0 has only one size, so padding that the original stores would become content.
    if (!has_stored_sizes(head.format)) entry.stored_size = std::min(entry.stored_size, entry.size);
    head.add(entry, segment.name);
    if (!item.content && copies) {
      std::tie(segment.base_offset, segment.size) = std::tie(entry.offset, entry.stored_size);
    } else if (!item.content) {
      TRY(within(request.base->check_readable(*item.original), segment.name));
      segment.size = entry.size;
      segment.content = [base = request.base, index = *item.original] { return base->stream(index); };
    }
    plan.segments.push_back(std::move(segment));
  }
  TRY(check_entry_count(head.entries.size()));
  TRY(check_names(head));
  lower_new_names(request, head);

  // The toolset sorts by name; Dragon Age II's table is in the order of its hashes.
  std::vector<std::string> keys;
  for (const Entry& entry : head.entries) {
    const uint64_t hash = entry.naming == Naming::kStored ? fnv64(head.name(entry)) : entry.name_hash;
    keys.push_back(head.format == ArchiveFormat::kErf30 ? hex_digits(hash, 16) : lower(head.name(entry)));
  }
  const std::vector<uint32_t> order =
      sorted_indices(keys.size(), [&](uint32_t a, uint32_t b) { return !is_aurora(head.format) && keys[a] < keys[b]; });
  head.entries = permuted(std::move(head.entries), order);
  plan.segments = permuted(std::move(plan.segments), order);
  for (uint32_t record = 0; record < order.size(); ++record) plan.segments[record].records = {record};
  plan.head = is_aurora(head.format) ? TRY(write_aurora_head(head, *request.base)) : write_head(head);
  plan.table_offset = head.table_offset;
  plan.record_size = head.record_size;
  return {};
}

}  // namespace

Result<ErfPlan> plan_erf(const PackRequest& request) {
  ErfPlan plan{.base = request.base};
  Catalog head = TRY(choose_settings(request, plan.cipher));
  plan.format = head.format;
  plan.compression = head.compression;
  TRY(keeps_table(request, head) ? splice(request, plan) : lay_out_anew(request, head, plan));
  if (std::ranges::none_of(plan.segments, [](const Segment& segment) { return static_cast<bool>(segment.content); }))
    return plan;
  if (head.encryption != Encryption::kNone && !plan.cipher) {
    return fail(ErrorKind::kNeedsPassword, "the archive is encrypted and needs its password");
  }
  if (head.compression >= Compression::kLzma)
    return fail(ErrorKind::kUnsupported, name_of(head.compression), " is not written");
  return plan;
}

}  // namespace erfscope
