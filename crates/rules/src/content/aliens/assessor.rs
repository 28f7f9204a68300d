//! The Assessor taxes the use of the cone, and holds a token of whoever does not pay.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .needing(Expansion::Lucre)
    .with_pieces_of_its_own()
    .conflicting(&[Alien::Fungus])
    .handing_over(|game, from, _| release_all(game, from))
    .when_replaced(release_all)
    .when_picked_by_a_nova(|game, usage| game.continue_at(Over, usage));

const POWER: Ability = must(levy_the_tax).at(&[BeforeLaunch]).when(a_rival_is_the_offense);
const WILD: Ability = may(tax_its_tenants)
    .at(&[Planning])
    .when(|game, usage| is_defense(game, usage) && tenants(game, usage.seat).any());
const SUPER: Ability = STRENGTHEN_THE_POWER;

fn levy_the_tax(game: &mut Handle, usage: Use) {
    let debtor = game.challenge().offense;
    if usage.at(Over) {
        return release_all(game, usage.seat);
    }
    if !usage.is_first_stage() {
        return offer_a_token_back(game, usage, debtor);
    }
    match game.collect_payment(usage, debtor, fee(usage)) {
        Some(true) => game.continue_next(usage.next_round(0)),
        Some(false) => _ = take_a_token_in_pawn(game, usage.seat, debtor),
        None => {}
    }
}

fn fullest(game: Position, seat: Seat, bases: ZoneSet) -> Option<Zone> {
    bases.iter().max_by_key(|&base| game.count(seat, base))
}

/// Never the last token of a base.
fn take_a_token_in_pawn(game: &mut Handle, assessor: Seat, debtor: Seat) -> Option<()> {
    let plain = game.held(debtor).iter().filter(|&id| game.sort_of(id) == Pick::Plain).collect();
    let base = fullest(game.position(), debtor, game.bases(debtor))
        .filter(|&base| game.count(debtor, base) > 1)?;
    let vault = fullest(game.position(), assessor, game.bases(assessor))?;
    let pawn = game.select(debtor, base, None, plain).filter(|&id| game.owner_keeps_five(id))?;
    let carrier = game.select(assessor, vault, Some(Pick::Stack), game.safe_tokens())?;
    game.stick_under(carrier, [pawn].into_iter().collect());
    Some(())
}

fn offer_a_token_back(game: &mut Handle, usage: Use, debtor: Seat) {
    let pawn =
        game.stuck_under_stacks_of(usage.seat).iter().find(|&id| game.token(id).owner == debtor);
    let Some(pawn) =
        pawn.filter(|&pawn| game.lucre(debtor) > 0 && homes_for(game.position(), pawn).any())
    else {
        return;
    };
    if game.pick_yes(usage, debtor, Question::Ransom(usage.seat)) == Some(true) {
        game.pass_lucre(debtor, usage.seat, 1);
        release(game, pawn);
        game.continue_next(usage.next_round(0));
    }
}

/// Not the planet where it is held, since everyone should see it leave.
fn homes_for(game: Position, pawn: TokenId) -> ZoneSet {
    let token = game.token(pawn);
    game.bases(token.owner).without(token.zone)
}

/// To its owner's weakest base. Without one it stays.
fn release(game: &mut Handle, pawn: TokenId) {
    let owner = game.token(pawn).owner;
    if let Some(base) = game.weakest_place(owner, homes_for(game.position(), pawn)) {
        game.release(pawn, base);
        game.announce(Cause::Return);
    }
}

fn release_all(game: &mut Handle, assessor: Seat) {
    game.stuck_under_stacks_of(assessor).iter().for_each(|pawn| release(game, pawn));
}

fn tenants(game: Position, landlord: Seat) -> SeatSet {
    (game.rivals(landlord) & game.card_holders(landlord))
        .filter(|rival| (game.bases(rival) & game.planets_of(landlord)).any())
}

fn tax_its_tenants(game: &mut Handle, usage: Use) {
    for tenant in tenants(game.position(), usage.seat) {
        game.steal(usage.seat, tenant, 1, Transfer::Take);
    }
}

#[cfg(test)]
cases! {
    given "roster second; option lucre";
    power: "warp every; yellow is assessor; red: yes; expect red lucre 4; expect yellow lucre 5",
    a_refusal_costs_a_token: "yellow is assessor; expect red has 3 on red:4
        expect events stacked 1; expect yellow has 4 on yellow:4",
    the_token_is_bought_back: "yellow is assessor; red holds a40 a8; blue holds a8 a8
        until red pay; red: done; red: yes; red: yes; until red ransom; red: yes
        expect red lucre 3; expect yellow lucre 6",
    it_pays_itself_nothing: "red is assessor; expect events used 0",
    wild_flare: "blue holds a8 flare:assessor; yellow has 1 on blue:3; blue: use wild assessor
        expect yellow cards 0; expect purple cards 1",
    super_flare: "yellow is assessor; yellow holds flare:assessor; yellow: use super assessor
        red: yes; expect red lucre 3",
    zapped: "purple holds cosmic-zap; yellow is assessor; purple: use cosmic-zap
        expect events stacked 0",
    a_pick_holds_the_token_for_one_challenge: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow named; yellow: use nova power
        yellow: choose assessor; expect events stacked 1; expect moves return 1",
    a_pawn_is_seen_to_go_home: "novas 1; yellow has 2 in warp; yellow nova in warp
        red has 1 on yellow:3; yellow: use nova reveal; until yellow named; yellow: use nova power
        yellow: choose assessor; red: token red:0; expect red has 1 on yellow:3
        expect moves return 1",
    a_boomerang_pays_too: "yellow is assessor; blue is boomerang; blue: use boomerang; blue: yes
        expect blue lucre 3",
    for_a_moon_too: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        yellow is assessor; red: yes; red: aim moon:blue:0; expect yellow lucre 5",
    its_partner_pays_nothing: "option teams; yellow is assessor; expect events used 0",
    as_the_butler_too_it_is_paid_twice: "option double; yellow is assessor; yellow is butler
        red: yes; red: yes; expect yellow lucre 6",
    a_pawn_falls_with_the_token_that_holds_it: "blue is assessor; red holds a40; red: aim blue:4
        expect red has 1 in warp; expect blue has 4 in warp",
    the_changeling_sets_the_pawns_free: "yellow is assessor; red is changeling; red holds a40 a8
        expect events stacked 1; red: yes; expect red is assessor; expect moves return 1",
    the_dragon_gets_none_of_it: "yellow is assessor; purple is dragon; red: yes
        expect purple lucre 4",
    the_last_token_of_a_base_is_safe: "yellow is assessor; red has 19 in void
        expect events stacked 0",
}
