#include "formats/script/compiled_script.h"

#include <ranges>

#include "text/numbers.h"

namespace erfscope {

const Result<script::Program>& CompiledScript::program() const {
  using enum script::Engine;
  constexpr std::array kEngines = {kOrigins, kSequel, kAurora};
  if (!program_)
    program_ = script::decompile(
        bytes_, page_, family_ == Family::kAurora ? std::span(kEngines).subspan(2) : std::span(kEngines).subspan(0));
  return *program_;
}

const script::Source* CompiledScript::source() const {
  if (!source_ && program()) source_ = script::print_source(*program(), nullptr);
  return source_ ? &*source_ : nullptr;
}

NamedListing named_listing(const Document& document) {
  const script::Source* source = document.script->source();
  NamedListing listing{{"", Syntax::kAssembly}};
  size_t next = 0;
  for (const std::string_view line : split_lines(document.text->content)) {
    listing.text.content += line;
    if (source != nullptr) {
      const script::Program& program = *document.script->program();
      const script::Step& step = program.code[std::min(next, program.code.size() - 1)];
      listing.source_lines.push_back(source->line_of_step[std::min(next, program.code.size() - 1)]);
      const bool is_instruction = line.starts_with("  ");
      const script::EngineFunction* called = is_instruction && step.op == script::Op::kEngineCall
                                                 ? script::find_engine_function(program.engine, step.number(0))
                                                 : nullptr;
      if (called != nullptr) append(listing.text.content, " ; ", called->name);
      next += is_instruction ? 1 : 0;
    }
    listing.text.content += '\n';
  }
  return listing;
}

ScriptFilter::ScriptFilter(std::string_view text) {
  constexpr std::string_view kOwnWords =
      "void main startingconditional sub result label goto if else for while do switch case default break continue "
      "return "
      "struct vector int float string object resource event location command effect itemproperty player any "
      "object_self object_invalid abortscript";
  // The longest word has to be somewhere.
  std::string word;
  for (const auto run : lower(text) | std::views::chunk_by([](char a, char b) {
                          return ((a >= 'a' && a <= 'z') || a == '_') == ((b >= 'a' && b <= 'z') || b == '_');
                        })) {
    const bool is_word = (run[0] >= 'a' && run[0] <= 'z') || run[0] == '_';
    if (is_word && run.size() > word.size()) word.assign(run.begin(), run.end());
  }
  passes_all_ = word.empty() ? !parse_double(trim(text)) || text.contains('-') : kOwnWords.contains(word);
  for (const script::EngineFunction& function :
       word.empty() ? std::span<const script::EngineFunction>() : script::engine_functions()) {
    if (!lower(function.name).contains(word)) continue;
    is_wanted_.resize(std::max<size_t>(is_wanted_.size(), function.number + 1));
    is_wanted_[function.number] = true;
  }
}

bool ScriptFilter::passes(ByteView bytes) const {
  if ((is_wanted_.empty() && !passes_all_) || !has_magic(bytes, "NCS V1.0")) return false;
  const std::string_view call = {"\x05\x00", 2};
  for (size_t at = as_text(bytes).find(call); !passes_all_ && at != std::string_view::npos && at + 4 <= bytes.size();
       at = as_text(bytes).find(call, at + 1)) {
    const size_t number = (size_t{bytes[at + 2]} << 8) | bytes[at + 3];
    if (number < is_wanted_.size() && is_wanted_[number]) return true;
  }
  return passes_all_;
}

}  // namespace erfscope
