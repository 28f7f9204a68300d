//! For the abilities of the Novas themselves.

use crate::model::{Alien, AlienSet, Expansion, NovaEffect, Seat, Use};

may_ask! {
    fn can_reveal_a_nova(seat: Seat) -> bool;
    fn can_pick_a_power(seat: Seat) -> bool;
    fn pickable(seat: Seat) -> AlienSet;
    fn has_unspent_nova(usage: Use, effect: NovaEffect) -> bool;
    fn invokable() -> impl Iterator<Item = Expansion>;
}

may_do! {
    fn reveal_a_nova(seat: Seat);
    fn lend_power(seat: Seat, alien: Alien);
    fn spend_nova(seat: Seat, invoked: Option<Expansion>);
    fn invoke(expansion: Expansion);
}
