#include "builders/story_builder.h"

#include "base/writer.h"
#include "builders/gff3_builder.h"
#include "builders/gff4_builder.h"
#include "text/numbers.h"

namespace erfscope::story {
namespace {

using namespace gff4;

template <typename Items, typename Make>
auto each(const Items& items, const Make& make) {
  std::vector<decltype(make(*items.begin()))> made(items.size());
  std::ranges::transform(items, made.begin(), make);
  return made;
}

Item hook(const Hook& described, uint32_t label) {
  return in_place({"PLOT",
                   {{label, text(described.plot)},
                    {label + 1, i32(described.flag)},
                    {label + 2, u8(described.is_set ? 255 : 0)},
                    {label + 3, text(described.script)}}});
}

Item stats(int32_t level, int32_t role) {
  const auto stat = [](int32_t id, int32_t value) {
    return Struct{"STAT", {{16300, f32(static_cast<float>(value))}, {16353, i32(id)}}};
  };
  return in_place({"CPS1", {{16350, generics({stat(1, 12), stat(15, level), stat(27, role)})}}});
}

}  // namespace

Bytes conversation(const std::vector<uint16_t>& starts, const std::vector<Line>& lines) {
  const auto line_of = [](const Line& line) {
    return Struct{line.speaker == "PLAYER" ? "RPLY" : "NTRY",
                  {{12201, talk(line.talk_id, line.inline_text)},
                   {12202, text(line.speaker)},
                   {12206, u8(line.visibility)},
                   {12208, hook(line.condition, 12300)},
                   {12209, hook(line.action, 12300)},
                   {12400, list(each(line.next, u16))}}};
  };
  return build({"CONV", "V0.2"}, {"CONV", {{12000, list(each(starts, u16))}, {12002, generics(each(lines, line_of))}}});
}

Bytes sequel_conversation(const std::vector<uint16_t>& starts, const std::vector<Line>& lines) {
  const auto link_to = [&lines](uint16_t target) {
    const bool is_reply = lines[target].speaker == "PLAYER";
    return Struct{"LINK", {{30100, u16(target)}, {30101, talk(is_reply ? lines[target].talk_id + 1 : kNoTalkId)}}};
  };
  const auto line_of = [&link_to](const Line& line) {
    return Struct{"LINE",
                  {{30200, u8(line.speaker == "PLAYER" ? 2 : 0)},
                   {30201, talk(line.talk_id)},
                   {30202, hook(line.condition, 30400)},
                   {30203, hook(line.action, 30400)},
                   {30204, structs(each(line.next, link_to))}}};
  };
  return build({"CONV", "3.0 "},
               {"CONV", {{30001, structs(each(starts, link_to))}, {30002, structs(each(lines, line_of))}}});
}

Bytes aurora_conversation() {
  const auto to_first = [](std::string_view script) {
    return gff3::list({{{"Index", gff3::u32(0)}, {"Active", gff3::resource(script)}}});
  };
  const auto said = [](const std::string& words) { return gff3::localized(kNoTalkId, {{0, words}}); };
  return gff3::build(
      "DLG",
      {{"EntryList", gff3::list({{{"Speaker", gff3::text("guard")},
                                  {"Text", said("Who goes there?")},
                                  {"RepliesList", to_first("is_brave")}}})},
       {"ReplyList",
        gff3::list({{{"Text", said("Guess.")}, {"Script", gff3::resource("annoy")}, {"EntriesList", to_first("")}}})},
       {"StartingList", to_first("")}});
}

Bytes plot(const Plot& described) {
  const auto flag_of = [](const Flag& flag) {
    return Struct{"FLAG",
                  {{13001, i32(flag.number)},
                   {13002, text(flag.name)},
                   {13003, i32(0)},
                   {13004, talk(flag.journal_id)},
                   {13005, u8(flag.ends_plot ? 1 : 0)},
                   {13006, u8(0)}}};
  };
  Struct built = {"PLOT",
                  {{13000, structs(each(described.flags, flag_of))},
                   {13007, text(described.guid)},
                   {13008, talk(described.name_id)},
                   {13009, text(described.script)}}};
  for (uint32_t word = 0; word < 4; ++word) built.fields.emplace_back(13011 + word, u32(described.starting_bits[word]));
  return build({"PLTS"}, {"PLTS", {{13016, structs({built})}}});
}

Bytes sequel_plot(const Plot& described) {
  const auto flag_of = [](const Flag& flag) {
    return Struct{"FLAG", {{13200, i32(flag.number)}, {13303, talk(flag.journal_id)}}};
  };
  return build({"PLOT"}, {"PLOT",
                          {{13000, text(described.guid)},
                           {13002, text(described.script)},
                           {13050, u32(described.starting_bits[0])},
                           {13300, structs(each(described.flags, flag_of))}}});
}

Bytes compiled_script(const std::vector<std::string>& pieces) {
  Writer out(Endian::kBig);
  out.text("NCS V1.0B").u32(0);
  for (const std::string_view piece : pieces) {
    if (piece.starts_with('"')) {
      out.u16(piece.size() - 1).text(piece.substr(1));
      continue;
    }
    for (const std::string_view word : split_words(piece)) {
      for (size_t at = 0; at < word.size(); at += 2) out.u8(parse_unsigned(cat("0x", word.substr(at, 2))).value_or(0));
    }
  }
  return out.patch(9, out.size()).take();
}

Bytes save_state(const Save& save) {
  const auto companion_of = [&save](const Save::Companion& one) {
    return Struct{"CRL1",
                  {{3, text(one.resource)},
                   {16203, i8(one.is_active ? 1 : 0)},
                   {16209, stats(save.level, 1)},
                   {16255, talk(one.name_id)}}};
  };
  const auto item_of = [](const std::string& resource) { return Struct{"ITL1", {{3, text(resource)}}}; };
  const auto add_in_of = [](const auto& one) {
    return Struct{"ADIN", {{16420, text(one.first)}, {16421, text(one.second)}}};
  };
  Struct hero = {"CRP1",
                 {{16209, stats(save.level, 2)},
                  {16255, talk(kNoTalkId, save.hero)},
                  {16320, in_place({"APP1", {{16322, u8(2)}}})},
                  {16460, u8(2)}}};
  if (save.has_face) {
    const Struct face = {"MORP", {{23000, list({text("hf_uhm_bas_0")})}, {23001, list({text("t1_skn_001")})}}};
    hero.fields.emplace_back(16950, bytes(build({"MORP"}, face)));
  }
  const Struct party = {"PRTY",
                        {{16204, structs(each(save.companions, companion_of))},
                         {16210, structs(each(save.backpack, item_of))},
                         {16212, i32(save.copper)}}};
  return build({"SAVE", "V1.1"},
               {"SAVE",
                {{16000, in_place({"MODU", {{16014, text("single player")}, {17101, text(save.area_tag)}}})},
                 {16001, generics({{"ARE1", {{1, text(save.area_tag)}}}})},
                 {16002, in_place({"PLYR", {{16208, in_place(hero)}, {16298, i32(save.seconds)}}})},
                 {16003, in_place(party)},
                 {16006, structs(each(save.add_ins, add_in_of))}}});
}

Bytes save_meta(const Save& save) {
  return build({"SVMT", "V1.1"}, {"SVMT",
                                  {{16511, text(save.story)},
                                   {16800, text(save.area)},
                                   {16801, i32(save.seconds)},
                                   {16802, i32(save.level)},
                                   {16803, i32(2)},
                                   {16804, i32(2)},
                                   {16805, i32(2)},
                                   {16806, i32(4)},
                                   {16807, text(save.hero)},
                                   {16808, text(save.name)}}});
}

std::string add_in_item(std::string_view uid, std::string_view title, std::string_view extends) {
  return cat("<AddInItem UID='", uid, "' ExtendedModuleUID='", extends, "' Priority='100' Enabled='1'>\n",
             "  <Title DefaultText=''><en-us>\n<![CDATA[", title, "]]>\n</en-us></Title>\n  <Version>1.2</Version>\n",
             "  <FileList><Folder src='addins/' Type='addin'/></FileList>\n</AddInItem>\n");
}

Bytes manifest(std::string_view items) {
  return to_bytes(
      cat("<?xml version='1.0'?>\n<Manifest Type='AddIn'><AddInsList>\n", items, "</AddInsList></Manifest>\n"));
}

}  // namespace erfscope::story
