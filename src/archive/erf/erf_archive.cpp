#include "archive/erf/erf_archive.h"

#include "archive/erf/erf.h"
#include "base/limits.h"
#include "filetypes/signatures.h"

namespace erfscope {

std::shared_ptr<Archive> ErfArchive::make(SourcePtr source, Catalog catalog) {
  auto archive = std::make_shared<ErfArchive>(std::move(source), std::move(catalog));
  archive->guess_extensions();
  return archive;
}

Status ErfArchive::unlock(std::string_view password) {
  if (catalog_.encryption == Encryption::kNone) return {};
  cipher_ = TRY(Cipher::unlock(catalog_.encryption, password, catalog_.digest));
  guess_extensions();
  return {};
}

// Entries with the same extension hash have the same extension, so one of each is looked at.
void ErfArchive::guess_extensions() {
  if (catalog_.format != ArchiveFormat::kErf30 || is_locked()) return;
  std::unordered_map<uint32_t, std::string> guesses;
  for (uint32_t index = 0; index < size(); ++index) {
    Entry& unnamed = catalog_.entries[index];
    if (unnamed.naming != Naming::kHashed || name(index).contains('.')) continue;
    if (!guesses.contains(unnamed.check) && guesses.size() < limits::kExtensionsGuessed) {
      const Result<SourcePtr> content = stream(index);
      guesses[unnamed.check] = content ? guess_extension((*content)->read_up_to(0, 512).value_or(Bytes())) : "";
    }
    const auto guess = guesses.find(unnamed.check);
    if (guess != guesses.end()) catalog_.set_name(unnamed, hashed_name(unnamed.name_hash, guess->second));
  }
}

}  // namespace erfscope
