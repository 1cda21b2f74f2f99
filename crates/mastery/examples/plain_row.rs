//! One rule for every cell: written in place, and written into a new row.
//!
//! `cargo run -p mastery --example plain_row`

type Row = [u8; 5];

fn tick_in_place(row: &mut Row) {
    for cell in 1..row.len() {
        row[cell] = row[cell - 1]; // this neighbour has already changed
    }
}

fn decide(old: Row) -> Row {
    let mut new = old;
    for cell in 1..new.len() {
        let left = old[cell - 1]; // every cell reads the old row
        new[cell] = left;
    }
    new
}

fn main() {
    let mut wrong = [1, 0, 0, 0, 0];
    let mut right = wrong;
    for number in 1..=2 {
        tick_in_place(&mut wrong);
        right = decide(right);
        println!("tick {number}: in place {wrong:?}, apart {right:?}");
    }
}
