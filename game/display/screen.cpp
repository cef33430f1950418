#include "display/screen.hpp"

#include <bit>
#include <optional>
#include <vector>

#include "display/dac.hpp"
#include "display/fixed_colours.hpp"
#include "display/video_memory.hpp"

namespace display {

// An emulated card with its monitor.
class Screen::Card {
 public:
  explicit Card(Monitor monitor)
      : facts_(facts_of(monitor.mode)),
        memory_(monitor.mode),
        picture_(facts_.screen.width, facts_.screen.height),
        pixels_(facts_.screen.width) {
    if (monitor.mode == Mode::vga) dac_.emplace();
    set_colours(dac_ ? dac_->colours() : fixed_colours(monitor));
  }

  // Returns whether the card has a DAC to load.
  bool load_dac(std::span<const base::Rgb> wanted) {
    if (!dac_) return false;
    dac_.emplace(wanted);
    set_colours(dac_->colours());
    return true;
  }

  void show(const raster::Picture& canvas) {
    for (int y = 0; y < canvas.height(); ++y) {
      if (canvas.changed(y).empty()) continue;
      weave_row(canvas.row(y), y);
      if (memory_.write_row(facts_.shown.top + y, pixels_)) decode_row(facts_.shown.top + y);
    }
  }

  raster::Picture& picture() { return picture_; }
  std::span<const std::uint8_t> memory() const { return memory_.bytes(); }
  std::span<const base::Rgb> colours() const { return colours_; }

 private:
  // New colours show at once in every pixel, as on the real card.
  void set_colours(std::span<const base::Rgb> colours) {
    colours_.assign(colours.begin(), colours.end());
    std::ranges::transform(colours, hex_colours_.begin(), base::hex_of);
    for (int y = 0; y < picture_.height(); ++y) decode_row(y);
  }

  // The border, which is never drawn on, stays 0 in `pixels_`.
  void weave_row(std::span<const raster::Paint> paints, int y) {
    std::uint8_t* const pixels = &pixels_[facts_.shown.left];
    for (std::size_t x = 0; x < paints.size();) {
      const raster::Paint paint = paints[x];
      const Ink ink = dac_ ? dac_->ink_for(paint) : std::bit_cast<Ink>(paint);
      const std::array<std::uint8_t, 4> repeat{ink.at(0, y), ink.at(1, y), ink.at(2, y), ink.at(3, y)};
      for (; x < paints.size() && paints[x] == paint; ++x) pixels[x] = repeat[x % 4];
    }
  }

  void decode_row(int y) {
    memory_.read_row(y, pixels_);
    std::ranges::transform(pixels_, picture_.row(y).begin(),
                           [this](std::uint8_t value) { return hex_colours_[value]; });
    picture_.mark_changed(y, {0, picture_.width()});
  }

  ModeFacts facts_;
  VideoMemory memory_;
  std::optional<Dac> dac_;
  std::vector<base::Rgb> colours_;
  std::array<std::uint32_t, Palette::capacity> hex_colours_{};
  raster::Picture picture_;
  std::vector<std::uint8_t> pixels_;  // The row in hand, one value a pixel.
};

namespace {

raster::Picture canvas_for(Mode mode, Size window_px) {
  if (mode == Mode::native) return {window_px.width, window_px.height};
  return {facts_of(mode).shown.width, facts_of(mode).shown.height};
}

}  // namespace

Screen::Screen(Monitor monitor, Size window_px)
    : monitor_(monitor),
      canvas_(canvas_for(monitor.mode, window_px)),
      card_(monitor.mode == Mode::native ? nullptr : std::make_unique<Card>(monitor)) {}

Screen::Screen(Screen&& other) noexcept = default;
Screen& Screen::operator=(Screen&& other) noexcept = default;
Screen::~Screen() = default;

void Screen::choose_palette(std::span<const base::Rgb> wanted) {
  if (card_ && card_->load_dac(wanted)) canvas_.mark_all_changed();
}

void Screen::show() {
  if (!card_) return;
  card_->show(canvas_);
  canvas_.forget_changes();
}

const raster::Picture& Screen::picture() const {
  return card_ ? card_->picture() : canvas_;
}

void Screen::forget_changes() {
  (card_ ? card_->picture() : canvas_).forget_changes();
}

raster::Rect Screen::shown() const {
  return card_ ? facts_of(monitor_.mode).shown : raster::Rect{0, 0, canvas_.width(), canvas_.height()};
}

std::span<const std::uint8_t> Screen::video_memory() const {
  return card_ ? card_->memory() : std::span<const std::uint8_t>{};
}

std::span<const base::Rgb> Screen::palette() const {
  return card_ ? card_->colours() : std::span<const base::Rgb>{};
}

}  // namespace display
