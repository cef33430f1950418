#include "view/sketch/easel.hpp"

#include <algorithm>

namespace view {
namespace {

// On a smaller screen, letters that were drawn pixel by pixel are the easier to read.
constexpr display::Size least_smooth_canvas{600, 400};
constexpr int least_outline_px = 6;
constexpr double narrow_pixel_aspect = 0.7;

Font pixel_font(const PixelFace& face, const OutlineFace& fallback, int stretch) {
  return {face.capital_px(), face.line_px(), stretch, [&face, &fallback](char32_t character) {
            const auto own = face.bitmap(character);
            return own ? *own : fallback.bitmap(character, face.capital_px(), false);
          }};
}

}  // namespace

Typefaces::Typefaces(const std::filesystem::path& assets, const std::filesystem::path& bold_font)
    : regular(assets / "fonts/regular.txt", assets / "fonts/accents.txt"),
      small(assets / "fonts/small.txt", assets / "fonts/accents.txt"),
      outline(bold_font) {}

Easel::Easel(const Typefaces& faces, display::Monitor monitor, display::Size canvas, display::TimeOfDay time)
    : faces_(faces),
      painter_(monitor, time),
      inks_(inks_for(painter_.time() == display::TimeOfDay::night)),
      smooth_(monitor.mode == display::Mode::native && canvas.width >= least_smooth_canvas.width &&
              canvas.height >= least_smooth_canvas.height) {
  for (int stretch = pixel_aspect() < narrow_pixel_aspect ? 2 : 1; stretch >= 1; --stretch) {
    pixel_fonts_.push_back(pixel_font(faces.regular, faces.outline, stretch));
    pixel_fonts_.push_back(pixel_font(faces.small, faces.outline, stretch));
  }
}

std::vector<const Font*> Easel::fonts_up_to(double capital_px) const {
  std::vector<const Font*> fonts;
  if (!smooth_) {
    const double tallest_px = std::max<double>(capital_px, faces_.small.capital_px());
    for (const Font& font : pixel_fonts_) {
      if (font.capital_px() <= tallest_px) fonts.push_back(&font);
    }
    return fonts;
  }
  for (int size = std::max(static_cast<int>(capital_px), least_outline_px); size >= least_outline_px;
       size -= 1 + size / 16) {
    const auto source = [&face = faces_.outline, size](char32_t character) {
      return face.bitmap(character, size, true);
    };
    fonts.push_back(&outline_fonts_.try_emplace(size, size, size * 7 / 4, 1, source).first->second);
  }
  return fonts;
}

const Font& Easel::font_to_fit(std::string_view text, double width_px, double capital_px) const {
  const std::vector<const Font*> fonts = fonts_up_to(capital_px);
  return **std::find_if(fonts.begin(), fonts.end() - 1,
                        [&](const Font* font) { return font->width_of(text) <= width_px; });
}

}  // namespace view
