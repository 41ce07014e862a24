//! The one list of algorithms, for the tests, the fuzzers and the measuring programs. It is
//! `no_std`. `firmware/check` reads the names from it.

pub const ALGORITHMS: &[&str] = &["backtracker", "hunt-and-kill", "wilson", "prim", "kruskal"];

/// Evaluates `$body` with `$algorithm` bound to the algorithm of that name. `$buffer` is evaluated
/// only for one that needs it.
macro_rules! with_algorithm {
    ($name:expr, $buffer:expr, |$algorithm:ident| $body:expr) => {
        with_algorithm!($name, $buffer, |$algorithm| $body, else panic!("no such algorithm"))
    };
    ($name:expr, $buffer:expr, |$algorithm:ident| $body:expr, else $unknown:expr) => {
        with_algorithm!(@match $name, $algorithm, $body, $unknown,
            "backtracker" => mazegen::Backtracker,
            "hunt-and-kill" => mazegen::HuntAndKill,
            "wilson" => mazegen::Wilson,
            "prim" => mazegen::Prim,
            "kruskal" => mazegen::Kruskal::new($buffer)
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
