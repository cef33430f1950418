// Turns a sortie into what the view is to show of it: a moment, and the card over its corner.
#pragma once

#include "loop/settings.hpp"
#include "play/sortie.hpp"
#include "view/moment.hpp"

namespace loop {

view::Moment moment_of(const play::Sortie& sortie);

// A paused challenge's briefing, its readout, a verdict, or the grade of a landing once the aeroplane has
// slowed.
std::optional<view::Card> card_of(const play::Sortie& sortie, const Keys& labels, bool paused);

}  // namespace loop
