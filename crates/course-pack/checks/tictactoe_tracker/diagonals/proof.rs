use crate::proving::{proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(on_diagonal, on_anti_diagonal)
        .breaks("`on_anti_diagonal` picks", with!(on_anti_diagonal = one_too_far))
        .breaks("other sizes", with!(on_anti_diagonal = |_, row, column| row + column == 2))
        .breaks("`on_diagonal` picks", with!(on_diagonal = |row, column| (row + column) % 2 == 0))
        .breaks("`on_anti_diagonal` picks", with!(on_anti_diagonal = only_the_corners))
        .breaks("other sizes", with!(on_anti_diagonal = only_odd_sizes))
        .breaks("without a panic", with!(on_anti_diagonal = goes_below_zero))
        .breaks_unseen("other sizes", with!(on_diagonal = |row, column| row as u8 == column as u8))
        .showing("size = 2048")
        .right(with!(on_anti_diagonal = |size, row, column| size - row == column + 1))
        .done();
}

fn one_too_far(size: usize, row: usize, column: usize) -> bool {
    row + column == size
}

fn only_the_corners(size: usize, row: usize, column: usize) -> bool {
    row.abs_diff(column) == size - 1
}

fn only_odd_sizes(size: usize, row: usize, column: usize) -> bool {
    row + column == size / 2 * 2
}

fn goes_below_zero(size: usize, row: usize, column: usize) -> bool {
    size - row - column == 1
}
