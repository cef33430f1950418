// A typeface of one size, whose letters are pictures in a text file.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "view/sketch/font.hpp"

namespace view {

class PixelFace {
 public:
  // Throws std::runtime_error, naming the file.
  PixelFace(const std::filesystem::path& letters, const std::filesystem::path& accents);

  int capital_px() const { return capital_px_; }
  int line_px() const { return line_px_; }

  std::optional<Bitmap> bitmap(char32_t character) const;

 private:
  using Words = std::vector<std::string_view>;

  void read(const std::filesystem::path& file);
  bool read_metrics(const Words& words);
  bool read_glyphs(const Words& words, std::string_view& text);
  bool read_built_letters(const Words& pairs, std::optional<Bitmap> accent);

  int capital_px_ = 0;
  int line_px_ = 0;
  std::unordered_map<char32_t, Bitmap> bitmaps_;
};

}  // namespace view
