#include "api/wire/wire.h"

#include "text/numbers.h"

namespace erfscope::api {

Failure wrong_type(std::string_view expected) { return fail(ErrorKind::kInvalid, "it has to be ", expected); }

Result<uint64_t> read_count(const JsonValue& json, uint64_t largest) {
  largest = std::min(largest, uint64_t{1} << 53);
  const auto* written = std::get_if<JsonNumber>(&json.held);
  const std::optional<double> number = written != nullptr ? parse_double(written->text) : std::nullopt;
  if (!number || *number < 0 || *number > static_cast<double>(largest) || *number != std::floor(*number))
    return wrong_type(cat("a whole number from 0 to ", largest));
  return static_cast<uint64_t>(*number);
}

Result<ResourceId> Wire<ResourceId>::read(Workspace& workspace, const JsonValue& json) {
  const ResourceId resource = TRY(workspace.resolve(*TRY(expect<std::string>(json, "an address"))));
  if (workspace.is_present(resource)) return resource;
  return fail(ErrorKind::kNotFound, workspace.path(resource), " has been removed from its archive");
}

std::string union_of(const std::vector<std::string>& words) { return cat("\"", join(words, "\" | \""), "\""); }

Result<size_t> read_word(const JsonValue& json, const std::vector<std::string>& words) {
  const auto* word = std::get_if<std::string>(&json.held);
  const auto found = word != nullptr ? std::ranges::find(words, *word) : words.end();
  if (found == words.end()) return wrong_type(cat("one of ", join(words, ", ")));
  return static_cast<size_t>(found - words.begin());
}

}  // namespace erfscope::api
