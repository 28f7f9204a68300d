//! One entry for each alien.

use warpfall_rules::{
    Alien, Card, Choice, Lasting, Moment, Outcome, Seat, Side, Source, View, Zone, ZoneSet,
};

use super::Tactics;
use super::Trait::*;
use super::Usage::*;
use super::picking::*;
use super::using::*;
use crate::heuristic::{COIN, GAME, TOKEN, wanted};

pub(crate) const fn tactics_of(alien: Alien) -> Tactics {
    match alien {
        Alien::Amoeba => Tactics {
            power: When(needs_more_tokens),
            wild_flare: When(needs_more_tokens),
            super_flare: When(needs_more_tokens),
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::AntiMatter => Tactics {
            power: Unasked,
            wild_flare: When(the_other_side_has_more_allied_tokens),
            super_flare: When(|judge, _| judge.is_behind() && !judge.rescued_by(4)),
            as_a_pick: |judge| {
                let both_attack =
                    judge.open_cards().is_some_and(|cards| !cards.contains(&Card::Compromise));
                0.9 * judge.win_if(both_attack && judge.is_about_to_lose() && !judge.rescued_by(4))
            },
            traits: &[WantsLowTotals],
        },
        Alien::Assassin => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.has_guests_to_clear(judge.view.bases(judge.me))),
            super_flare: Always,
            as_a_pick: helps_before_anothers_aim,
            traits: &[],
        },
        Alien::Aura => Tactics {
            power: Always,
            wild_flare: When(is_about_to_choose_a_card),
            super_flare: When(is_about_to_choose_a_card),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Boomerang => Tactics {
            power: ForItsWorth(|judge, _| judge.another_challenge()),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Bully => Tactics {
            power: When(|judge, _| {
                judge.opponent().is_some_and(|seat| judge.view.foreign_bases(seat) > 0)
            }),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Calculator => Tactics {
            power: When(|judge, _| {
                judge.side().is_some_and(|side| judge.team_odds(side, 0) > 0.5)
                    && judge.odds() < 0.8
            }),
            wild_flare: Always,
            super_flare: When(|judge, _| {
                judge.own_attack() > 0 && judge.rescued_by(judge.own_attack())
            }),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Changeling => Tactics {
            power: Unasked,
            wild_flare: When(the_opponent_has_the_strongest_alien),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Chronos => Tactics {
            power: When(is_behind),
            wild_flare: When(|judge, _| {
                judge.view.destiny() == Some(judge.me) && !judge.is_offense()
            }),
            super_flare: When(is_behind),
            as_a_pick: |judge| worth_if(judge.is_about_to_lose(), 0.3),
            traits: &[],
        },
        Alien::Clone => Tactics {
            power: ForItsWorth(|judge, _| judge.worth_of_card_on(judge.side()).unwrap_or(-1.0)),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| judge.gain_from_taking_the_card_on(judge.side()),
            traits: &[KeepsItsCard],
        },
        Alien::Deuce => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| {
                let mut attacks = judge.view.hand().filter_map(Card::attack);
                attacks.any(|value| value <= 6 && judge.rescued_by(value.into()))
            }),
            super_flare: Always,
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::Dictator => Tactics {
            power: ForItsWorth(worth_of_another_destiny),
            wild_flare: Always,
            super_flare: ForItsWorth(worth_of_another_destiny),
            as_a_pick: helps_before_anothers_aim,
            traits: &[],
        },
        Alien::Empath => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| worth_if(judge.is_about_to_lose_with_a_compromise(), 0.3),
            traits: &[ForcesDeals],
        },
        Alien::Filch => Tactics {
            power: ForItsWorth(|judge, _| {
                judge.worth_of_card_on(judge.side().map(Side::other)).unwrap_or(-1.0)
            }),
            wild_flare: ForItsWorth(|judge, _| {
                judge.view.top_discard().map_or(-1.0, |card| judge.card_worth(card) - 0.1)
            }),
            super_flare: When(|judge, _| {
                Side::ALL.into_iter().any(|side| judge.worth_of_card_on(Some(side)) > Some(0.05))
            }),
            as_a_pick: |judge| judge.gain_from_taking_the_card_on(judge.side().map(Side::other)),
            traits: &[],
        },
        Alien::Filth => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.has_guests_to_clear(ZoneSet::planets_of(judge.me))),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Fungus => Tactics {
            power: Unasked,
            wild_flare: When(a_rival_could_save_tokens),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Gambler => Tactics {
            power: When(|judge, _| judge.odds() < 0.5 || judge.own_attack() > 14),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Grudge => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[PunishesRefusals],
        },
        Alien::Healer => Tactics {
            power: When(|judge, _| worth_healing(judge).any()),
            wild_flare: When(|judge, _| {
                judge.rivals().iter().any(|seat| judge.lost(seat) > 0 && !judge.is_near(seat))
            }),
            super_flare: Always,
            as_a_pick: |judge| 0.1 * worth_healing(judge).len() as f32,
            traits: &[SavesOthersTokens],
        },
        Alien::Insect => Tactics {
            power: When(knows_its_opponent),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Laser => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::Loser => Tactics {
            power: When(|judge, _| {
                let mut attacks = judge.challenge_cards().filter_map(Card::attack);
                judge.odds() < 0.55 && attacks.any(|value| value < 9)
            }),
            wild_flare: When(|judge, _| judge.odds() < 0.35),
            super_flare: When(is_unlikely_to_win),
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::Machine => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: helps_before_its_aim,
            traits: &[],
        },
        Alien::Macron => Tactics {
            power: Unasked,
            wild_flare: When(twice_its_tokens_would_win),
            super_flare: Always,
            as_a_pick: |judge| {
                judge.win_if(judge.is_undecided() && judge.rescued_by(3 * judge.own_tokens()))
            },
            traits: &[],
        },
        Alien::Magnet => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Mind => Tactics {
            power: Always,
            wild_flare: When(is_about_to_choose_a_card),
            super_flare: Always,
            as_a_pick: helps_before_anothers_aim,
            traits: &[],
        },
        Alien::Miser => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                worth_if(judge.is_yet_to_choose_a_card() && judge.best_attack() < 12, 0.3)
            },
            traits: &[],
        },
        Alien::Mutant => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                let cards_gained = 8.0 - judge.hand_size(judge.me) as f32;
                worth_if(judge.is_yet_to_choose_a_card(), 0.05 * cards_gained)
            },
            traits: &[],
        },
        Alien::Oracle => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: When(is_unlikely_to_win),
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::Pacifist => Tactics {
            power: Unasked,
            wild_flare: When(is_losing_several_tokens),
            super_flare: When(|judge, _| judge.is_behind() && judge.own_attack() > 0),
            as_a_pick: |judge| judge.win_if(judge.is_about_to_lose_with_a_compromise()),
            traits: &[WinsWithCompromise],
        },
        Alien::Parasite => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                let allies_are_to_come =
                    judge.view.target().is_some() && !judge.view.alliances_are_made();
                worth_if(judge.is_an_onlooker() && allies_are_to_come, 0.1)
            },
            traits: &[JoinsUninvited],
        },
        Alien::Philanthropist => Tactics {
            power: When(has_a_bad_card_to_spare),
            wild_flare: ForItsWorth(|judge, cue| {
                wanted(is_about_to_choose_a_card(judge, cue))
                    * f32::from(has_a_bad_card_to_spare(judge, cue))
            }),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[GivesBadCardsAway],
        },
        Alien::Plant => Tactics {
            power: When(knows_its_opponent),
            wild_flare: When(is_planning_on_a_side),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Prophet => Tactics {
            power: When(|judge, _| can_afford_to_be_wrong(judge)),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                let is_in_time = judge.view.alliances_are_made() && judge.no_card_is_played();
                worth_if(judge.is_an_onlooker() && is_in_time && can_afford_to_be_wrong(judge), 0.4)
            },
            traits: &[],
        },
        Alien::Reincarnator => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| !judge.is_undecided() && !judge.is_behind()),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Sorcerer => Tactics {
            power: ForItsWorth(|judge, _| judge.swapping()),
            wild_flare: When(|judge, _| judge.preference(Side::Offense) < -GAME / 3.0),
            super_flare: Always,
            as_a_pick: helps_to_choose_a_card,
            traits: &[SwapsTheCards],
        },
        Alien::Symbiote => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.lost(judge.me) > 1),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Trader => Tactics {
            power: ForItsWorth(|judge, _| {
                let gain = |seat| 0.07 * judge.hand_size(seat) as f32 - judge.hand_worth();
                judge.opponent().map_or(-1.0, gain)
            }),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: helps_to_choose_a_card,
            traits: &[TradesHands],
        },
        Alien::Vacuum => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| f32::from(judge.view.doomed_total(judge.me)) * TOKEN * 0.5,
            traits: &[],
        },
        Alien::Vampire => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Virus => Tactics {
            power: Unasked,
            wild_flare: When(twice_its_tokens_would_win),
            super_flare: When(|judge, _| judge.rescued_by(judge.own_attack() - 1)),
            as_a_pick: |judge| {
                let (attack, tokens) = (judge.own_attack(), judge.own_tokens());
                let gain = attack * (tokens - 1) - tokens;
                judge.win_if(judge.is_about_to_lose() && judge.rescued_by(gain))
            },
            traits: &[],
        },
        Alien::Void => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                let view = judge.view;
                let has_won =
                    judge.opponent().is_some() && view.outcome() == judge.side().map(Outcome::Won);
                worth_if(
                    has_won && view.seats().iter().any(|seat| view.doomed_total(seat) > 0),
                    0.15,
                )
            },
            traits: &[ErasesTokens],
        },
        Alien::Vulch => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: helps_before_anothers_aim,
            traits: &[],
        },
        Alien::Warpish => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.rescued_by(judge.lost(judge.me).into())),
            super_flare: When(|judge, _| judge.rescued_by(judge.all_lost_tokens())),
            as_a_pick: |judge| {
                judge.win_if(judge.is_about_to_lose() && judge.rescued_by(judge.all_lost_tokens()))
            },
            traits: &[],
        },
        Alien::Warrior => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| {
                let view = judge.view;
                let lost_homes = view.house_rules().planets_of(judge.me) - view.bases(judge.me);
                judge.rescued_by(lost_homes.len() as i32)
            }),
            super_flare: When(|judge, _| judge.rescued_by(experience(judge.view, judge.me).into())),
            as_a_pick: |judge| {
                let points = experience(judge.view, judge.me).into();
                judge.win_if(judge.is_about_to_lose() && judge.rescued_by(points))
            },
            traits: &[],
        },
        Alien::Will => Tactics {
            power: Always,
            wild_flare: When(|judge, _| {
                let is_a_hard_defense = |color| color != judge.me && judge.as_defense(color) < -0.2;
                judge.view.destiny().is_some_and(is_a_hard_defense)
            }),
            super_flare: Always,
            as_a_pick: helps_before_its_aim,
            traits: &[],
        },
        Alien::Zilch => Tactics {
            power: Unasked,
            wild_flare: When(is_about_to_choose_a_card),
            super_flare: When(|judge, _| {
                let is_near = |seat| judge.is_near(seat);
                judge.rivals().iter().any(is_near) && !champion(judge.view).is_some_and(is_near)
            }),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Zombie => Tactics {
            power: Unasked,
            wild_flare: When(is_losing_several_tokens),
            super_flare: Always,
            as_a_pick: |judge| f32::from(judge.view.doomed_total(judge.me)) * TOKEN * 2.0,
            traits: &[LosesNoTokens],
        },
        Alien::Chosen => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_a_new_card()),
            wild_flare: When(|judge, _| judge.odds() < 0.7),
            super_flare: When(|judge, _| judge.rescued_by(USUAL_ATTACK)),
            as_a_pick: |judge| judge.gain_from_a_new_card().max(0.0),
            traits: &[],
        },
        Alien::Disease => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                let is_crowded = |planet: Zone| {
                    planet.system() != Some(judge.me) && judge.view.count(judge.me, planet) >= 3
                };
                let is_shown = |planet: &Zone| planet.system() == judge.view.destiny();
                let can_spread = judge.view.bases(judge.me).iter().filter(is_shown).any(is_crowded);
                worth_if(can_spread, judge.base_for(judge.me))
            },
            traits: &[SpreadsFromCrowds],
        },
        Alien::Ethic => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.hand_worth() > 0.2),
            super_flare: Always,
            as_a_pick: |judge| {
                worth_if(
                    judge.is_about_to_lose() && judge.own_attack() > 0,
                    judge.cards_for_its_tokens(),
                )
            },
            traits: &[ProfitsFromLosses],
        },
        Alien::Grief => Tactics {
            power: Unasked,
            wild_flare: When(|_, cue| cue.amount > 1),
            super_flare: When(|_, cue| cue.amount > 1),
            as_a_pick: |judge| f32::from(judge.view.doomed_total(judge.me)) * TOKEN,
            traits: &[ProfitsFromLosses],
        },
        Alien::Mirror => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_swapped_digits()),
            wild_flare: When(the_other_card_would_win_for_it),
            super_flare: ForItsWorth(|judge, _| judge.gain_from_swapped_digits()),
            as_a_pick: |judge| {
                worth_if(
                    judge.opponent().is_some() && judge.cards_are_face_down(),
                    judge.gain_from_swapped_digits().max(0.0),
                )
            },
            traits: &[SwapsTheDigits],
        },
        Alien::Spiff => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: When(|judge, _| judge.would_gain(judge.me)),
            as_a_pick: |judge| {
                let is_routed = judge.is_offense() && judge.is_routed_by(judge.open_cards());
                worth_if(is_routed && judge.would_gain(judge.me), judge.base_for(judge.me))
            },
            traits: &[CrashLands],
        },
        Alien::Visionary => Tactics {
            power: Always,
            wild_flare: When(|judge, _| judge.challenge_cards().count() > 1),
            super_flare: Always,
            as_a_pick: helps_to_choose_a_card,
            traits: &[NamesTheCard],
        },
        Alien::Worm => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_moving_the_cone()),
            wild_flare: When(|judge, _| {
                judge.spare_tokens() > 1
                    && judge.view.home_bases(judge.me) <= judge.bases_for_power()
            }),
            super_flare: ForItsWorth(|judge, _| judge.gain_from_moving_the_cone()),
            as_a_pick: |judge| {
                worth_if(
                    judge.opponent().is_some()
                        && judge.open_cards().is_some()
                        && judge.is_undecided(),
                    judge.gain_from_moving_the_cone().max(0.0),
                )
            },
            traits: &[],
        },
        Alien::Crystal => Tactics {
            power: Always,
            wild_flare: When(|judge, _| {
                judge.has_a_lone_foreign_base(judge.me) && judge.spare_tokens() > 6
            }),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[Regroups],
        },
        Alien::Demon => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_taking_the_offense()),
            wild_flare: Always,
            super_flare: ForItsWorth(|judge, _| judge.gain_from_taking_the_offense() - 0.3),
            as_a_pick: gains_nothing,
            traits: &[TakesTheOffense],
        },
        Alien::Siren => Tactics {
            power: When(|judge, cue| {
                cue.moment == Moment::Landed || judge.would_hold_as_the_defense()
            }),
            wild_flare: When(|judge, _| {
                judge.is_near(judge.view.offense()) && judge.would_hold_as_the_defense()
            }),
            super_flare: Always,
            as_a_pick: |judge| {
                let is_holding = judge.view.main(Side::Defense) == Some(judge.me)
                    && judge.ahead() == Some(Side::Defense);
                worth_if(is_holding, judge.base_for(judge.me))
            },
            traits: &[],
        },
        Alien::Skeptic => Tactics {
            power: When(|judge, _| judge.odds() > 0.55),
            wild_flare: When(is_about_to_choose_a_card),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Sting => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_passing_a_loss_on()),
            wild_flare: When(|judge, _| judge.hand_worth() > 0.1),
            super_flare: When(|judge, _| judge.hand_worth() > 0.1),
            as_a_pick: |judge| judge.gain_from_passing_a_loss_on().max(0.0),
            traits: &[],
        },
        Alien::Reserve => Tactics {
            power: When(|judge, cue| match judge.view.answering() {
                Some((user, Source::Reinforcement(value))) if cue.moment == Moment::Using => {
                    judge.would_be_overturned_by(user, value)
                }
                _ => judge.is_worth_reinforcing(judge.small_attacks()),
            }),
            wild_flare: Always,
            super_flare: When(|judge, _| judge.is_worth_reinforcing(judge.best_attack().into())),
            as_a_pick: |judge| {
                0.9 * judge.win_if(
                    judge.is_undecided() && judge.is_worth_reinforcing(judge.small_attacks()),
                )
            },
            traits: &[PlaysSmallAttacks],
        },
        Alien::Aristocrat => Tactics {
            power: Always,
            wild_flare: When(|judge, _| judge.opponent().is_some()),
            super_flare: Always,
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::Assessor => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: helps_before_anothers_aim,
            traits: &[],
        },
        Alien::Butler => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| {
                judge.odds() < 0.3 && judge.rivals().iter().all(|rival| !judge.is_near(rival))
            }),
            super_flare: Always,
            as_a_pick: helps_before_anothers_aim,
            traits: &[],
        },
        Alien::Cavalry => Tactics {
            power: ForItsWorth(|judge, _| gain_from_riding_in(judge)),
            wild_flare: When(|judge, _| judge.rescued_by(4)),
            super_flare: Always,
            as_a_pick: |judge| {
                worth_if(
                    judge.all_allies().contains(judge.me) && judge.cards_are_face_down(),
                    gain_from_riding_in(judge),
                )
            },
            traits: &[],
        },
        Alien::Delegator => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_delegating(judge.all_allies())),
            wild_flare: When(|judge, _| judge.odds() < 0.7),
            super_flare: ForItsWorth(|judge, _| judge.gain_from_delegating(judge.all_allies())),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Diplomat => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_a_summit()),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                worth_if(
                    judge.opponent().is_none() && judge.is_undecided(),
                    judge.gain_from_a_summit().max(0.0),
                )
            },
            traits: &[],
        },
        Alien::Doppelganger => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.odds() < 0.4),
            super_flare: Always,
            as_a_pick: |judge| {
                worth_if(judge.is_yet_to_choose_a_card() && judge.best_attack() < 9, 0.35)
            },
            traits: &[BorrowsItsCards],
        },
        Alien::Dragon => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: When(|judge, _| judge.rescued_by(judge.view.lucre(judge.me).into())),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Extortionist => Tactics {
            power: Unasked,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Force => Tactics {
            power: Always,
            wild_flare: ForItsWorth(|judge, _| judge.gain_from_changing(Choice::Copy) - 0.1),
            super_flare: ForItsWorth(|judge, _| judge.gain_from_changing(Choice::Stop) - 0.1),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Gorgon => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| {
                judge.odds() < 0.8
                    && judge.opponent().is_some_and(|seat| judge.view.committed(seat) > 2)
            }),
            super_flare: Always,
            as_a_pick: helps_before_anothers_aim,
            traits: &[],
        },
        Alien::Industrialist => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.rescued_by(USUAL_ATTACK)),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Judge => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_a_ruling()),
            wild_flare: When(is_behind),
            super_flare: Always,
            as_a_pick: |judge| {
                worth_if(judge.is_yet_to_choose_a_card(), judge.gain_from_a_ruling().max(0.0))
            },
            traits: &[],
        },
        Alien::Lloyd => Tactics {
            power: Always,
            wild_flare: When(|judge, _| {
                judge.view.bases(judge.me).iter().any(|base| {
                    judge.view.doomed(judge.me, base) == judge.view.count(judge.me, base)
                        && judge.cost(judge.me, base) > 0.2
                })
            }),
            super_flare: ForItsWorth(|judge, _| judge.tokens_at_risk() - COIN),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Mesmer => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.is_behind() && judge.own_tokens() > 1),
            super_flare: Always,
            as_a_pick: |judge| {
                let has_an_edict = judge.view.hand().any(|card| matches!(card, Card::Edict(_)));
                worth_if(has_an_edict && judge.is_about_to_lose(), 0.3)
            },
            traits: &[DisguisesEdicts],
        },
        Alien::Negator => Tactics {
            power: ForItsWorth(|judge, cue| judge.gain_from_overruling(cue)),
            wild_flare: When(negative_attacks_would_win),
            super_flare: ForItsWorth(|judge, cue| judge.gain_from_overruling(cue)),
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::Pentaform => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.strength_of(judge.me) < -0.05),
            super_flare: When(|judge, _| judge.view.foreign_bases(judge.me) < 4),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Pirate => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_a_raid()),
            wild_flare: When(|judge, _| {
                judge
                    .side()
                    .and_then(|side| judge.view.main(side))
                    .is_some_and(|host| judge.rivals().contains(host))
            }),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[Raids],
        },
        Alien::Saboteur => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.odds() < 0.5),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Schizoid => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| {
                judge.odds() < 0.5
                    && judge.challenge_cards().filter_map(Card::attack).any(|value| value % 2 == 1)
            }),
            super_flare: When(|judge, _| judge.goal_favours_a_rival()),
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Seeker => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: helps_to_choose_a_card,
            traits: &[],
        },
        Alien::Silencer => Tactics {
            power: Always,
            wild_flare: ForItsWorth(|judge, _| judge.gain_from_changing(Choice::Stop) - 0.1),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[HampersOneChallenge],
        },
        Alien::Sniveler => Tactics {
            power: Always,
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Witch => Tactics {
            power: Unasked,
            wild_flare: When(|judge, _| judge.opponent().is_some()),
            super_flare: Always,
            as_a_pick: gains_nothing,
            traits: &[],
        },
        Alien::Wrack => Tactics {
            power: ForItsWorth(|judge, _| judge.gain_from_the_rack()),
            wild_flare: Always,
            super_flare: Always,
            as_a_pick: |judge| {
                worth_if(judge.is_yet_to_choose_a_card(), judge.gain_from_the_rack().max(0.0))
            },
            traits: &[],
        },
    }
}

/// What `seat` has learned as the Warrior.
pub(crate) fn experience(view: View, seat: Seat) -> u8 {
    kept_by(Alien::Warrior, view, seat).and_then(Lasting::count).unwrap_or(0)
}

/// The player whose win the seat with this view would share as the Zilch.
pub(crate) fn champion(view: View) -> Option<Seat> {
    kept_by(Alien::Zilch, view, view.seat()?)?.seat()
}

pub(super) fn kept_by(alien: Alien, view: View, seat: Seat) -> Option<Lasting> {
    view.lasting(seat).find_map(|(power, lasting)| (power == alien).then_some(lasting))
}
