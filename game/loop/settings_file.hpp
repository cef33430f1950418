// Keeps the settings in a TOML file, and never writes over one that it did not understand.
#pragma once

#include <filesystem>

#include "loop/settings.hpp"
#include "tables/problem.hpp"

namespace loop {

inline constexpr int settings_format = 1;

class SettingsFile {
 public:
  // A damaged file is set aside under another name, and whatever was sound in it is kept.
  // A file of a newer format is left alone: it is neither read nor saved to.
  // With no folder, the settings are the defaults and cannot be saved.
  SettingsFile(const std::filesystem::path& folder, tables::Problems& problems);

  const Settings& saved() const { return saved_; }

  // Does nothing if nothing has changed. Adds a problem and returns false if it cannot write.
  bool save(const Settings& settings, tables::Problems& problems);

 private:
  std::filesystem::path path_;
  Settings saved_;
  bool left_alone_ = false;
};

}  // namespace loop
