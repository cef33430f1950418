#include "loop/planning.hpp"

#include "play/challenge.hpp"
#include "tables/aircraft_table.hpp"
#include "tables/airport_table.hpp"

namespace loop {

play::Plan chosen_plan(Library& library, const Settings& settings, play::Start start) {
  return {.aircraft = library.aircraft_or_first(settings.aircraft),
          .airport = library.airport_or_first(settings.airport),
          .start = start,
          .wind = wind_of(settings)};
}

play::Plan challenge_plan(Library& library, const tables::ChallengeRow& challenge) {
  return play::plan_for(challenge, library.aircraft_or_first(challenge.aircraft),
                        library.airport_or_first(challenge.airport));
}

bool same_rows(const play::Plan& a, const play::Plan& b) {
  const bool same_challenge = a.challenge && b.challenge
                                  ? tables::same_cells(*a.challenge, *b.challenge, tables::challenge_fields())
                                  : !a.challenge && !b.challenge;
  return same_challenge && tables::same_cells(a.aircraft, b.aircraft, tables::aircraft_fields()) &&
         tables::same_cells(a.airport, b.airport, tables::airport_fields());
}

std::optional<play::Plan> as_tables_have(Library& library, play::Plan plan) {
  if (plan.challenge) {
    const tables::ChallengeRow* row = tables::find_id(library.catalogue().challenges, plan.challenge->id);
    return row ? std::optional(challenge_plan(library, *row)) : std::nullopt;
  }
  const tables::AircraftRow* aircraft = library.find_aircraft(plan.aircraft.id);
  const tables::AirportRow* airport = library.find_airport(plan.airport.id);
  if (!aircraft || !airport) return std::nullopt;
  plan.aircraft = *aircraft;
  plan.airport = *airport;
  return plan;
}

play::Start start_among(const play::Offer& offer, play::Start wanted) {
  return std::ranges::count(offer.starts, wanted) > 0 ? wanted : offer.preselected;
}

}  // namespace loop
