//! Prints a maze for as long as its reader reads:
//! `cargo run -p mazegen --example endless [SEED] | less`.

use std::error::Error;
use std::io::{ErrorKind, Write, stdout};

use mazegen::{Direction, Endless, SeedRng};

const WIDTH: usize = 19;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let mut endless = Endless::<WIDTH>::new(SeedRng::new(seed));
    loop {
        let (mut above, mut beside) = (String::new(), String::new());
        for walls in endless.next_row() {
            let look = |side: Direction| if walls & side.bit() != 0 { "██" } else { "  " };
            above.extend(["██", look(Direction::North)]);
            beside.extend([look(Direction::West), "  "]);
        }
        match writeln!(stdout(), "{above}██\n{beside}██") {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            written => written?,
        }
    }
}
