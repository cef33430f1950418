#include "desktop/pages/chooser.hpp"

#include <utf8cpp/utf8.h>

#include <utility>

#include "desktop/pages/widgets.hpp"

namespace desktop {
namespace {

constexpr std::size_t longest_query = 60;

void show_row(Sheet& sheet, Box box, const Chooser::Row& row, ImU32 background) {
  const bool chosen = background == theme::chosen;
  sheet.fill(box.inset(0, 1), background, theme::rounding);
  Box words = box.inset(12, 0);
  const float note_width = std::min(sheet.width_of(row.note, Face::small), words.width / 2);
  sheet.write(words.cut_right(note_width, 8), row.note, {Face::small, chosen ? theme::soft : theme::muted});
  sheet.write(words, sheet.legible(row.name, row.id),
              chosen ? Lettering{Face::strong} : Lettering{Face::body, theme::soft});
}

}  // namespace

void Chooser::refresh() {
  rows_ = search_(query_);
  position_ = -1;
  reveal_ = true;
}

bool Chooser::show(Sheet& sheet, Box box, std::string& chosen_id, Typing typing) {
  const Box heading = box.cut_top(heading_height);
  const int before = position_of(chosen_id);
  int position = before;
  bool clicked = false;
  sheet.scroll(title_, box, [&](Sheet::Scroll& scroll) {
    const int count = static_cast<int>(rows_.size());
    const Box all = scroll.content.cut_top(row_height * count);
    const auto box_of = [&](int index) {
      return Box{all.left, all.top + row_height * index, all.width, row_height};
    };
    const int first = std::max(0, static_cast<int>((box.top - all.top) / row_height));
    for (int index = first; index < count && box_of(index).top < box.bottom(); ++index) {
      const Touch touch = sheet.touch(box_of(index));
      const ImU32 unchosen = touch.hovered ? theme::raised : 0;
      show_row(sheet, box_of(index), rows_[index], index == before ? theme::chosen : unchosen);
      if (touch.clicked) position = index;
      clicked = clicked || touch.clicked;
    }
    const Box chosen_box = box_of(std::max(before, 0));
    if (std::exchange(reveal_, false)) {
      scroll.by = std::min(0.F, chosen_box.top - box.top) + std::max(0.F, chosen_box.bottom() - box.bottom());
    }
  });
  if (rows_.empty())
    sheet.write(box.inset(12, 0).cut_top(row_height), "Nothing matches", {Face::body, theme::muted});

  const bool focused = sheet.focus(clicked || (typing == Typing::always && !sheet.input().typed.empty()));
  if (focused && typing != Typing::never && edit_query(sheet)) {
    refresh();
    // Typing chooses the first match, and clearing the search keeps what was chosen.
    position = query_.empty() || rows_.empty() ? position_of(chosen_id) : 0;
  } else if (focused) {
    position = moved(sheet, position, static_cast<int>(box.height / row_height));
  }
  show_heading(sheet, heading, focused, typing == Typing::always || (focused && typing != Typing::never));
  if (position < 0 || rows_[position].id == chosen_id) return false;
  position_ = position;
  chosen_id = rows_[position].id;
  reveal_ = true;
  return true;
}

bool Chooser::edit_query(Sheet& sheet) {
  const std::string typed = std::exchange(sheet.input().typed, {});
  if (!typed.empty() && query_.size() < longest_query && !(query_.empty() && typed == " ")) {
    query_ += typed;
  } else if (!query_.empty() && sheet.take(Command::erase)) {
    auto end = query_.end();
    utf8::unchecked::prior(end);
    query_.erase(end, query_.end());
  } else if (!query_.empty() && sheet.take(Command::back)) {
    query_.clear();
  } else {
    return false;
  }
  return true;
}

void Chooser::show_heading(Sheet& sheet, Box box, bool focused, bool invites) const {
  box.cut_left(12);
  const Box title = box.cut_left(7 * sheet.width_of("M", Face::caption) + 12);
  caption(sheet, title, title_, focused ? theme::sun : theme::muted);
  if (!query_.empty()) {
    sheet.fill(box.inset(0, 4), theme::night, theme::rounding);
    Box words = box.inset(10, 0);
    const std::string count = std::to_string(rows_.size());
    sheet.write(words.cut_right(sheet.width_of(count, Face::small), 6), count, {Face::small, theme::muted});
    sheet.write(words, query_, {Face::small, theme::sun});
  } else if (invites) {
    sheet.write(box.inset(12, 0), "type to search", {Face::small, theme::muted, Align::right});
  }
}

int Chooser::moved(Sheet& sheet, int position, int page) const {
  const int count = static_cast<int>(rows_.size());
  const int step = sheet.take_step(Command::up, Command::down) +
                   page * sheet.take_step(Command::page_up, Command::page_down) +
                   count * sheet.take_step(Command::first, Command::last);
  return step == 0 || count == 0 ? position : std::clamp(position + step, 0, count - 1);
}

int Chooser::position_of(std::string_view id) {
  if (position_ >= 0 && rows_[position_].id == id) return position_;
  const auto found = std::ranges::find(rows_, id, &Row::id);
  position_ = found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
  return position_;
}

}  // namespace desktop
