// Stands in for the `main` that `cargo course lab` writes, when something else builds the child.
fn main() {
    live::serve(my_code::catalog)
}
