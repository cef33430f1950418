// Keeps the settings in a TOML file, and never writes over one that it did not understand.
#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "loop/settings.hpp"
#include "tables/problem.hpp"

namespace loop {

// The second format added `pads`, and so the first reads as it is.
inline constexpr int settings_format = 2;

class SettingsFile {
 public:
  // A damaged file is set aside under another name, and whatever was sound in it is kept.
  // A file of a newer format is left alone: it is neither read nor saved to.
  // With no folder, the settings are the defaults and cannot be saved.
  SettingsFile(const std::filesystem::path& folder, tables::Problems& problems);

  const Settings& saved() const { return saved_; }

  // Finds out now, and not at the first change, if the folder cannot be written to. It then says so, and
  // saves no more.
  std::optional<tables::Problem> try_folder();

  // Whatever `options` has changed is for this run only: the file keeps its own value of each such setting,
  // until the player changes that one.
  void pass_over(const Settings& options);

  // Does nothing if nothing has changed. Adds a problem and returns false if it cannot write.
  bool save(Settings settings, tables::Problems& problems);

 private:
  std::filesystem::path path_;
  Settings saved_;
  std::vector<std::pair<const Setting*, tables::Value>> passed_over_;
  bool left_alone_ = false;
};

}  // namespace loop
