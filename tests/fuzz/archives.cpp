#include "archive/catalog_codec.h"
#include "archive/pack.h"
#include "archive/safe_paths.h"
#include "fuzz/exercise.h"
#include "text/res_name.h"

namespace erfscope::fuzz {
namespace {

// Entries may overlap and each may inflate a thousandfold, so reading them all would only measure deflate.
constexpr uint32_t kMostEntriesRead = 8;

std::shared_ptr<Archive> open_unlocked(SourcePtr source) {
  const Result<std::shared_ptr<Archive>> archive = Archive::open(std::move(source));
  if (!succeeded(archive)) return nullptr;
  succeeded((*archive)->unlock(kExamplePassword));
  return *archive;
}

void require_safe(const std::string& path) {
  require_text(path);
  require(path.find_first_of("\\:*?\"<>|") == std::string::npos, "a path is valid on Windows", path);
  for (const std::string_view step : split(path, '/')) {
    require(!step.empty() && !step.ends_with('.'), "a path stays in its folder", path);
  }
}

void exercise_entries(const Archive& archive, bool open_nested) {
  require_text(archive.catalog().facts, archive.catalog().diagnostics);
  SafePaths paths;
  for (uint32_t index = 0; index < archive.size(); ++index) {
    require_text(archive.name(index));
    require_safe(paths.claim(archive.name(index)));
    succeeded(archive.check(index));
    if (index >= kMostEntriesRead) continue;
    const Result<Bytes> content = archive.read(index);
    if (!succeeded(content)) continue;
    require(content->size() == archive.entry(index).size, "an entry has its listed size");
    const Result<SourcePtr> stream = archive.stream(index);
    require(stream && (*stream)->read_all().value_or(Bytes()) == *content, "an entry streams as it reads");
    if (const auto nested = open_nested ? open_unlocked(*stream) : nullptr) exercise_entries(*nested, false);
  }
}

PackItem item_with(std::string name, std::optional<uint32_t> original, const Bytes& content) {
  return {std::move(name), original, [content]() -> Result<SourcePtr> { return memory_source(content); },
          content.size()};
}

PackRequest request_for(const std::shared_ptr<Archive>& base, std::string_view order) {
  PackRequest request = {base};
  for (uint32_t index = order.contains('d') ? 1 : 0; index < base->size(); ++index)
    request.items.push_back({.original = index});
  if (!request.items.empty() && order.contains('r'))
    request.items[0] = item_with("", request.items[0].original, to_bytes(order));
  if (!request.items.empty() && order.contains('n')) request.items[0].name = "renamed.txt";
  if (order.contains('a')) request.items.push_back(item_with("added.txt", {}, to_bytes("added")));
  if (order.contains('0')) request.options.format = ArchiveFormat::kErf20;
  if (order.contains('2')) request.options.format = ArchiveFormat::kErf22;
  if (order.contains('3')) request.options.format = ArchiveFormat::kErf30;
  if (order.contains('c') || order.contains('u')) request.options.compress = order.contains('c');
  if (order.contains('p')) request.options.password = kExamplePassword;
  return request;
}

std::optional<Bytes> written_by(Output& output) {
  Bytes file;
  for (auto chunk = output.next(); succeeded(chunk); chunk = output.next()) {
    if (!*chunk) return file;
    const Chunk& part = **chunk;
    file.resize(std::max<size_t>(file.size(), part.position + part.bytes.size()));
    std::ranges::copy(part.bytes, file.data() + part.position);
  }
  return {};
}

// Entries are sorted as they are written, and only version 3.0 keeps their folders.
bool holds(const Archive& archive, const std::string& name, const Bytes& content) {
  for (uint32_t index = 0; index < archive.size(); ++index) {
    const Result<Bytes> read = name.empty() || lower(file_name_of(archive.name(index))) == lower(file_name_of(name))
                                   ? archive.read(index)
                                   : fail(ErrorKind::kNotFound);
    if (read && *read == content) return true;
  }
  return false;
}

// A nameless entry is extracted under its hash, so V3.0 may take such a name for one.
bool may_become_a_hash(const Archive& base, const Archive& packed, std::string_view name) {
  const ArchiveFormat from = base.catalog().format;
  const bool may_hold_extracted = from == ArchiveFormat::kErf20 || from == ArchiveFormat::kErf22 || is_download(from);
  const std::string_view stem = name.substr(0, name.find('.'));
  return may_hold_extracted && packed.catalog().format == ArchiveFormat::kErf30 && stem.size() == 16 &&
         lower(stem).find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace

void exercise_archive(const NamedFile& input) {
  succeeded(decode_catalog(input.bytes));
  const auto archive = open_unlocked(memory_source(input.bytes));
  if (!archive) return;
  exercise_entries(*archive, true);
  const Bytes index = encode_catalog(archive->catalog());
  const Result<Catalog> again = decode_catalog(index);
  require(index.empty() || (again && again->names == archive->catalog().names), "an index reads as it was written");
}

void exercise_pack(const NamedFile& input) {
  const std::shared_ptr<Archive> base = open_unlocked(memory_source(input.bytes));
  if (!base || base->size() > kMostEntriesRead) return;
  const PackRequest request = request_for(base, input.name);
  const Result<std::unique_ptr<Output>> output = pack_output(request);
  std::optional<Bytes> file = succeeded(output) ? written_by(**output) : std::nullopt;
  if (!file) return;

  const Result<SourcePtr> source = pack_source(request);
  require(source && (*source)->read_all().value_or(Bytes()) == *file, "a packed archive reads as it is written");
  const std::shared_ptr<Archive> packed = open_unlocked(memory_source(std::move(*file)));
  require(packed && packed->size() == request.items.size(), "a written archive lists what was packed");
  for (const PackItem& item : request.items) {
    const Result<Bytes> content = item.content ? (*item.content())->read_all() : base->read(*item.original);
    const bool keeps_name = item.name.empty() && base->entry(*item.original).naming == Naming::kStored &&
                            !may_become_a_hash(*base, *packed, base->name(*item.original));
    const std::string name = keeps_name ? std::string(base->name(*item.original)) : item.name;
    if (content) require(holds(*packed, name, *content), "a packed entry reads as it was", name);
  }
}

}  // namespace erfscope::fuzz
