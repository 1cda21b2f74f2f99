pack_macros::harness!("your-pack/your-exercise", answer::longest_rest);
