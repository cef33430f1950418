// What a page is drawn on for one frame: shapes, text, the pointer and the keyboard's focus.
//
// Text is only ever drawn. It never reaches ImGui as a format or as a label, so any name stays a name.
#pragma once

#include <imgui.h>

#include <functional>
#include <string_view>

#include "desktop/gui.hpp"
#include "desktop/pages/box.hpp"
#include "desktop/pages/command.hpp"
#include "desktop/pages/theme.hpp"

namespace desktop {

enum class Align { left, centre, right };

struct Lettering {
  Face face = Face::body;
  ImU32 colour = theme::text;
  Align align = Align::left;
};

struct Touch {
  bool hovered = false;
  bool held = false;
  bool clicked = false;
};

// Pixels to a unit in a window of this size. A page then has at least 1100 by 680 units, unless the window
// is tiny.
float page_scale(int width_px, int height_px);

class Sheet {
 public:
  // Covers the window until it is destroyed. `focus` counts the page's controls in the order they are drawn.
  Sheet(Gui& gui, float scale, PageInput input, int& focus, bool by_pad);
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;
  // A direction that no control has taken moves the focus.
  ~Sheet();

  Box whole() const;
  SDL_Rect pixels_of(Box box) const;

  void fill(Box box, ImU32 colour, float rounding = 0) const;
  void outline(Box box, ImU32 colour, float rounding = theme::rounding) const;
  void shade(Box box, ImU32 top_colour, ImU32 bottom_colour) const;
  void logo(Box square);

  // The name, or its id if the name is mostly in a script that the font lacks.
  std::string_view legible(std::string_view name, std::string_view id) const {
    return fonts_.has_most_of(name) ? name : id;
  }
  float width_of(std::string_view text, Face face) const;
  // As many words as fit the width, and at least something.
  std::string_view first_line_of(std::string_view text, Face face, float width) const;
  // One line, centred in the box's height, and cut short with an ellipsis if it is too long.
  void write(Box box, std::string_view text, Lettering lettering = {});
  // Wraps the text to the box, and cuts what it filled from the top.
  void paragraph(Box& box, std::string_view text, Lettering lettering = {}, float gap = 10);

  Touch touch(Box box);
  // Where the pointer is across the box, from 0 to 1.
  float pointer_across(Box box) const;

  // Counts one more control, and says whether it has the focus. `grab` gives it the focus.
  bool focus(bool grab);
  // True once, if this is the command that the player gave.
  bool take(Command command);
  // -1 or 1 if it took one of the two commands, and otherwise 0.
  int take_step(Command less, Command more);
  PageInput& input() { return input_; }
  // Whichever of the two names is of the thing in the player's hand.
  std::string_view key_or_button(std::string_view key, std::string_view button) const {
    return by_pad_ ? button : key;
  }

  struct Scroll {
    Box content;  // Starts at the top of all that there is. Cut from it to say how tall that is.
    Box visible;
    float by = 0;  // Set it to move further down.
  };
  // Shows part of something taller than the box, with a scroll bar if need be.
  void scroll(const char* id, Box box, const std::function<void(Scroll&)>& fill_in);

  // Scrolls by most of what is in view, if the player asked to.
  void turn_page(Scroll& scroll);
  // Draws above the page, which meanwhile does not feel the pointer.
  void overlay(const std::function<void()>& fill_in);

 private:
  ImVec2 point(float x, float y) const;
  void begin_layer(const char* id, ImGuiWindowFlags flags) const;

  Gui& gui_;
  Fonts& fonts_;
  float scale_;
  PageInput input_;
  int& focus_;
  bool by_pad_;
  int controls_ = 0;
  int touches_ = 0;
};

}  // namespace desktop
