// A rectangle that a page is laid out by cutting pieces from.
#pragma once

#include <algorithm>

namespace desktop {

// In the pages' own units, which grow with the window.
struct Box {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;

  float right() const { return left + width; }
  float bottom() const { return top + height; }

  // Each returns the piece, and leaves the rest less a gap.
  Box cut_top(float size, float gap = 0) {
    const Box piece{left, top, width, size};
    top += size + gap;
    height -= size + gap;
    return piece;
  }
  Box cut_bottom(float size, float gap = 0) {
    const Box piece{left, bottom() - size, width, size};
    height -= size + gap;
    return piece;
  }
  Box cut_left(float size, float gap = 0) {
    const Box piece{left, top, size, height};
    left += size + gap;
    width -= size + gap;
    return piece;
  }
  Box cut_right(float size, float gap = 0) {
    const Box piece{right() - size, top, size, height};
    width -= size + gap;
    return piece;
  }

  Box inset(float across, float down) const {
    return {left + across, top + down, width - 2 * across, height - 2 * down};
  }
  // At most this large, about the same centre.
  Box centred(float most_width, float most_height) const {
    return inset(std::max(0.F, width - most_width) / 2, std::max(0.F, height - most_height) / 2);
  }
};

}  // namespace desktop
