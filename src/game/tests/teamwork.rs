//! Several seats at one board, each acting on whatever revision it last saw.

use proptest::prelude::*;

use super::*;
use crate::puzzle::Layout;
use crate::testing::{Input, any_input, seeded};

/// What storage keeps of a shared board.
struct Table {
    board: Board,
    seats: Vec<Seat>,
    ledger: Ledger,
    revision: u32,
}

impl Table {
    fn new() -> Self {
        let board = killer(&["r1c1 r1c2", "r2c1 r2c2 r2c3"]).board().clone();

        Self {
            seats: vec![Seat::at(&board); 3],
            board,
            ledger: Ledger::default(),
            revision: 0,
        }
    }

    fn play(&mut self, seat: usize, seen: u32, input: &Input) -> Result<Event, MoveError> {
        let teamwork = Teamwork {
            ledger: self.ledger.clone(),
            seat: SeatId(seat as u64),
            seen,
            next_revision: self.revision + 1,
        };
        let mut game = Game::restore(self.board.clone(), self.seats[seat].clone())
            .unwrap()
            .in_team(teamwork);
        let event = input.play(&mut game, second(0))?;

        self.board = game.board().clone();
        self.seats[seat] = game.seat().clone();
        self.ledger = game.teamwork().unwrap().ledger.clone();
        self.revision += 1;
        Ok(event)
    }

    /// Acts on the board as it stands.
    fn does(&mut self, seat: usize, action: Action) -> Event {
        self.play(seat, self.revision, &Input::Action(action))
            .unwrap()
    }

    fn entry(&self, name: &str) -> Entry {
        self.board.state().entries[cell(name)]
    }
}

#[test]
fn an_unseen_colour_is_not_painted_over_but_an_unseen_corner_mark_stops_no_digit() {
    let mut table = Table::new();
    let annotating = |change| Action::Annotate(CellSet::only(cell("r1c5")), change);
    table.does(0, annotating(Annotating::Colour(Some(digit(3)))));
    table.does(0, annotating(Annotating::AddCorner(digit(1))));

    let painting = Input::Action(annotating(Annotating::Colour(Some(digit(4)))));
    assert!(matches!(
        table.play(1, 0, &painting),
        Err(MoveError::Overtaken { .. })
    ));
    assert!(table.play(1, 0, &Input::Action(entering("111"))).is_ok());
}

#[test]
fn a_move_on_an_old_picture_counts_unless_it_overwrites_something_new() {
    let mut table = Table::new();
    table.does(0, entering("115"));
    let mut on_old_picture = |moves| table.play(1, 0, &Input::Action(entering(moves)));

    let overtaken = MoveError::Overtaken {
        cell: cell("r1c1"),
        by: SeatId(0),
        digit: Some(digit(5)),
    };
    for moves in ["116", "110", "11+3"] {
        assert_eq!(on_old_picture(moves), Err(overtaken.clone()), "{moves}");
    }
    assert!(on_old_picture("115 998").is_ok());
    assert_eq!(
        table.ledger.cells_of(SeatId(0)),
        CellSet::only(cell("r1c1"))
    );
}

#[test]
fn a_colour_on_an_unseen_entry_does_not_let_the_next_move_erase_it() {
    for entry in ["115", "11+25"] {
        let mut table = Table::new();
        table.does(0, entering(entry));

        let painting = Action::Annotate(
            CellSet::only(cell("r1c1")),
            Annotating::Colour(Some(digit(4))),
        );
        table.play(1, 0, &Input::Action(painting)).unwrap();

        let outcome = table.play(1, 0, &Input::Action(entering("110")));
        assert!(matches!(outcome, Err(MoveError::Overtaken { .. })));
    }
}

#[test]
fn a_note_beside_unseen_ones_lets_neither_player_erase_the_others() {
    let mut table = Table::new();
    table.does(0, entering("11+25"));
    table.play(1, 0, &Input::Action(entering("11+7"))).unwrap();

    for (seat, seen) in [(0, 1), (1, 0)] {
        let outcome = table.play(seat, seen, &Input::Action(entering("110")));

        assert!(matches!(outcome, Err(MoveError::Overtaken { .. })));
    }
    assert_eq!(table.entry("r1c1").notes, digits("257"));
}

#[test]
fn a_hint_is_shown_afresh_if_a_teammate_has_skipped_it() {
    let mut table = Table::new();
    let answer = table.board.solution()[cell("r1c1")].unwrap();
    let wrong_note = answer.value() % 9 + 1;
    table.does(0, entering(&format!("11+{wrong_note}")));

    table.does(0, Action::ShowHint);
    let seen = table.revision;
    table.does(1, Action::SkipNotes);

    let outcome = table.play(0, seen, &Input::Action(Action::ApplyHint));
    assert!(matches!(outcome, Ok(Event::HintShown(_))));
}

#[test]
fn undo_uncovers_the_notes_that_another_has_made_under_its_digit() {
    let mut table = Table::new();
    table.does(0, entering("115"));
    table.does(1, Action::AutoNotes);
    assert!(!table.entry("r1c5").notes.contains(digit(5)));

    table.does(0, Action::Undo);

    assert!(table.entry("r1c5").notes.contains(digit(5)));
}

#[test]
fn undo_leaves_a_digit_that_another_has_put_back() {
    let mut table = Table::new();
    table.does(0, entering("115"));
    table.does(1, entering("110"));
    table.does(1, entering("115"));

    assert_eq!(table.does(0, Action::Undo), Event::Superseded);
    assert_eq!(table.entry("r1c1").digit, Some(digit(5)));
}

#[test]
fn undo_gives_back_the_notes_that_its_digit_covered_and_keeps_newer_ones() {
    let mut table = Table::new();
    table.does(1, entering("19+58"));
    table.does(0, entering("115"));
    table.does(1, entering("19+9"));

    table.does(0, Action::Undo);

    assert_eq!(table.entry("r1c1").digit, None);
    assert_eq!(table.entry("r1c9").notes, digits("589"));
}

#[test]
fn undo_puts_no_digit_back_over_anothers_notes() {
    let mut table = Table::new();
    table.does(0, entering("115"));
    table.does(0, entering("110"));
    table.does(1, entering("11+12"));

    assert_eq!(table.does(0, Action::Undo), Event::Superseded);
}

#[test]
fn crossing_off_a_set_that_a_teammate_has_just_crossed_off_does_not_bring_it_back() {
    let mut table = Table::new();
    let crossing = Action::ToggleSet(cell("r2c1"), digits("159"));
    table.does(0, crossing.clone());

    let outcome = table.play(1, 0, &Input::Action(crossing));

    assert!(matches!(outcome, Err(MoveError::Overtaken { .. })));
}

#[test]
fn undoing_a_clear_gives_each_digit_back_to_its_author() {
    let mut table = Table::new();
    table.does(1, entering("115"));

    table.does(0, Action::Clear);
    table.does(0, Action::Undo);

    assert_eq!(
        table.ledger.cells_of(SeatId(1)),
        CellSet::only(cell("r1c1"))
    );
}

#[test]
fn a_hint_is_shown_afresh_if_the_board_has_changed_under_it() {
    let mut table = Table::new();
    table.does(0, Action::ShowHint);
    table.does(1, entering("999"));

    let event = table.play(0, 1, &Input::Action(Action::ApplyHint));

    assert!(matches!(event, Ok(Event::HintShown(_))));
}

/// Moves crowd into three cells, so that the seats get in each other's way.
fn any_crowded_input() -> impl Strategy<Value = Input> {
    let any_move = "1[1-3]([0-3]|[+-][1-3])".prop_map(|text| Input::Action(entering(&text)));
    let retracing = prop::sample::select(vec![Action::Undo, Action::Undo, Action::Redo]);

    prop_oneof![4 => any_move, 2 => retracing.prop_map(Input::Action), 2 => any_input()]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_move_is_lost_or_overwritten_unseen_or_undone_by_another(
        turns in prop::collection::vec((0..3_usize, 0..4_u32, any_crowded_input()), 0..60),
    ) {
        let mut table = Table::new();
        // For each cell, who last changed its digit, and at which revision.
        let mut last_changes = [None; 81];
        let mut own_saves = [0; 3];

        for (seat, lag, input) in turns {
            let seen = table.revision.saturating_sub(lag).max(own_saves[seat]);
            let before = table.board.digits();
            let is_retracing = matches!(input, Input::Action(Action::Undo | Action::Redo));

            let outcome = table.play(seat, seen, &input);
            let after = table.board.digits();

            match outcome {
                Ok(Event::Entered(moves)) => {
                    if let Some(&Move { cell, edit: Edit::Place(digit) }) = moves.last() {
                        prop_assert_eq!(after[cell], Some(digit));
                    }
                }
                Err(MoveError::Overtaken { cell, .. }) => {
                    let line = table.ledger.0[&cell];
                    let is_unseen = |it: Signature| it.revision > seen && it.seat != SeatId(seat as u64);
                    prop_assert!(is_unseen(line.latest) || line.earlier.is_some_and(is_unseen));
                    continue;
                }
                Err(_) => continue,
                Ok(_) => {}
            }
            own_saves[seat] = table.revision;

            for cell in Layout::Full.cells().iter().filter(|&cell| before[cell] != after[cell]) {
                if let Some((_, revision)) = last_changes[cell.index()].filter(|&(by, _)| by != seat) {
                    prop_assert!(!is_retracing, "{cell} was another's");
                    prop_assert!(before[cell].is_none() || revision <= seen, "{cell} was unseen");
                }
                last_changes[cell.index()] = Some((seat, table.revision));
            }
        }
    }
}
