// Makes the plan of a flight from the player's choices and the library's rows, and follows edits to those.
#pragma once

#include <optional>

#include "loop/library.hpp"
#include "loop/settings.hpp"

namespace loop {

play::Plan chosen_plan(Library& library, const Settings& settings, play::Start start);
play::Plan challenge_plan(Library& library, const tables::ChallengeRow& challenge);

// Whether both are of the same aeroplane, airport and challenge, cell for cell.
bool same_rows(const play::Plan& a, const play::Plan& b);

// The same flight, with the rows that now have its ids. Nothing if one has gone.
std::optional<play::Plan> as_tables_have(Library& library, play::Plan plan);

// `wanted` if the offer has it, or else the start that it preselects.
play::Start start_among(const play::Offer& offer, play::Start wanted);

}  // namespace loop
