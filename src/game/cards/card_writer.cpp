#include "game/cards/card_writer.h"

#include "base/limits.h"
#include "game/meanings/pointers.h"
#include "game/meanings/wording.h"

namespace erfscope {

Offer asking_for(Deed deed, std::string owner, std::string subject, std::string value, std::string_view choices) {
  return offer_to("", {deed, std::move(owner), std::move(subject), std::move(value)}, Asking::kText, choices);
}

Offer offer_to(std::string label, CardEdit edit, Asking asking, std::string_view choices) {
  return {std::move(label), std::move(edit), asking, std::string(choices)};
}

CardSection& CardWriter::section(std::string title) {
  return card.sections.emplace_back(
      CardSection{.tab = tab, .group = group, .title = std::move(title), .address = resource});
}

void CardWriter::list(std::string title, const PlacedField& items,
                      const std::function<void(const PlacedField&)>& write) {
  section(std::move(title));
  if (items.size() > limits::kListedInSummary)
    current().note =
        cat("The first ", limits::kListedInSummary, " of ", grouped(items.size()), ". Fields has them all.");
  for (uint32_t index = 0; index < std::min(items.size(), limits::kListedInSummary); ++index) {
    const size_t before = current().lines.size();
    const PlacedField item = items.at(index);
    write(item);
    if (current().lines.size() > before)
      current().lines[before].offers.push_back(offer_to("Remove", {Deed::kErase, item.path()}));
  }
}

void CardWriter::offer_item(std::string label, const PlacedField& items, std::string_view field,
                            std::string_view choices) {
  if (!items || (items.size() == 0 && field != "PropertyID")) return;
  current().offers.push_back(
      offer_to(std::move(label), {Deed::kAppend, items.path(), std::string(field)}, Asking::kText, choices));
}

CardLine& CardWriter::line(std::string label, std::string text, const PlacedField& field) {
  return current().lines.emplace_back(CardLine{std::move(label), std::move(text), "", field.path()});
}

CardLine& CardWriter::value(std::string label, const PlacedField& field) {
  if (!field) return left_out_ = {};
  CardLine& added = line(std::move(label), to_text(field.value()), field);
  added.change = asking_for(Deed::kSet, field.path(), "", added.text);
  return added;
}

CardLine& CardWriter::yes_or_no(std::string label, const PlacedField& field) {
  CardLine& added = value(std::move(label), field);
  added.is_on = field.integer() != 0;
  added.text = *added.is_on ? "yes" : "no";
  added.change = offer_to("", {Deed::kSet, field.path(), "", *added.is_on ? "0" : "1"});
  return added;
}

CardLine& CardWriter::talk(std::string label, const PlacedField& field) {
  CardLine& added = value(std::move(label), field);
  added.text = spoken_text(field, lookup);
  if (added.change) added.change->edit.value = added.text;
  const std::optional<uint32_t> id = field.talk_id();
  if (id > 0) added.link = rows.find(kStringsTable, *id).place;
  if (id > 0 && added.text.empty()) added.note = cat("string ", *id, ", which no open talk table has");
  return added;
}

CardLine& CardWriter::money(std::string label, const PlacedField& field) {
  CardLine& added = value(std::move(label), field);
  added.text = as_coins(field.integer().value_or(0));
  added.change = asking_for(Deed::kMoney, field.path(), "", added.text);
  return added;
}

CardLine& CardWriter::named_row(std::string label, int64_t id, std::string_view table, const PlacedField& field) {
  const NamedRow named = rows.find(table, id);
  const bool is_none = id < 0 || (id == 0 && table == "itemprps");
  CardLine& added = line(std::move(label), is_none ? "None" : named.name_or_id(), field);
  if (!is_none) added.note = named.small_print();
  added.link = named.place;
  return added;
}

CardLine& CardWriter::row(std::string label, const PlacedField& field, std::string_view table) {
  const std::optional<int64_t> id = row_id(field.value());
  if (!id) return value(std::move(label), field);
  CardLine& added = named_row(std::move(label), *id, table, field);
  added.change = asking_for(Deed::kSet, field.path(), "", cat(*id), table);
  return added;
}

CardLine& CardWriter::file(std::string label, const PlacedField& field, std::string_view extension) {
  CardLine& added = value(std::move(label), field);
  const std::string name = field.text();
  if (added.change && !name.contains('.')) added.change->choices = cat(".", extension);
  if (name.empty()) return added;
  added.link = link_to(name.contains('.') ? name : cat(name, ".", extension));
  if (added.link && extension.starts_with("ut")) added.text = name_of_template(name, extension, lookup);
  if (added.text != name) added.note = name;
  return added;
}

std::optional<Whereabouts> CardWriter::link_to(std::string_view name) {
  return lookup.locate(name).transform([](ResourceId found) { return Whereabouts{found}; });
}

}  // namespace erfscope
