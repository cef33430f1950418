// Each emulated card's video memory, in the card's own layout.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "display/mode.hpp"

namespace display {

class VideoMemory {
 public:
  // Every pixel starts as 0. The mode must be an emulated one.
  explicit VideoMemory(Mode mode);

  // Rows are as wide as the screen, with one value a pixel. Returns whether any byte changed.
  bool write_row(int y, std::span<const std::uint8_t> pixels);
  void read_row(int y, std::span<std::uint8_t> pixels) const;

  std::span<const std::uint8_t> bytes() const { return bytes_; }

 private:
  Mode mode_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace display
