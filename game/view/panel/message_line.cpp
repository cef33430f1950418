#include "view/panel/message_line.hpp"

#include <utility>

#include "tables/text.hpp"

namespace view {

MessageLine::MessageLine(const Easel& easel, Message message, int width_px, int usual_rows)
    : easel_(&easel), message_(std::move(message)) {
  const std::string text = tables::printable(message_.text);
  const double capital_px = std::max(usual_rows * 0.44, std::min(usual_rows - 4.0, 7.0));
  for (const Font* font : easel.fonts_up_to(capital_px)) {
    if (font_ != nullptr && font->capital_px() < capital_px * 0.55) break;
    font_ = font;
    lines_ = font->wrap(text, width_px - 2 * (usual_rows / 6));
    if (lines_.empty()) return;
    // Accents and descenders need a margin.
    rows_ = std::max(text_rows() + 2 * (font->capital_px() / 3), usual_rows);
    if (rows_ == usual_rows) return;
  }
}

int MessageLine::text_rows() const {
  return (static_cast<int>(lines_.size()) - 1) * font_->line_px() + font_->capital_px();
}

raster::Counters MessageLine::draw(const Rect& area, raster::Picture& canvas) const {
  const Inks& inks = easel_->inks();

  const Ink& paper = message_.warning && !lines_.empty() ? inks.alarm : inks.dial;
  const Ink& ink = message_.warning ? inks.alarm_lettering : inks.lettering;
  Sketch sketch(*easel_);
  sketch.on(paper);
  base::Vec2 at(centre_of(area).x,
                area.top + (std::max(area.height - text_rows(), 0) + font_->capital_px()) / 2.0);
  for (const std::string& line : lines_) {
    if (at.y - font_->capital_px() > bottom_of(area)) break;
    sketch.text(line, *font_, at, Align::centre, ink);
    at.y += font_->line_px();
  }
  return stamp({&sketch}, paper, area, canvas);
}

}  // namespace view
