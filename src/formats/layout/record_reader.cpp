#include "formats/layout/record_reader.h"

#include <utility>

#include "base/limits.h"
#include "text/encoding.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

using Coding = Primitive::Coding;

constexpr size_t kLongestLine = 128;

ByteRange range(uint64_t start, uint64_t end) {
  return {static_cast<uint32_t>(start), static_cast<uint32_t>(end - start)};
}

const Cell* find(const Cells& cells, std::string_view name) {
  for (const Cell& cell : cells) {
    if (cell.name == name) return &cell;
  }
  return nullptr;
}

// Cuts off and returns what comes before the mark.
std::string_view take_until(std::string_view& text, char mark) {
  const std::string_view first = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

}  // namespace

RecordReader::RecordReader(ByteView bytes, const Layouts& layouts)
    : bytes_(bytes), layouts_(layouts), budget_(limits::tree_nodes(bytes.size()) / 2) {}

uint32_t RecordReader::number_at(uint32_t offset, uint32_t width) const {
  uint32_t number = 0;
  std::memcpy(&number, bytes_.subspan(offset, width).data(), width);
  return number;
}

uint32_t RecordReader::store(const Cell& cell) {
  cells_.push_back(cell);
  return static_cast<uint32_t>(cells_.size() - 1);
}

Cell RecordReader::group(std::string_view name, std::string_view type, const Cells& children, NodeKind kind) {
  Cell cell = {.name = name,
               .type = type,
               .kind = kind,
               .first = static_cast<uint32_t>(cells_.size()),
               .count = static_cast<uint32_t>(children.size())};
  uint32_t start = UINT32_MAX;
  uint32_t end = 0;
  for (const Cell& child : children) {
    store(child);
    start = std::min(start, (child.record.size > 0 ? child.record : child.data).offset);
    end = std::max(end, child.data.offset + child.data.size);
  }
  if (start <= end) cell.data = range(start, end);
  return cell;
}

Cell RecordReader::broken(std::string_view name, uint64_t offset, const Error& error) {
  faults_.push_back(error.message());
  return {.name = name,
          .kind = NodeKind::kBroken,
          .data = range(offset, offset),
          .first = static_cast<uint32_t>(faults_.size() - 1)};
}

uint64_t RecordReader::value_of(std::string_view name) {
  if (is_digit(name[0])) return parse_unsigned(name).value_or(0);
  const Cell* cell = nullptr;
  for (size_t level = open_.size(); level > 0 && cell == nullptr; --level) cell = find(*open_[level - 1], name);
  if (cell == nullptr) cell = find(globals_, name);
  if (cell == nullptr || cell->primitive() == nullptr) return 0;
  note_decision(cell->data.offset);
  const uint32_t width = cell->primitive()->width;
  uint64_t sum = 0;
  for (uint32_t at = 0; at < cell->data.size; at += width) sum += number_at(cell->data.offset + at, width);
  return sum;
}

bool RecordReader::holds_term(std::string_view term, const Reader& in) {
  if (term.starts_with('+'))
    return find(*open_.back(), term.substr(1)) != nullptr || find(globals_, term.substr(1)) != nullptr;
  const size_t sign = term.find_first_of("<>=&");
  const std::string_view name = term.substr(0, sign);
  if (name == "peek") note_decision(in.position());
  const uint64_t left = name == "peek" ? Reader(in).u32().value_or(0) : value_of(name);
  if (sign == std::string_view::npos) return left != 0;
  const uint64_t right = value_of(term.substr(sign + 1));
  switch (term[sign]) {
    case '<': return left < right;
    case '>': return left > right;
    case '=': return left == right;
    default: return (left & right) != 0;
  }
}

bool RecordReader::holds(std::string_view condition, const Reader& in) {
  bool all = condition.empty();
  while (!all && !condition.empty()) {
    std::string_view terms = take_until(condition, '|');
    for (all = true; all && !terms.empty();) all = holds_term(take_until(terms, ','), in);
  }
  return all;
}

Result<uint64_t> RecordReader::read_count(std::string_view count, Reader& in) {
  if (count == "*") return in.remaining();
  if (count == "u16" || count == "u32") {
    note_decision(in.position());
    return count == "u16" ? TRY(in.u16()) : TRY(in.u32());
  }
  uint64_t product = 1;
  while (!count.empty()) product *= value_of(take_until(count, '*'));
  return product;
}

Status RecordReader::read_text(const Primitive& type, Reader& in, Cell& cell) {
  const uint64_t start = in.position();
  note_decision(start);
  uint64_t size = type.width == 1 ? TRY(in.u8()) : 0;
  if (type.width == 4) size = TRY(in.u32());
  if (type.coding == Coding::kLine) {
    size = as_text(bytes_).substr(start, kLongestLine).find('\n') + 1;
    if (size == 0) return malformed_at(start, "the line does not end");
  }
  cell.record = range(start, in.position());
  TRY(in.skip(size));
  cell.data = range(in.position() - size, in.position());
  return {};
}

Status RecordReader::read_item(const Member& member, Reader& in, Cell& cell) {
  const uint64_t start = in.position();
  Status status;
  if (budget_ == 0)
    return fail(ErrorKind::kLimit, "the records overlap, and describe more than a file of this size can hold");
  --budget_;
  if (member.record != nullptr) {
    Cells members;
    status = read(*member.record, in, members);
    cell = group("", member.record->name, members);
    cell.member = &member;
    cell.data = range(start, in.position());
    return status;
  }
  const Primitive& type = *member.primitive;
  cell = {.type = type.name,
          .kind = NodeKind::kValue,
          .member = &member,
          .data = range(start, start + (type.width * type.count))};
  const bool is_text = type.coding == Coding::kText || type.coding == Coding::kLine;
  status = is_text ? read_text(type, in, cell) : in.skip(cell.data.size);
  if (!status) cell = broken("", start, status.error());
  return status;
}

Status RecordReader::read_list(const Member& member, Reader& in, Cell& list) {
  const uint64_t count_start = in.position();
  const uint64_t count = TRY(read_count(member.count, in));
  const uint64_t start = in.position();
  if (member.primitive != nullptr) TRY(in.expect(count, member.primitive->width * member.primitive->count, "items"));

  Cells items;
  Status status;
  uint64_t stride = 0;
  const uint64_t decided_before = std::exchange(decided_until_, 0);
  while (status && items.size() < count && stride == 0) {
    status = read_item(member, in, items.emplace_back());
    if (!status) status = Failure(status.error().within(cat("item ", items.size() - 1)));
    // If nothing in the first item decided its layout, the others have the same.
    if (status && items.size() == 1 && decided_until_ <= start) stride = in.position() - start;
  }
  decided_until_ = std::max(decided_until_, decided_before);
  if (stride > 0) {
    TRY(in.at(start).expect(count, stride, "items"));
    in = in.at(start + (count * stride));
  }
  list = group("", member.list_type, items, NodeKind::kList);
  list.member = &member;
  list.record = range(count_start, start);
  list.data = range(start, in.position());
  list.stride = static_cast<uint32_t>(stride);
  if (stride > 0) list.count = static_cast<uint32_t>(count);
  return status;
}

Status RecordReader::read_member(const Member& member, Reader& in, Cell& cell) {
  const uint64_t start = in.position();
  const Status status = member.count.empty() ? read_item(member, in, cell) : read_list(member, in, cell);
  if (!status && cell.member == nullptr) cell = broken("", start, status.error());
  if (status && member.primitive != nullptr && member.primitive->coding == Coding::kPadding) {
    cell = {.type = member.primitive->name, .kind = NodeKind::kValue, .member = &member, .data = cell.data};
  }
  cell.name = member.name;
  return within(status, member.name);
}

Status RecordReader::read_members(const RecordLayout& layout, Reader& in, Cells& out) {
  for (const Member& member : layout.members) {
    if (!holds(member.condition, in)) continue;
    Cell cell;
    const Status status = read_member(member, in, cell);
    out.push_back(cell);
    TRY(Status(status));
    if (member.primitive == nullptr || member.primitive->use != Primitive::Use::kVariant) continue;
    const std::string tag = decode(bytes_.subspan(cell.data.offset, std::min(cell.data.size, 64U)), kWestern);
    const RecordLayout* rest = layouts_.find(cat(layout.name, ".", tag));
    if (rest == nullptr) return malformed_at(cell.record.offset, "unknown ", member.name, " \"", tag, "\"");
    TRY(read_members(*rest, in, out));
  }
  return {};
}

Status RecordReader::read(const RecordLayout& layout, Reader& in, Cells& out) {
  if (open_.size() >= limits::kRecordDepth)
    return fail(ErrorKind::kLimit, "records are nested deeper than the limit of ", limits::kRecordDepth);
  open_.push_back(&out);
  Status status = read_members(layout, in, out);
  open_.pop_back();
  return status;
}

}  // namespace erfscope
