//! *Play with friends*: opening a table, joining one, or going back to one.

use bevy::prelude::{App, DetectChanges, Local, OnEnter, Res, State};
use bevy_egui::egui::{Vec2, vec2};
use warpfall_protocol::{BadLink, Destination, Key, Link, Site};

use crate::base::known_tables::KnownTable;
use crate::base::platform::{self, PageServer};
use crate::base::theme::{color, size, style};
use crate::base::{KnownTables, Pace};
use crate::play::{Go, Visit};
use crate::text::{self, friends};
use crate::ui::dialogs::{Dialog, Doubt, add_dialog};
use crate::ui::draw::{Icon, label, paragraph, plate, write_elided};
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{Gui, LEFTWARD, Surface};
use crate::ui::menus::{Draft, LONGEST_LINK};
use crate::ui::widgets::{
    Button, Scroll, TextField, back_button, beside_back, dialog_with_footer, footer_buttons,
};

const DIALOG: Vec2 = vec2(620.0, 350.0);
const KNOWN_ROW: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Friends), platform::look_for_server);
    add_dialog(app, |dialog| *dialog == Dialog::Friends, draw_way_in);
}

/// Where the dialog leads, with what has been typed so far.
struct Prospect {
    typed: Option<Result<Destination, BadLink>>,
    /// Where a table can be opened, or why none can.
    server: Result<Site, &'static str>,
}

impl Prospect {
    fn of(typed: &str, known: &KnownTables) -> Self {
        let usual = Visit::own_site().or(known.last_site().cloned());
        let typed = (!typed.trim().is_empty()).then(|| Destination::read(typed, usual.as_ref()));
        let server = match (platform::page_server(), &typed) {
            (None, Some(Ok(Destination::Server(site)))) if !platform::IS_WEB => Ok(site.clone()),
            (None, _) if platform::IS_WEB => Err(friends::LOOKING_FOR_SERVER),
            (Some(PageServer::Absent), _) => Err(friends::NO_SERVER),
            (Some(PageServer::Unreachable), _) => Err(friends::SERVER_IS_DOWN),
            _ => usual.ok_or(friends::NAME_A_SERVER),
        };
        Self { typed, server }
    }

    fn table(&self) -> Option<&Link> {
        if let Some(Ok(Destination::Table(link))) = &self.typed { Some(link) } else { None }
    }

    fn introduction(&self) -> &'static str {
        match self.server {
            _ if !platform::IS_WEB => friends::ABOUT_SERVERS,
            Ok(_) => friends::ABOUT_TABLES,
            Err(why_not) => why_not,
        }
    }

    fn describe(&self, gui: &mut Gui) {
        let trouble = style::SMALL.color(color::DANGER);
        let (words, style) = match (&self.typed, &self.server) {
            (Some(Err(why)), _) => (text::sentence(why), trouble),
            (Some(Ok(Destination::Table(link))), _) => (friends::destination(link), style::SMALL),
            (_, Ok(site)) if !platform::IS_WEB => (friends::opens_at(site), style::SMALL),
            (Some(_), _) => (text::sentence(friends::LINK_NAMES_NO_TABLE), trouble),
            (None, _) => return,
        };
        paragraph(gui, &words, style);
    }
}

fn draw_way_in(
    mut surface: Surface,
    dialog: Res<State<Dialog>>,
    known: Res<KnownTables>,
    draft: Res<Draft>,
    pace: Res<Pace>,
    mut exits: Exits,
    mut typed: Local<String>,
) {
    if dialog.is_changed() {
        typed.clear();
    }
    let introduction = Prospect::of("", &known).introduction();
    let size = if known.visits.is_empty() { DIALOG } else { size::MEDIUM_DIALOG };
    surface.show("friends", |gui| {
        let (footer, (prospect, is_submitted)) =
            dialog_with_footer(gui, "Play with friends", size, |gui| {
                paragraph(gui, introduction, style::BODY);
                gui.announce("introduction", introduction);
                let field = TextField::new("Code or link", &mut typed, LONGEST_LINK);
                let is_submitted = field.show(gui, size::CONTROL).is_submitted;
                let prospect = Prospect::of(&typed, &known);
                prospect.describe(gui);
                known_tables(gui, &known, &mut exits);
                (prospect, is_submitted)
            });
        let (table, server) = (prospect.table(), prospect.server.clone());
        let open =
            Button::new("Open a table").main_if(table.is_none()).barred(server.clone().err());
        let join = Button::new("Join")
            .main_if(true)
            .barred(table.is_none().then_some(friends::NAME_A_TABLE));
        let [opens, joins] = footer_buttons(gui, beside_back(gui, footer), [open, join]);
        if let Some(link) = table.filter(|_| joins || is_submitted) {
            exits.take(Exit::Go(Go::Join(link.clone())));
        } else if let Some(site) = server.ok().filter(|_| opens) {
            exits.take(Exit::Go(Go::OpenTable(site, Box::new(draft.plan(pace.speed)))));
        }
        exits.take_if(back_button(gui, footer), Exit::Close);
    });
}

fn known_tables(gui: &mut Gui, known: &KnownTables, exits: &mut Exits) {
    if known.visits.is_empty() {
        return;
    }
    label(gui, size::SMALL_CONTROL, "Your tables", style::BOLD.color(color::MUTED));
    Scroll::new("Tables").show(gui, |gui| {
        for (place, (key, table)) in (1..).zip(known.latest_first()) {
            known_table(gui, place, key, table, exits);
        }
    });
}

/// Its buttons are named by its `place` in the list.
fn known_table(gui: &mut Gui, place: usize, key: Key, table: &KnownTable, exits: &mut Exits) {
    let row = gui.take(KNOWN_ROW);
    plate(gui, row, color::INK, color::EDGE);
    gui.within(row.shrink(size::GAP), LEFTWARD(), |gui| {
        let forget = Button::new("").icon(Icon::Cross).named(format!("Forget table {place}"));
        exits.take_if(
            forget.show(gui, size::FINGER),
            Exit::Open(Dialog::Confirm(Doubt::ForgetTable(key))),
        );
        let (site, code) = (table.site.clone(), table.code);
        let link = Link { site, code, key: table.own_name.as_ref().map(|_| key) };
        let back = Button::new("Go on").named(format!("Go to table {place}"));
        let back = back.explained(&friends::destination(&link));
        exits.take_if(back.show(gui, size::PORTRAIT), Exit::Go(Go::Join(link)));
        let (upper, lower) = gui.rest().split_top_bottom_at_fraction(0.5);
        write_elided(gui, upper, &friends::known_people(table), style::BOLD);
        write_elided(gui, lower, &friends::known_place(table), style::SMALL);
    });
}
