#include "desktop/fonts.hpp"

#include <utf8cpp/utf8.h>

#include <cmath>

#include "desktop/gui.hpp"
#include "tables/file.hpp"

namespace desktop {
namespace {

struct Cut {
  float size;
  bool bold;
};

// In the order of Face.
constexpr std::array<Cut, 6> cuts{{{14, false}, {13, true}, {17, false}, {17, true}, {22, true}, {36, true}}};

}  // namespace

Fonts::Fonts(SDL_Renderer* renderer, const Paths& paths)
    : renderer_(renderer),
      regular_file_(read_file(tables::text_of(paths.font))),
      bold_file_(read_file(tables::text_of(paths.bold_font))) {
  for (ImWchar letter = ' '; letter <= '~'; ++letter) letters_.AddChar(letter);
  letters_.AddText("…·°×←↑→↓▾\uFFFD");
}

void Fonts::prepare(float scale) {
  if (!stale_) return;
  scale_ = scale;
  stale_ = false;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ranges_.clear();
  letters_.BuildRanges(&ranges_);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  // One texel to a pixel looks the same on every renderer.
  config.OversampleH = 1;
  config.PixelSnapH = true;
  for (std::size_t face = 0; face < fonts_.size(); ++face) {
    std::string& file = cuts[face].bold ? bold_file_ : regular_file_;
    fonts_[face] = atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                              size_px(static_cast<Face>(face)), &config, ranges_.Data);
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  atlas_ = make_texture(renderer_, pixels, width, height);
  atlas.SetTexID(texture_id(atlas_.get()));
}

void Fonts::ask_for(std::string_view text) {
  for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(text))) {
    if (letter < ' ' || letter > IM_UNICODE_CODEPOINT_MAX || letters_.GetBit(letter)) continue;
    letters_.SetBit(letter);
    stale_ = true;
  }
}

float Fonts::size_px(Face face) const {
  return std::round(cuts[static_cast<std::size_t>(face)].size * scale_);
}

}  // namespace desktop
