// A TrueType typeface, which gives letters of any size.
#pragma once

#include <filesystem>
#include <memory>

#include "view/sketch/font.hpp"

namespace view {

class OutlineFace {
 public:
  // Throws std::runtime_error, naming the file.
  explicit OutlineFace(const std::filesystem::path& file);
  ~OutlineFace();

  // Unless it is `smooth`, every pixel is either covered or not.
  Bitmap bitmap(char32_t character, int capital_px, bool smooth) const;

 private:
  struct File;

  std::unique_ptr<File> file_;
  int capital_units_ = 0;
};

}  // namespace view
