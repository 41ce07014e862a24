//! The one list of algorithms, for the tests, the fuzzers and the measuring programs. It is
//! `no_std`.

pub const ALGORITHMS: &[&str] =
    &["backtracker", "hunt-and-kill", "wilson", "prim", "kruskal", "growing-tree"];

/// Evaluates `$body` with `$algorithm` bound to the algorithm of that name. One that needs a buffer
/// gets one for `$side` x `$side` cells, and `$on_buffer` runs first.
macro_rules! with_algorithm {
    ($name:expr, |$algorithm:ident| $body:expr) => {
        with_algorithm!($name, 100, {}, |$algorithm| $body)
    };
    ($name:expr, $side:literal, $on_buffer:block, |$algorithm:ident| $body:expr) => {
        with_algorithm!($name, $side, $on_buffer, |$algorithm| $body, else panic!("no such algorithm"))
    };
    ($name:expr, $side:literal, $on_buffer:block, |$algorithm:ident| $body:expr, else $unknown:expr) => {
        with_algorithm!(@match $name, $algorithm, $body, $unknown,
            "backtracker" => mazegen::Backtracker,
            "hunt-and-kill" => mazegen::HuntAndKill,
            "wilson" => mazegen::Wilson,
            "prim" => mazegen::Prim,
            // What a buffer holds at first must not matter.
            "kruskal" => mazegen::Kruskal::new(&mut {
                $on_buffer;
                [0xabcd; mazegen::Kruskal::buffer_len($side, $side)]
            }),
            "growing-tree" => mazegen::GrowingTree::from_buffer(&mut {
                $on_buffer;
                [mazegen::Cell::new(0xab, 0xcd); $side * $side]
            })
        )
    };
    (@match $name:expr, $algorithm:ident, $body:expr, $unknown:expr, $($known:literal => $value:expr),*) => {
        match $name {
            $($known => match $value {
                $algorithm => $body,
            },)*
            _ => $unknown,
        }
    };
}
pub(crate) use with_algorithm;
