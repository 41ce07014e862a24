//! Cutting a part of a one-bit display into pages.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

const COLUMNS: usize = 128;
const ROWS: usize = 8;

/// Calls `send` with the place and a buffer for each piece of a page that covers `area`.
pub fn for_each_page<E>(
    area: Rectangle,
    mut send: impl FnMut(Point, &mut [u8]) -> Result<(), E>,
) -> Result<(), E> {
    let (columns, rows) = (area.columns(), area.rows());
    let mut bytes = [0; COLUMNS];
    for top in (rows.start - rows.start % ROWS as i32..rows.end).step_by(ROWS) {
        for left in columns.clone().step_by(COLUMNS) {
            send(Point::new(left, top), &mut bytes[..COLUMNS.min((columns.end - left) as usize)])?;
        }
    }
    Ok(())
}
