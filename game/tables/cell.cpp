#include "tables/cell.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "tables/numeral.hpp"
#include "tables/text.hpp"

namespace tables {
namespace {

// Spreadsheets save TRUE and FALSE in their user's language.
constexpr auto yes_words =
    base::names("yes", "y", "true", "t", "1", "1.0", "on", "x", "ja", "wahr", "oui", "vrai", "verdadero");
constexpr auto no_words =
    base::names("no", "n", "false", "f", "0", "0.0", "off", "nein", "falsch", "non", "faux", "falso");
constexpr auto words_for_nothing = base::names("-", "\u2013", "\u2014", "n/a", "na", "null");
constexpr auto other_spellings = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"center", "centre"}, {"taildragger", "tailwheel"}, {"glider", "none"}, {"ttail", "t"}, {"vtail", "v"}});

bool is_among(std::string_view word, std::span<const std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string expectation(const Heading& heading) {
  const Column& column = *heading.column;
  const Range& range = column.range;
  switch (column.kind) {
    case Kind::text:
      return "some text";
    case Kind::yes_no:
      return "yes or no";
    case Kind::choice:
      return either_of(column.choices);
    case Kind::colour:
      return "a colour such as #2456A6";
    case Kind::number:
    case Kind::whole_number:
      break;
  }
  if (!range.hemispheres.empty()) {
    return fmt::format("degrees from {} to {}, such as 48.8583 or 48°51'30\"{}", range.low, range.high,
                       range.hemispheres == latitude.hemispheres ? 'N' : 'E');
  }
  const std::string_view noun = column.kind == Kind::number ? "a number" : "a whole number";
  if (range.high == Range{}.high) return std::string(noun);
  return fmt::format("{} from {:.7g} to {:.7g}", noun, range.low / heading.unit.factor,
                     range.high / heading.unit.factor);
}

// A number may carry a unit of its own, as in "2400 lb", which outranks its column's.
std::optional<double> factor_of(std::string_view unit, const Heading& heading) {
  if (unit.empty()) return heading.unit.factor;
  const auto found = std::ranges::find(heading.units.spellings, squashed(unit), &UnitSpelling::word);
  if (found == heading.units.spellings.end()) return std::nullopt;
  return found->factor;
}

// Settles "2,400" and "2.400" by the file's habit and the column's range, or not at all.
std::optional<double> settle(const Numeral& numeral, double factor, const Range& range, char file_mark) {
  const double decimal = numeral.value * factor;
  if (!numeral.as_thousands) return decimal;
  const double thousands = *numeral.as_thousands * factor;
  const bool comma = numeral.decimal_mark == ',';
  if (file_mark == '.') return comma ? thousands : decimal;
  if (!range.holds(thousands)) return comma && file_mark != ',' ? std::nullopt : std::optional(decimal);
  if (!range.holds(decimal) || (file_mark == ',' && !comma)) return thousands;
  return std::nullopt;
}

Reading read_number(std::string_view text, const Heading& heading, char file_mark) {
  const Range& range = heading.column->range;
  std::optional<double> number;
  if (!range.hemispheres.empty()) {
    number = read_degrees(text, range.hemispheres);
  } else if (const std::optional<Numeral> numeral = read_numeral(text)) {
    const std::optional<double> factor = factor_of(numeral->rest, heading);
    if (!factor) return {};
    number = settle(*numeral, *factor, range, file_mark);
    if (!number) {
      return {.fault = fmt::format("{} could be {} or {}; write it without a thousands mark, or with more or "
                                   "fewer than three decimals",
                                   in_quotes(text), *numeral->as_thousands, numeral->value)};
    }
  }
  if (!number || !range.holds(*number)) return {};
  if (heading.column->kind == Kind::whole_number && *number != std::floor(*number)) return {};
  return {*number};
}

Value read_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t hex = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), hex, 16);
  if (text.size() != 6 || parsed.ptr != text.data() + text.size()) return {};
  return base::rgb(hex);
}

Value read_choice(std::string_view text, std::span<const std::string_view> choices) {
  if (is_among(text, choices)) return std::string(text);
  const std::string word = squashed(text);
  for (const std::string_view choice : choices) {
    const std::pair<std::string_view, std::string_view> respelt{word, choice};
    if (word == squashed(choice) || std::ranges::count(other_spellings, respelt) > 0)
      return std::string(choice);
  }
  return {};
}

Value read_yes_no(std::string_view text) {
  const std::string word = lower_case(text);
  if (is_among(word, yes_words)) return true;
  if (is_among(word, no_words)) return false;
  return {};
}

// Gives neither a value nor a fault if the text is simply not what the column takes.
Reading read_by_kind(std::string_view text, const Heading& heading, char decimal_mark) {
  switch (heading.column->kind) {
    case Kind::text:
      return {std::string(text)};
    case Kind::yes_no:
      return {read_yes_no(text)};
    case Kind::choice:
      return {read_choice(text, heading.column->choices)};
    case Kind::colour:
      return {read_colour(text)};
    case Kind::number:
    case Kind::whole_number:
      break;
  }
  return read_number(text, heading, decimal_mark);
}

}  // namespace

Reading read_cell(std::string_view text, const Heading& heading, char decimal_mark) {
  if (text.empty()) return {};
  if (!is_spreadsheet_error(text)) {
    Reading reading = read_by_kind(text, heading, decimal_mark);
    if (!std::holds_alternative<std::monostate>(reading.value) || !reading.fault.empty()) return reading;
  }
  if (!heading.column->required && is_among(lower_case(text), words_for_nothing)) return {};
  return {.fault = unexpected(text, heading)};
}

std::string unexpected(std::string_view text, const Heading& heading) {
  return fmt::format("expected {}, but found {}", expectation(heading),
                     text.empty() ? "an empty cell" : in_quotes(text));
}

std::string cell_text(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) {
    // A spreadsheet would run these as formulas. The space stops that, and is trimmed on reading.
    return text->find_first_of("=+-@") == 0 ? ' ' + *text : *text;
  }
  // Every digit is kept, so that a recording's rows still equal those that it was flown with.
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  if (const auto* yes = std::get_if<bool>(&value)) return *yes ? "yes" : "no";
  if (const auto* colour = std::get_if<base::Rgb>(&value))
    return fmt::format("#{:06X}", base::hex_of(*colour));
  return {};
}

bool is_spreadsheet_error(std::string_view text) {
  if (!text.starts_with('#')) return false;
  const bool shouted = text.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") == std::string_view::npos;
  return shouted && (text.ends_with('!') || text.ends_with('?') || text == "#N/A");
}

}  // namespace tables
