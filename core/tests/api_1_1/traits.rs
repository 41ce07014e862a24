//! The traits of each type.

use core::convert::Infallible;
use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::panic::{RefUnwindSafe, UnwindSafe};

use mazegen::rand_core::TryRng;
use mazegen::*;

/// Compiles only if each of the types implements all of the traits.
macro_rules! implement {
    ([$($type:ty),+]: $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

trait Shared: Debug + Send + Sync + Unpin + RefUnwindSafe {}
impl<T: Debug + Send + Sync + Unpin + RefUnwindSafe> Shared for T {}

trait Value: Shared + UnwindSafe + Copy + Eq {}
impl<T: Shared + UnwindSafe + Copy + Eq> Value for T {}

fn values() {
    implement!([Cell, Direction]: Value + Hash + Ord + Display);
    implement!([Kind, Tile]: Value + Hash);
    implement!([Cell, Kind, Tunnels]: Value + Default);
    implement!([Event, House, Phase, Player, Violation, WallFault]: Value);
    implement!([Arcade<'_>, Pattern<'_>, Settings<'_>]: Value);
    implement!([GenerateError, PackError, SizeError, SolveError, WallError]: Value + Error);
    implement!([GenerateError]: From<SizeError>);
    implement!([Full]: Capacity);
}

fn generators<A: Algorithm, R, Cloned: Clone>() {
    implement!([Backtracker, HuntAndKill, Prim, Wilson]: Algorithm + Copy + Default);
    implement!([Backtracker, HuntAndKill, Prim, Wilson]: Shared + UnwindSafe);
    implement!([Kruskal<'_>]: Algorithm);
    implement!([Kruskal<'_>, PatternCanvas<'_>, Generator<'_, Kruskal<'_>>]: Shared);
    implement!([Generator<'_>, Generator<'_, HuntAndKill>]: Shared + UnwindSafe);
    implement!([Generator<'_, Prim>, Generator<'_, Wilson>]: Shared + UnwindSafe);
    implement!([ArcadeGenerator, Endless<8>, SeedRng]: Shared + UnwindSafe);
    implement!([Generator<'_, A, R>, ArcadeGenerator<R>, Endless<8, R>]: Debug);
    implement!([Endless<8, Cloned>]: Clone);
    implement!([SeedRng]: Clone + Eq + TryRng<Error = Infallible>);
}

fn at_the_default_capacity() {
    implement!([Maze, Scratch, CellSet]: Default);
    implement!([Maze, Scratch, CellSet, Search]: Shared + UnwindSafe);
    implement!([Analysis<'_>, Distances<'_>, Path<'_>, Tunneled<'_>]: Shared + UnwindSafe);
}

fn at_any_capacity<C: Capacity>() {
    implement!([C]: Copy + Debug + Eq + Send + Sync + 'static);
    implement!([Maze<C>, Scratch<C>, CellSet<C>]: Clone + Debug + Send + Sync);
    implement!([Maze<C>]: Eq + Display);
    implement!([CellSet<C>]: Eq + Extend<Cell>);
    implement!([Search<C>, Path<'_, C>]: Clone + Debug);
    implement!([Analysis<'_, C>, Distances<'_, C>, Tunneled<'_, C>]: Copy + Debug);
    implement!([Path<'_, C>]: ExactSizeIterator<Item = Direction> + FusedIterator + Display);
}

#[cfg(feature = "embedded-graphics")]
fn drawing<P: Value>() {
    implement!([draw::Marker, draw::Style<P>, draw::View<P>]: Value);
}

#[cfg(feature = "defmt")]
fn logging() {
    implement!([Cell, Direction, Event, House, Kind, Phase, Player, Tile, Tunnels]: defmt::Format);
    implement!([GenerateError, PackError, SizeError, SolveError, WallError]: defmt::Format);
    implement!([Violation, WallFault]: defmt::Format);
    #[cfg(feature = "embedded-graphics")]
    implement!([draw::Marker]: defmt::Format);
}
