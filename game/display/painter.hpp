// Chooses the paint that a display mode gives to a shade.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "display/mode.hpp"
#include "display/shade.hpp"
#include "raster/polygon_list.hpp"

namespace display {

// Building one fills a table, so keep it for as long as the monitor and the time of day last. Copies are
// cheap.
class Painter {
 public:
  explicit Painter(Monitor monitor = {}, bool night = false);

  raster::Paint paint(const Shade& shade) const {
    const auto material = static_cast<int>(shade.material);
    const std::uint32_t colour = base::hex_of(shade.colour);
    if (!inks_) return colour | flags_[material];
    const int tint = inks_->tints[(colour >> 12 & 0xF00) | (colour >> 8 & 0xF0) | (colour >> 4 & 0xF)];
    const int haze = inks_->hazes[shade.material == base::Material::sky ? 1 : 0][shade.haze];
    return inks_->paints[material][inks_->lights[shade.light]][haze][tint];
  }

  // How many steps of a sky or haze gradient are worth drawing.
  int haze_steps() const { return facts_of(mode_).haze_steps; }

  Mode mode() const { return mode_; }

 private:
  template <typename Value, int Count>
  using Row = std::array<Value, Count>;

  // A mode with few colours has an ink for every `Look`, worked out beforehand.
  struct Inks {
    static constexpr int light_count = 4;
    static constexpr int haze_count = 4;
    static constexpr int tint_count = 32;

    Row<std::uint8_t, 4096> tints;  // The hue and tone of each colour of four bits a channel.
    Row<std::uint8_t, 256> lights;
    Row<Row<std::uint8_t, 256>, 2> hazes;  // On things, and in the sky.
    Row<Row<Row<Row<raster::Paint, tint_count>, haze_count>, light_count>, base::material_count> paints;
  };

  Mode mode_;
  std::shared_ptr<const Inks> inks_;
  Row<raster::Paint, base::material_count> flags_{};  // What the other modes add to a true colour.
};

}  // namespace display
