#include "loop/settings_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

#include "tables/cell.hpp"
#include "tables/file.hpp"
#include "tables/text.hpp"

namespace loop {
namespace {

namespace fs = std::filesystem;

class Reader {
 public:
  Reader(const fs::path& path, tables::Problems& problems)
      : file_(tables::text_of(path)), problems_(problems) {}

  // False if the file is of a newer format.
  bool read(std::string_view text, Settings& settings) {
    toml::table root;
    try {
      root = toml::parse(text);
    } catch (const toml::parse_error& error) {
      report(error.source(), "", std::string(error.description()));
      return true;
    }
    if (root["format"].value_or(0) > settings_format) return false;
    for (const auto& [name, node] : root) {
      if (name == "keys" && node.is_table()) {
        read_keys(*node.as_table(), settings.keys);
      } else if (name != "format") {
        read_setting(name, node, settings);
      }
    }
    return true;
  }

 private:
  void report(const toml::source_region& where, std::string_view name, std::string message) {
    problems_.push_back({.file = file_,
                         .line = static_cast<int>(where.begin.line),
                         .column = std::string(name),
                         .message = std::move(message)});
  }

  void read_keys(const toml::table& table, Keys& keys) {
    for (const auto& [name, node] : table) {
      const std::optional<Action> action = base::named<Action>(name);
      if (!action) {
        report(node.source(), name,
               fmt::format("is not an action; the nearest is {}",
                           tables::nearest(name, names_of(Action{}), 1).front()));
      } else if (!node.is_string()) {
        report(node.source(), name, "expected a key's name in quotation marks");
      } else {
        keys[index_of(*action)] = node.value_or("");
      }
    }
  }

  // Values go through the same checks as a table's cells, and get the same messages.
  void read_setting(std::string_view name, const toml::node& node, Settings& settings) {
    std::vector<std::string_view> names;
    for (const Setting& setting : all_settings()) names.push_back(setting.field.column.name);
    if (std::ranges::find(names, name) == names.end()) {
      report(node.source(), name,
             fmt::format("is not a setting; the nearest is {}", tables::nearest(name, names, 1).front()));
      return;
    }
    if (!node.is_string() && !node.is_boolean() && !node.is_number()) {
      report(node.source(), name, "expected a word, a number, true or false");
      return;
    }
    const std::string text = node.is_string()    ? node.value_or("")
                             : node.is_boolean() ? tables::cell_text(node.value_or(false))
                                                 : fmt::format("{}", node.value_or(0.0));
    const std::string fault = set_from_text(setting_named(name), text, settings);
    if (!fault.empty()) report(node.source(), name, fault);
  }

  std::string file_;
  tables::Problems& problems_;
};

std::string text_of(const Settings& settings) {
  toml::table root{{"format", settings_format}};
  for (const Setting& setting : all_settings()) {
    const tables::Column& column = setting.field.column;
    const tables::Value value = setting.field.get(settings);
    if (column.kind == tables::Kind::yes_no) {
      root.insert(column.name, std::get<bool>(value));
    } else if (column.kind == tables::Kind::whole_number) {
      root.insert(column.name, static_cast<std::int64_t>(std::get<double>(value)));
    } else if (column.kind == tables::Kind::number) {
      root.insert(column.name, std::get<double>(value));
    } else {
      root.insert(column.name, std::get<std::string>(value));
    }
  }
  toml::table keys;
  for (const ActionFacts& facts : actions) keys.insert(facts.name, settings.keys[index_of(facts.action)]);
  root.insert("keys", std::move(keys));
  std::ostringstream text;
  text << root << '\n';
  return text.str();
}

}  // namespace

SettingsFile::SettingsFile(const fs::path& folder, tables::Problems& problems)
    : path_(folder / "settings.toml") {
  const auto tell = [&](std::string message) {
    problems.push_back({tables::Severity::warning, tables::text_of(path_), 0, "", std::move(message)});
  };
  left_alone_ = folder.empty();
  if (left_alone_) tell("has no folder to be kept in, so changes are not saved");
  std::error_code error;
  if (left_alone_ || !fs::exists(path_, error)) return;

  const std::size_t earlier_problems = problems.size();
  const std::optional<std::string> text = tables::read_text(path_, problems);
  if (text && !Reader(path_, problems).read(*text, saved_)) {
    left_alone_ = true;
    tell("was written by a newer version of the game, so it is left alone and changes are not saved");
  } else if (problems.size() > earlier_problems) {
    const fs::path aside = tables::unused_path(fs::path(path_).replace_extension(".damaged.toml"));
    fs::rename(path_, aside, error);
    left_alone_ = static_cast<bool>(error);
    tell(left_alone_
             ? "is damaged and cannot be set aside, so changes are not saved"
             : fmt::format("is damaged, and has been set aside as {}", tables::text_of(aside.filename())));
    if (!left_alone_) tables::write_atomically(path_, text_of(saved_), problems);
  }
}

bool SettingsFile::save(const Settings& settings, tables::Problems& problems) {
  if (left_alone_ || settings == saved_) return true;
  if (!tables::write_atomically(path_, text_of(settings), problems)) return false;
  saved_ = settings;
  return true;
}

}  // namespace loop
