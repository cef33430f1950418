#include "display/video_memory.hpp"

#include <stdexcept>

namespace display {
namespace {

// A layout gives the address of each of a row's bytes. Within a byte, the leftmost pixel has the top bits.

constexpr int bank_bytes = 0x2000;

// Four planes take the columns in turn. Here they lie one after another.
struct ModeX {
  static constexpr int pixel_bits = 8;
  static constexpr int plane_bytes = 80 * 240;
  static constexpr int size = 4 * plane_bytes;
  static constexpr int address(int byte, int y) { return byte % 4 * plane_bytes + y * 80 + byte / 4; }
};

// Two banks take the rows in turn.
struct CgaGraphics {
  static constexpr int pixel_bits = 2;
  static constexpr int size = 2 * bank_bytes;
  static constexpr int address(int byte, int y) { return y % 2 * bank_bytes + y / 2 * 80 + byte; }
};

// Every character is the right half block, so its attribute's background and foreground are two pixels.
struct CgaText {
  static constexpr std::uint8_t right_half_block = 0xDE;
  static constexpr int pixel_bits = 4;
  static constexpr int size = 80 * 100 * 2;
  static constexpr int address(int byte, int y) { return y * 160 + byte * 2 + 1; }
};

// Four banks take the rows in turn.
struct Hercules {
  static constexpr int pixel_bits = 1;
  static constexpr int size = 4 * bank_bytes;
  static constexpr int address(int byte, int y) { return y % 4 * bank_bytes + y / 4 * 90 + byte; }
};

auto with_layout(Mode mode, const auto& use) {
  switch (mode) {
    case Mode::vga:
      return use(ModeX{});
    case Mode::cga:
      return use(CgaGraphics{});
    case Mode::cga_text:
      return use(CgaText{});
    case Mode::hercules:
      return use(Hercules{});
    case Mode::native:
      break;
  }
  throw std::invalid_argument("Only an emulated mode has video memory");
}

}  // namespace

VideoMemory::VideoMemory(Mode mode)
    : mode_(mode), bytes_(with_layout(mode, [](auto layout) { return layout.size; })) {
  if (mode != Mode::cga_text) return;
  for (std::size_t cell = 0; cell < bytes_.size(); cell += 2) bytes_[cell] = CgaText::right_half_block;
}

bool VideoMemory::write_row(int y, std::span<const std::uint8_t> pixels) {
  return with_layout(mode_, [y, pixels, bytes = bytes_.data()]<typename Layout>(Layout) {
    constexpr int pixels_a_byte = 8 / Layout::pixel_bits;
    int difference = 0;
    for (int byte = 0; byte < std::ssize(pixels) / pixels_a_byte; ++byte) {
      int packed = 0;
      for (int i = 0; i < pixels_a_byte; ++i)
        packed = packed << Layout::pixel_bits | pixels[byte * pixels_a_byte + i];
      std::uint8_t& stored = bytes[Layout::address(byte, y)];
      difference |= stored ^ packed;
      stored = static_cast<std::uint8_t>(packed);
    }
    return difference != 0;
  });
}

void VideoMemory::read_row(int y, std::span<std::uint8_t> pixels) const {
  with_layout(mode_, [y, pixels, bytes = bytes_.data()]<typename Layout>(Layout) {
    constexpr int pixels_a_byte = 8 / Layout::pixel_bits;
    for (int byte = 0; byte < std::ssize(pixels) / pixels_a_byte; ++byte) {
      const int packed = bytes[Layout::address(byte, y)];
      for (int i = 0; i < pixels_a_byte; ++i) {
        pixels[byte * pixels_a_byte + i] =
            static_cast<std::uint8_t>(packed << i * Layout::pixel_bits) >> (8 - Layout::pixel_bits);
      }
    }
  });
}

}  // namespace display
