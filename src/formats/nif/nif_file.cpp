#include "formats/nif/nif_file.h"

namespace erfscope {
namespace {

constexpr uint32_t kFalloutVersion = 0x14020007;

uint32_t word_of(const Field& field) { return static_cast<uint32_t>(field.integer().value_or(0)); }

std::string_view game_of(uint32_t version, uint32_t bs) {
  if (version == 0x04000002) return "Morrowind";
  if (version == 0x14000004 || version == 0x14000005) return "Oblivion";
  if (version != kFalloutVersion || bs <= 34) return "";
  if (bs <= 100) return "Skyrim";
  return bs < 170 ? "Fallout 4 or 76" : "Starfield";
}

class NifReader {
 public:
  NifReader(ByteView bytes, Diagnostics& diagnostics)
      : bytes_(bytes), in_(bytes), diagnostics_(diagnostics), file_{std::make_shared<NifTree>(bytes)} {}
  NifFile read();

 private:
  Status read_record(std::string_view layout, Reader& in, Cells& out) {
    return tree_.records().read(*nif_layouts().find(layout), in, out);
  }
  Status read_header();
  void check_version(const Field& header);
  void read_block_types(const Field& header);
  void read_blocks();
  void read_block(uint32_t number, const RecordLayout* layout, bool trusts_sizes);
  void read_footer();
  void report(NifStatus status, const Error& error);

  ByteView bytes_;
  Reader in_;
  Diagnostics& diagnostics_;
  NifFile file_;
  NifTree& tree_ = *file_.tree;
  Cells root_;
  std::vector<uint32_t> sizes_;
  std::vector<const RecordLayout*> layouts_;  // by block; null for one that is not decoded
};

void NifReader::report(NifStatus status, const Error& error) {
  diagnostics_.add(status == NifStatus::kDamaged ? Severity::kError : Severity::kWarning, error);
  file_.status = std::max(file_.status, status);
}

void NifReader::check_version(const Field& header) {
  const uint32_t version = word_of(header["version"]);
  const uint32_t bs = word_of(header["bs"]);
  const bool is_console = header["endian"].integer() == 0;
  file_.version = dotted_version(version);
  if (header["userVersion"]) append(file_.version, ", user version ", word_of(header["userVersion"]));
  if (header["bs"]) append(file_.version, ", BS version ", bs);
  if (is_console) file_.version = dotted_version(version) + ", big-endian";
  const bool is_cut_short = !header["version"] || (version == kFalloutVersion && !header["userVersion"]);
  if (is_cut_short || (version == kFalloutVersion && word_of(header["userVersion"]) == 11 && bs <= 34 && !is_console))
    return;
  const std::string_view game = game_of(version, is_console ? 0 : bs);
  report(
      NifStatus::kOtherVersion,
      Error(ErrorKind::kUnsupported, cat("NIF version ", file_.version, game.empty() ? "" : cat(" (", game, ")"),
                                         " is unsupported: only the blocks of Fallout 3 and New Vegas are decoded")));
}

void NifReader::read_block_types(const Field& header) {
  std::vector<std::string_view> names;
  std::vector<const RecordLayout*> layouts;
  for (const Field name : header["typeNames"]) {
    names.push_back(tree_.keep(to_preview(name.value())));
    layouts.push_back(file_.status == NifStatus::kOtherVersion ? nullptr : nif_layouts().find(names.back()));
  }
  for (const Field field : header["typeIndex"]) {
    const uint32_t index = word_of(field) & 0x7FFF;
    const bool exists = index < names.size();
    file_.block_types.push_back(exists ? names[index] : "unnamed");
    layouts_.push_back(exists ? layouts[index] : nullptr);
    if (exists) continue;
    report(NifStatus::kDamaged, malformed_at(field.node().data.offset, "block ", field.node().index, " has type ",
                                             index, ", but there are ", names.size())
                                    .error());
  }
  for (const Field size : header["blockSizes"]) sizes_.push_back(word_of(size));
}

Status NifReader::read_header() {
  Cells header;
  Status status = read_record("Header", in_, header);
  root_.push_back(tree_.records().group("header", "Header", header));
  tree_.records().set_globals(std::move(header));
  if (status) status = read_record("Tables", in_, root_);
  tree_.set_root("NIF", root_);
  const Field root(tree_);
  check_version(root["header"]);
  TRY(within(status, "header"));
  tree_.set_strings(root["strings"]);
  read_block_types(root["header"]);
  return {};
}

void NifReader::read_block(uint32_t number, const RecordLayout* layout, bool trusts_sizes) {
  const std::string_view type = file_.block_types[number];
  const uint64_t start = in_.position();
  const uint64_t declared = sizes_[number];
  const uint64_t available = std::min(declared, in_.remaining());
  const Reader within_size(bytes_.subspan(start, available), Endian::kLittle, start);
  const bool is_whole = layout != nullptr && !layout->is_partial();
  Reader in = is_whole && !trusts_sizes ? in_ : within_size;
  Cells members;
  Status status = layout != nullptr ? tree_.records().read(*layout, in, members) : Status();
  if (status && !is_whole && available < declared) status = past_the_end(start, declared, bytes_.size());

  const uint64_t taken = in.position() - start;
  if (!status) {
    report(NifStatus::kDamaged, status.error().within(cat("block ", number, " (", type, ")")));
  } else if (is_whole && taken != declared) {
    report(NifStatus::kWrongSize, Error(ErrorKind::kMalformed,
                                        cat("block ", number, " (", type, ") declares ", counted(declared, "byte"),
                                            " but takes ", grouped(taken)),
                                        start));
  }
  const uint64_t size = status && is_whole && !trusts_sizes ? taken : available;
  if (Reader rest = within_size.at(start + taken); status && taken < size)
    std::ignore = read_record("Undecoded", rest, members);
  Cell block = tree_.records().group("", type, members);
  block.data = {static_cast<uint32_t>(start), static_cast<uint32_t>(size)};
  tree_.add_block(block);
  in_ = in_.at(start + size);
}

void NifReader::read_blocks() {
  // Where the sizes do not add up to the file, one of them is wrong, and decoded lengths are the better guide.
  uint64_t end = in_.position();
  for (const uint32_t size : sizes_) end += size;
  const Result<uint32_t> roots = in_.at(end).u32();
  const bool trusts_sizes = roots && end + 4 + (4 * uint64_t{*roots}) == bytes_.size();
  for (uint32_t number = 0; number < sizes_.size(); ++number) {
    if (in_.remaining() == 0) {
      report(NifStatus::kDamaged,
             malformed_at(in_.position(), "the file ends before block ", number, " of ", sizes_.size()).error());
      return;
    }
    read_block(number, layouts_[number], trusts_sizes);
  }
}

void NifReader::read_footer() {
  Cells footer;
  const Status status =
      in_.remaining() > 0 || file_.status < NifStatus::kDamaged ? read_record("Footer", in_, footer) : Status();
  if (!status) {
    report(NifStatus::kDamaged, status.error().within("footer"));
  } else if (in_.remaining() > 0) {
    report(NifStatus::kWrongSize,
           malformed_at(in_.position(), "the footer is followed by ", counted(in_.remaining(), "byte")).error());
  }
  const Cells others = tree_.link_blocks(footer, diagnostics_);
  for (const Cell& cell : footer) root_.push_back(cell);
  if (!others.empty()) root_.push_back(tree_.records().group("otherBlocks", "block[]", others, NodeKind::kList));
}

NifFile NifReader::read() {
  if (const Status header = read_header(); !header) {
    if (file_.status != NifStatus::kOtherVersion) report(NifStatus::kDamaged, header.error());
    return file_;
  }
  if (file_.status == NifStatus::kOtherVersion) {
    read_blocks();
    // Older versions give no sizes, so their blocks have no bytes to show.
    for (size_t number = tree_.block_count(); number < file_.block_types.size(); ++number) {
      tree_.add_block(tree_.records().group("", file_.block_types[number], {}));
    }
    const Cells blocks = tree_.link_blocks({}, diagnostics_);
    if (!blocks.empty()) root_.push_back(tree_.records().group("blocks", "block[]", blocks, NodeKind::kList));
  } else {
    read_blocks();
    read_footer();
  }
  tree_.set_root("NIF", root_);
  return file_;
}

}  // namespace

NifFile read_nif_file(ByteView bytes, Diagnostics& diagnostics) { return NifReader(bytes, diagnostics).read(); }

}  // namespace erfscope
