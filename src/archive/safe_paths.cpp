#include "archive/safe_paths.h"

#include <algorithm>

#include "base/limits.h"
#include "base/strings.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

bool is_reserved(std::string_view part) {
  const std::string stem = lower(trim(part.substr(0, part.find('.'))));
  const auto is_among = [](std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::contains(words, word);
  };
  if (is_among(stem, {"con", "prn", "aux", "nul", "conin$", "conout$"})) return true;
  if (!stem.starts_with("com") && !stem.starts_with("lpt")) return false;
  return (stem.size() == 4 && is_digit(stem[3])) || is_among(std::string_view(stem).substr(3), {"¹", "²", "³"});
}

// Controls, and the marks that turn the direction of text and so can disguise an extension.
bool is_unsafe(char32_t c) {
  if (c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) return true;
  return c < 0x80 && std::string_view("<>:\"|?*/\\").contains(static_cast<char>(c));
}

std::string safe_part(std::string_view part) {
  // Nearly every name is all of these.
  const auto is_usual = [](char c) {
    return (lower(c) >= 'a' && lower(c) <= 'z') || is_digit(c) || c == '_' || c == '.';
  };
  const size_t usual = std::ranges::find_if_not(part, is_usual) - part.begin();
  std::string safe(part.substr(0, std::min(usual, limits::kPathPartBytes)));
  part.remove_prefix(safe.size());
  while (!part.empty() && safe.size() < limits::kPathPartBytes) {
    const char32_t c = take_utf8(part);
    append_utf8(safe, is_unsafe(c) ? U'_' : c);
  }
  // Windows drops these at the end of a name. It also makes ".." harmless.
  for (auto last = safe.rbegin(); last != safe.rend() && (*last == '.' || *last == ' '); ++last) *last = '_';
  return safe.empty() || is_reserved(safe) ? "_" + safe : safe;
}

}  // namespace

std::string SafePaths::claim_part(const std::string& parent, const std::string& part, bool is_folder) {
  const size_t dot = is_folder ? part.size() : std::min(part.rfind('.'), part.size());
  Claim* first = nullptr;
  for (std::string path = parent + part;;) {
    const auto [claim, is_new] = claims_.try_emplace(fold_case(path), Claim{is_folder ? path : ""});
    if (is_new) return path;
    if (is_folder && !claim->second.folder.empty()) return claim->second.folder;
    if (first == nullptr) first = &claim->second;
    // A folder that has had to step aside for a file keeps its number.
    if (is_folder && first == &claim->second && first->copies > 1) --first->copies;
    path = cat(parent, part.substr(0, dot), " (", ++first->copies, ")", part.substr(dot));
  }
}

std::string SafePaths::claim(std::string_view name) {
  std::string path;
  for (size_t folders = 0; folders < limits::kPathFolders;) {
    const size_t end = name.find_first_of("/\\");
    if (end == std::string_view::npos) break;
    const std::string_view folder = name.substr(0, end);
    name.remove_prefix(end + 1);
    if (folder.empty() || folder == ".") continue;
    path = claim_part(path, safe_part(folder), true) + "/";
    ++folders;
  }
  return claim_part(path, safe_part(name), false);
}

}  // namespace erfscope
