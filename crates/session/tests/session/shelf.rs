//! The games that are set aside, as the lab keeps them.

use lesson_kit::view::Keycap;
use session::Order::{Jump, Step, Touch};
use session::{Event, Opening, Order, Place, Session, Shelf};
use state_core::paddle::Paddle;
use tictactoe_tracker::TicTacToe;

use crate::player::{LEFT, at, new, open, replay};

struct Lab {
    session: Session,
    shelf: Shelf,
}

impl Lab {
    /// Tic-tac-toe, after these moves.
    fn after(script: &str) -> Self {
        Self { session: open::<TicTacToe>(script, Place::End), shelf: Shelf::default() }
    }

    fn obey(&mut self, orders: &[Order]) -> &mut Self {
        for event in orders.iter().flat_map(|&order| self.session.obey(order)) {
            if let Event::SetAside(game) = event {
                self.shelf.put(game);
            }
        }
        self
    }

    fn open(&mut self, opening: &Opening) -> &mut Self {
        let opened = Session::new::<TicTacToe>(opening.replay.parse().unwrap(), opening.place);
        let closed = std::mem::replace(&mut self.session, opened);
        self.shelf.switch(Some(closed.saved()), &opening.replay);
        self
    }

    fn return_to(&mut self, row: usize) -> &mut Self {
        let opening = self.shelf.rows().nth(row).unwrap().game.opening();
        self.open(&opening)
    }

    fn partings(&self) -> Vec<Option<u32>> {
        self.shelf.rows().map(|row| row.forks_at).collect()
    }
}

const THREE_MOVES: &str = "r0c0 tick r0c1 tick r0c2 tick";

#[test]
fn the_future_that_is_left_for_an_old_one_is_a_branch_too() {
    let mut lab = Lab::after(THREE_MOVES);
    lab.obey(&[Jump(2), Touch(at(1, 1)), Step]);
    assert_eq!(lab.shelf.branches(), 1);
    assert_eq!(lab.return_to(0).shelf.branches(), 1);
    let details = Vec::from_iter(lab.shelf.rows().map(|row| row.details()));
    assert_eq!(details, ["Another future from tick 2 · Last keys: r0c0 r0c1 r1c1 · O to move"]);
}

#[test]
fn each_branch_says_where_it_parts_from_the_open_game() {
    let mut lab = Lab::after(THREE_MOVES);
    assert_eq!(lab.obey(&[Jump(2), Touch(at(1, 1)), Step]).partings(), [Some(2)]);
    assert_eq!(lab.obey(&[Jump(1), Touch(at(2, 2)), Step]).partings(), [Some(1), Some(1)]);
    assert_eq!(lab.return_to(1).partings(), [Some(1), Some(2)]);
}

#[test]
fn another_game_of_the_same_kind_has_its_own_branches() {
    let mut lab = Lab::after(THREE_MOVES);
    lab.obey(&[Jump(2), Touch(at(1, 1)), Step]).open(&Opening::new_game("tictactoe"));
    assert_eq!(lab.partings(), [None, None]);
    assert_eq!(lab.return_to(0).partings(), [Some(2)], "a new game is not worth a place");

    lab.shelf.put(lab.session.saved());
    let resumed = lab.shelf.newest().unwrap().text.clone();
    lab.shelf.switch(None, &resumed);
    assert_eq!(lab.partings(), [Some(2)], "by way of the menu");
}

#[test]
fn a_return_to_a_files_own_start_begins_another_game() {
    let session = Session::new(replay::<Paddle>("tick*4", "start.paddle = 1"), Place::Tick(1));
    let mut lab = Lab { session, shelf: Shelf::default() };
    lab.obey(&[Order::Press(LEFT), Order::Press(Keycap::Char('r'))]);
    assert_eq!(lab.partings(), [None, None]);
}

#[test]
fn a_full_shelf_drops_its_shortest_game_unless_one_is_taken_off() {
    let game = |ticks| open::<Paddle>(&format!("tick*{ticks}"), Place::End).saved();
    let lengths = |shelf: &Shelf| Vec::from_iter(shelf.rows().map(|row| row.game.ticks));
    let mut shelf = Shelf::default();
    assert!([20, 1, 2, 3, 4, 5, 6, 7, 8].into_iter().all(|ticks| shelf.put(game(ticks))));
    assert!(!shelf.put(new::<Paddle>().saved()));
    assert_eq!(lengths(&shelf), [8, 7, 6, 5, 4, 3, 2, 20]);

    shelf.switch(Some(game(9)), &game(5).text);
    assert_eq!(lengths(&shelf), [9, 8, 7, 6, 4, 3, 2, 20]);
}
