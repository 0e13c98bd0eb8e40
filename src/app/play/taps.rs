//! Playing on a board: taps and hints.

use tokio::sync::SemaphorePermit;

use super::switch::switch_to;
use super::{current_game, share};
use crate::app::community::reminders;
use crate::app::contests::secrecy;
use crate::app::modes::{casual, coop_standing, printing};
use crate::app::turn::Turn;
use crate::app::{App, AppError, Menu, RaceError, Request, Result, Tap, screens};
use crate::game::{Action, Board, Event, HouseSums, Key, MoveError, typed};
use crate::model::{Origin, SavedGame};
use crate::view::{BoardKey, Notice, Panel, Question, Screen, Title, Visibility};

impl App {
    /// `key` is the game as the tapped message showed it.
    pub fn tap(&self, request: &Request, key: BoardKey, tap: &Tap) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let saved = turn.load_own_game(key.game)?;

            answer_tap(turn, saved, key, tap)
        })
    }

    /// Shows the next hint, or applies the one that has been shown.
    pub fn hint(&self, request: &Request) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let saved = current_game::load(turn)?;
            require_in_play(turn, &saved)?;

            ask_or_act(turn, saved, &Action::ApplyHint)
        })
    }

    /// Says where to look for the next step, and no more.
    pub fn nudge(&self, request: &Request) -> Result<Screen> {
        Turn::run(self, request, |turn| {
            let saved = current_game::load(turn)?;
            require_in_play(turn, &saved)?;

            ask_or_act(turn, saved, &Action::Nudge)
        })
    }
}

/// `key` is the game as the tapped board showed it.
pub fn answer_tap(
    turn: &mut Turn,
    mut saved: SavedGame,
    key: BoardKey,
    tap: &Tap,
) -> Result<Screen> {
    saved.game.note_seen(key.revision);

    // Only a tap that may change the board has to be in time. The others work on any old message.
    match (tap, saved.outcome()) {
        (Tap::DealBeside, _) => deal_similar(turn, &saved),
        (Tap::Share, Some(outcome)) => share::share(turn, &saved, outcome).map(Screen::Shared),
        (Tap::Remind, Some(outcome)) => reminders::remind_as_played(turn, &saved, outcome),
        (Tap::Print, _) if !saved.board().is_paused() => {
            printing::print_game(turn, &saved).map(Screen::Printout)
        }
        (Tap::Review, Some(_)) => screens::review(turn, &saved, None),
        (Tap::ReviewAt(index), Some(_)) => screens::review(turn, &saved, Some(*index)),
        (Tap::AskSolution, Some(_)) => {
            screens::require_solution_known(turn, &saved)?;
            switch_to(turn, saved)
        }
        (_, Some(_)) => switch_to(turn, saved),
        _ if turn.request.is_from_grid() || is_in_time(tap, key, &saved) => {
            tap_current_board(turn, saved, tap)
        }
        _ => answer_old_board(turn, saved),
    }
}

/// Whether the board that was tapped, which is `shown`, is new enough for the tap to count.
fn is_in_time(tap: &Tap, shown: BoardKey, saved: &SavedGame) -> bool {
    // On a shared board, only the player's own saves make their picture old.
    let age = match &saved.team {
        Some(team) => Some(
            team.own_saves
                .iter()
                .filter(|&&it| it > shown.revision)
                .count(),
        ),
        None => saved
            .revision
            .checked_sub(shown.revision)
            .map(|age| age as usize),
    };

    match (tap, age) {
        (_, Some(0)) => true,
        (Tap::Key(key), Some(age)) => saved.game.takes_late(*key, age),
        _ => false,
    }
}

/// Handles a tap on a board that is in play and up to date.
fn tap_current_board(turn: &mut Turn, saved: SavedGame, tap: &Tap) -> Result<Screen> {
    match tap {
        Tap::Key(key) => press(turn, saved, *key),
        Tap::Act(action) => ask_or_act(turn, saved, action),
        Tap::Confirm(action) => act(turn, saved, action),
        Tap::ConfirmBatch if let Some(held) = &saved.game.seat().held_typing => {
            let moves = typed::parse(saved.board().layout(), held)?;
            act(turn, saved, &Action::Enter(moves))
        }
        Tap::NextHint if saved.game.seat().hint_shown => next_hint(turn, saved),
        Tap::NextHint => ask_or_act(turn, saved, &Action::ShowHint),
        Tap::Show(Menu::More) => respond(turn, saved, Panel::More, Notice::None),
        Tap::Show(Menu::CageSets) => respond(turn, saved, Panel::CageSets, Notice::None),
        Tap::Show(Menu::Sums) => {
            let sums = sums_at_cursor(&saved);
            respond(turn, saved, sums, Notice::None)
        }
        Tap::Type if !saved.board().is_paused() => Ok(Screen::Form(BoardKey::of(&saved))),
        Tap::DealInstead => deal_similar(turn, &saved),
        Tap::PostHint
            if saved.origin == Origin::Imported
                && let Some(hint) = turn.app.slow_hints.open_hint(&saved) =>
        {
            share::post_hint(turn, &saved, hint)
        }
        _ => switch_to(turn, saved),
    }
}

/// An open hint stays, since the tap on an older board may be a double tap on Hint.
pub fn answer_old_board(turn: &mut Turn, saved: SavedGame) -> Result<Screen> {
    let Some(hint) = turn.app.slow_hints.open_hint(&saved) else {
        return respond(turn, saved, Panel::Keypad, Notice::OutOfDate);
    };

    turn.make_current_keeping_hint(saved.id)?;
    screens::game_with(turn, &saved, Panel::Hint(hint), Notice::OutOfDate)
}

/// Makes the game the current one, and shows it with a panel and what has just happened.
pub fn respond(
    turn: &mut Turn,
    mut saved: SavedGame,
    panel: Panel,
    notice: Notice,
) -> Result<Screen> {
    if let Notice::Did(Event::HintShown(hint)) = &notice {
        turn.app.slow_hints.remember(&saved, hint);
        turn.make_current_keeping_hint(saved.id)?;
    } else {
        turn.make_current(&mut saved)?;
    }

    screens::game_with(turn, &saved, panel, notice)
}

fn sums_at_cursor(saved: &SavedGame) -> Panel {
    let board = saved.board();
    let houses = board.layout().houses_of(saved.game.seat().keypad.cursor);
    let sums = houses.map(|house| HouseSums::of(house, board.puzzle(), &board.digits()));

    Panel::Sums(Box::new(sums))
}

fn press(turn: &mut Turn, mut saved: SavedGame, key: Key) -> Result<Screen> {
    let outcome = saved.game.press(key, turn.request.now);
    let notice = save_outcome(turn, &mut saved, outcome)?;

    // People work through the cages in a run, so their panel stays open.
    let panel = match key {
        Key::ToggleSet(_)
        | Key::PencilIn
        | Key::ClearAround
        | Key::NextCage
        | Key::PreviousCage => Panel::CageSets,
        _ => Panel::Keypad,
    };
    respond(turn, saved, panel, notice)
}

pub fn ask_or_act(turn: &mut Turn, saved: SavedGame, action: &Action) -> Result<Screen> {
    coop_standing::require_right_to(action, &saved, turn.request)?;

    // Only a hint that is open can be applied. Any other is shown first.
    let is_unseen = *action == Action::ApplyHint && !saved.game.seat().hint_shown;
    let action = if is_unseen { &Action::ShowHint } else { action };

    if let Some(question) = question_before(turn, &saved, action)? {
        return respond(turn, saved, Panel::Question(question), Notice::None);
    }

    let is_first_assist = is_first_assist(action, saved.board());
    let mut screen = act(turn, saved, action)?;
    if let Screen::Board(view) = &mut screen {
        view.is_first_assist = is_first_assist;
    }

    Ok(screen)
}

fn is_first_assist(action: &Action, board: &Board) -> bool {
    action.is_assist(board) && !board.state().assisted && !board.is_paused()
}

/// Resigning always asks. A first assist asks if it would cost a streak or a place.
fn question_before(turn: &Turn, saved: &SavedGame, action: &Action) -> Result<Option<Question>> {
    if *action == Action::Resign {
        let stakes = screens::stakes(turn, saved)?;
        let contest = turn.read(|db| secrecy::contest_of(db, saved, turn.request))?;

        return Ok(Some(if saved.origin.is_contest() || contest.is_some() {
            Question::GiveUp(stakes)
        } else {
            Question::Resign(stakes)
        }));
    }

    if *action == Action::AutoNotes && saved.game.may_have_partial_notes() {
        return Ok(Some(Question::KeepNotes));
    }

    if !is_first_assist(action, saved.board()) {
        return Ok(None);
    }

    let stakes = screens::stakes(turn, saved)?;
    let is_costly = stakes.win_streak > 0 || saved.origin.is_contest();

    Ok(is_costly.then(|| Question::Assist {
        action: action.clone(),
        stakes,
    }))
}

fn act(turn: &mut Turn, mut saved: SavedGame, action: &Action) -> Result<Screen> {
    coop_standing::require_right_to(action, &saved, turn.request)?;
    let _room = admit_assist(turn, &saved, action)?;

    let made_at = turn.request.made_at(&saved);
    let outcome = saved.game.apply(action, made_at);
    let notice = save_outcome(turn, &mut saved, outcome)?;

    // Redo is under More. If that closed, one tap too many would land on a digit or on Hint.
    let panel = if *action == Action::Redo {
        Panel::More
    } else {
        Panel::Keypad
    };

    respond(turn, saved, panel, notice)
}

/// Refuses an assist that would give a challenge away, and takes a place for one that may be slow.
fn admit_assist<'a>(
    turn: &Turn<'a>,
    saved: &SavedGame,
    action: &Action,
) -> Result<Option<SemaphorePermit<'a>>> {
    if !action.is_assist(saved.board()) {
        return Ok(None);
    }

    match turn.read(|db| secrecy::other_challenge_on(db, saved, turn.request))? {
        Some(challenge) => Err(AppError::LiveContest(challenge)),
        None => turn.app.slow_hints.room_for(saved),
    }
}

/// A refused tap is no error: the board comes back, and says why.
pub fn save_outcome(
    turn: &mut Turn,
    saved: &mut SavedGame,
    outcome: std::result::Result<Event, MoveError>,
) -> Result<Notice> {
    match outcome {
        Ok(event) => {
            if event.has_placed_digit()
                && let Some(lead) = screens::lead(&turn.player, saved)
            {
                saved.game.point_at(lead.cell);
            }

            turn.save_game(saved)?;
            Ok(Notice::Did(event))
        }
        // This refusal shows the player a teammate's move. Saving records that they have seen it.
        Err(refusal @ MoveError::Overtaken { .. }) => {
            turn.save_game(saved)?;
            Ok(coop_standing::notice_of(refusal, saved))
        }
        Err(refusal) => Ok(Notice::Refused(refusal)),
    }
}

fn next_hint(turn: &mut Turn, mut saved: SavedGame) -> Result<Screen> {
    let _room = admit_assist(turn, &saved, &Action::ApplyHint)?;

    let now = turn.request.now;
    let is_task = saved.board().open_task().is_some();
    let mut event = saved.game.apply(&Action::ApplyHint, now)?;

    // There is no next hint if that one has finished the game, or has met its task.
    let has_met_task = is_task && saved.board().has_met_task();
    if saved.outcome().is_none() && !has_met_task {
        event = saved.game.apply(&Action::ShowHint, now)?;
    }
    turn.save_game(&mut saved)?;

    respond(turn, saved, Panel::Keypad, Notice::Did(event))
}

fn deal_similar(turn: &mut Turn, saved: &SavedGame) -> Result<Screen> {
    let visibility = Visibility::public_if(saved.public);

    casual::open_unseen(turn, saved.variant(), saved.level, visibility, None)
}

pub fn require_in_play(turn: &Turn, saved: &SavedGame) -> Result<()> {
    let Some(outcome) = saved.outcome() else {
        return Ok(());
    };

    if screens::finish(turn, saved, outcome)?.is_out_of_time {
        return Err(RaceError::OutOfTime.into());
    }
    Err(AppError::GameOver(Title::of(saved)))
}
