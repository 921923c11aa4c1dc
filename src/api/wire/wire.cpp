#include "api/wire/wire.h"

#include "text/numbers.h"

namespace erfscope::api {
namespace {

Failure wrong_type(std::string_view expected) { return fail(ErrorKind::kInvalid, "it has to be ", expected); }

template <typename Held>
Result<const Held*> expect(const JsonValue& json, std::string_view expected) {
  const Held* held = std::get_if<Held>(&json.held);
  if (held == nullptr) return wrong_type(expected);
  return held;
}

const std::string& name_of_member(const char* spelling) {
  static std::unordered_map<const char*, std::string> names;
  std::string& name = names[spelling];
  if (name.empty()) name = reflection::member_name(spelling);
  return name;
}

}  // namespace

std::string Wire<bool>::type(Declarations& /*all*/) { return "boolean"; }
void Wire<bool>::write(Outgoing& out, void* value) { out.json.value(typed<bool>(value)); }

Status Wire<bool>::read(Workspace& /*workspace*/, const JsonValue& json, void* into) {
  typed<bool>(into) = *TRY(expect<bool>(json, "true or false"));
  return {};
}

std::string Wire<Flag>::type(Declarations& /*all*/) { return "boolean | undefined"; }
void Wire<Flag>::write(Outgoing& out, void* value) { out.json.value(typed<Flag>(value).is_set); }

Status Wire<Flag>::read(Workspace& workspace, const JsonValue& json, void* into) {
  return json.is_null() ? Status() : Wire<bool>::read(workspace, json, &typed<Flag>(into).is_set);
}

Result<uint64_t> read_count(const JsonValue& json, uint64_t largest) {
  largest = std::min(largest, uint64_t{1} << 53);
  const auto* written = std::get_if<JsonNumber>(&json.held);
  const std::optional<uint64_t> number = written != nullptr ? parse_unsigned(written->text) : std::nullopt;
  if (!number || *number > largest) return wrong_type(cat("a whole number from 0 to ", largest));
  return *number;
}

std::string Wire<std::string>::type(Declarations& /*all*/) { return "string"; }
void Wire<std::string>::write(Outgoing& out, void* value) { out.json.value(typed<std::string>(value)); }

Status Wire<std::string>::read(Workspace& /*workspace*/, const JsonValue& json, void* into) {
  typed<std::string>(into) = *TRY(expect<std::string>(json, "a string"));
  return {};
}

std::string Wire<ResourceId>::type(Declarations& /*all*/) { return "string"; }
void Wire<ResourceId>::write(Outgoing& out, void* value) {
  out.json.value(out.workspace.address(typed<ResourceId>(value)));
}

Status Wire<ResourceId>::read(Workspace& workspace, const JsonValue& json, void* into) {
  const ResourceId resource = typed<ResourceId>(into) =
      TRY(workspace.resolve(*TRY(expect<std::string>(json, "an address"))));
  if (workspace.is_present(resource)) return {};
  return fail(ErrorKind::kNotFound, workspace.path(resource), " has been removed from its archive");
}

std::string Wire<Binary>::type(Declarations& /*all*/) { return "Uint8Array<ArrayBuffer>"; }

void Wire<Binary>::write(Outgoing& out, void* value) {
  out.binary = std::move(typed<Binary>(value));
  out.json.null();
}

std::string declare_words(Declarations& all, std::string_view spelling, const std::vector<std::string>& words) {
  return all.insert_or_assign(reflection::type_name(spelling), cat("\"", join(words, "\" | \""), "\"")).first->first;
}

Status read_word(const JsonValue& json, const std::vector<std::string>& words, uint8_t& into) {
  const auto* word = std::get_if<std::string>(&json.held);
  const auto found = word != nullptr ? std::ranges::find(words, *word) : words.end();
  if (found == words.end()) return wrong_type(cat("one of ", join(words, ", ")));
  into = static_cast<uint8_t>(found - words.begin());
  return {};
}

Result<std::span<const JsonValue>> read_items(const JsonValue& json) {
  return *TRY(expect<JsonValue::Array>(json, "an array"));
}

std::string declare_struct(Declarations& all, std::string_view spelling,
                           std::span<const WireMember<TypeFunction>> members) {
  std::string spread;
  std::string own;
  for (const WireMember<TypeFunction>& member : members) {
    if (member.spreads) append(spread, member.function(all), " & ");
    if (!member.spreads)
      append(own, "  ", name_of_member(member.spelling), member.is_absent != nullptr ? "?: " : ": ",
             member.function(all), ";\n");
  }
  return all.insert_or_assign(reflection::type_name(spelling), cat(spread, "{\n", own, "}")).first->first;
}

void write_members(Outgoing& out, std::span<const WireMember<WriteFunction>> members, void* const* values) {
  for (const WireMember<WriteFunction>& member : members) {
    void* value = *values++;
    if (member.is_absent != nullptr && member.is_absent(value)) continue;
    if (!member.spreads) out.json.key(name_of_member(member.spelling));
    member.function(out, value);
  }
}

Status read_members(Workspace& workspace, const JsonValue& json, std::span<const WireMember<ReadFunction>> members,
                    void* const* values) {
  TRY(expect<JsonValue::Object>(json, "an object"));
  for (const WireMember<ReadFunction>& member : members) {
    const std::string& name = name_of_member(member.spelling);
    const Status read = member.function(workspace, member.spreads ? json : json[name], *values++);
    // A wrong type is the program's fault, and an address that leads nowhere speaks for itself.
    if (!read) return read.error().kind() == ErrorKind::kInvalid ? within(read, name) : read;
  }
  return {};
}

}  // namespace erfscope::api
