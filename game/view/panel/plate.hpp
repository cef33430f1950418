// The dark plate that a small instrument is set in.
#pragma once

#include <utility>

#include "view/panel/instrument.hpp"

namespace view {

struct Plate {
  const Easel& easel;
  Rect area;
  Ink background;     // On a strip, it is as dark as the plate.
  double capital_px;  // The most for its figures.

  double corner_radius() const { return easel.smooth() ? std::min(area.width, area.height) * 0.14 : 0; }

  Sketch face() const {
    Sketch sketch(easel);
    sketch.on(background);
    sketch.rounded_box(area, corner_radius(), easel.inks().dial);
    sketch.on(easel.inks().dial);
    return sketch;
  }

  // An instrument whose face is the bare plate.
  Instrument with(Instrument::Read read, Instrument::Draw draw) const {
    Instrument instrument(easel, area, background, std::move(read), std::move(draw));
    instrument.face() = face();
    return instrument;
  }
};

}  // namespace view
