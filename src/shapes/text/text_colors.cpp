#include "shapes/text/text_colors.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/pulse.h"
#include "base/strings.h"

namespace erfscope {
namespace {

using enum TextColor;

struct Token {
  size_t size = 1;
  TextColor color = kPlain;
};

// Where in an XML file the next token is.
enum class Place : uint8_t { kContent, kTag };

bool is_word_character(char c) { return is_digit(c) || c == '_' || (lower(c) >= 'a' && lower(c) <= 'z'); }

size_t word_size(std::string_view text, size_t from = 0) {
  const bool is_number = is_digit(text.front());
  while (from < text.size() && (is_word_character(text[from]) || (is_number && text[from] == '.'))) ++from;
  return from;
}

size_t size_before_any(std::string_view text, std::string_view ends) {
  return std::min(text.find_first_of(ends, 1), text.size());
}

size_t size_through(std::string_view text, std::string_view end, size_t from) {
  const size_t found = text.find(end, from);
  return found == std::string_view::npos ? text.size() : found + end.size();
}

// A string that is not closed ends with its line.
size_t string_size(std::string_view text, size_t from) {
  while (from < text.size() && text[from] != '"' && text[from] != '\n' && text[from] != '\r') {
    from += text[from] == '\\' && from + 1 < text.size() && (text[from + 1] == '"' || text[from + 1] == '\\') ? 2 : 1;
  }
  return from < text.size() && text[from] == '"' ? from + 1 : from;
}

bool is_among(std::string_view spaced_words, std::string_view word) {
  return spaced_words.contains(cat(" ", word, " "));
}

TextColor script_word_color(std::string_view word, std::string_view after) {
  constexpr std::string_view kKeywords =
      " break case const continue default do else for goto if ref return struct switch while ";
  constexpr std::string_view kTypes =
      " action any command effect event float int itemproperty location object player resource string talent vector "
      "void ";
  if (is_digit(word.front())) return kNumber;
  if (is_among(kKeywords, word)) return kKeyword;
  if (is_among(kTypes, word)) return kType;
  if (after.starts_with('(') || after.starts_with(" (")) return kName;
  const bool is_constant = word.size() > 1 && std::ranges::none_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
  return is_constant ? kNumber : kPlain;
}

Token script_token(std::string_view text) {
  if (text.starts_with("//")) return {size_before_any(text, "\r\n"), kComment};
  if (text.starts_with("/*")) return {size_through(text, "*/", 2), kComment};
  if (text.starts_with('"')) return {string_size(text, 1), kString};
  if (text.starts_with("R\"")) return {string_size(text, 2), kString};
  if (text.starts_with('#')) return {word_size(text, 1), kDirective};
  const size_t size = word_size(text);
  return size == 0 ? Token{} : Token{size, script_word_color(text.substr(0, size), text.substr(size))};
}

Token assembly_token(std::string_view text, std::string_view before) {
  if (text.starts_with(';')) return {size_before_any(text, "\r\n"), kComment};
  if (text.starts_with('"')) return {string_size(text, 1), kString};
  if (is_space(text.front())) return {};
  const size_t size = size_before_any(text, " :\r\n");
  if (text.starts_with("loc_") || text.starts_with("sub_")) return {size, kLabel};
  if (before.ends_with("\n  ")) return {size, kComment};
  if (before.ends_with("  ")) return {size, kKeyword};
  return {size, text.front() == ':' ? kPlain : kNumber};
}

Token xml_tag_token(std::string_view text, Place& place) {
  if (text.starts_with('"') || text.starts_with('\'')) return {size_through(text, text.substr(0, 1), 1), kString};
  if (text.starts_with('>')) place = Place::kContent;
  if (std::string_view("/?>").contains(text.front())) return {1, kKeyword};
  return is_space(text.front()) || text.front() == '=' ? Token{} : Token{size_before_any(text, "= \t\r\n/>"), kName};
}

Token xml_token(std::string_view text, Place& place) {
  if (place == Place::kTag) return xml_tag_token(text, place);
  if (text.starts_with("<!--")) return {size_through(text, "-->", 4), kComment};
  if (text.starts_with("<![CDATA[")) return {size_through(text, "]]>", 9), kString};
  if (!text.starts_with('<')) return {size_before_any(text, "<"), kPlain};
  place = Place::kTag;
  return {size_before_any(text, " \t\r\n>"), kKeyword};
}

}  // namespace

std::vector<TextColor> color_text(const Text& text) {
  const std::string_view content = text.content;
  std::vector<TextColor> colors(content.size());
  Place place = Place::kContent;
  for (size_t at = 0; text.syntax != Syntax::kPlain && at < content.size();) {
    Token token;
    if (text.syntax == Syntax::kXml) token = xml_token(content.substr(at), place);
    if (text.syntax == Syntax::kScript) token = script_token(content.substr(at));
    if (text.syntax == Syntax::kAssembly) token = assembly_token(content.substr(at), content.substr(0, at));
    std::fill_n(colors.data() + at, token.size, token.color);
    at += token.size;
    pulse(kBytesOfAStep + token.size);
  }
  return colors;
}

}  // namespace erfscope
