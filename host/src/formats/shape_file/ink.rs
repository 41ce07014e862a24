//! Telling a drawing from its background.

use super::mask::Mask;
use crate::formats::raster::Raster;

/// Colours with no more contrast than this always count as the same.
const NOISE: u8 = 16;
/// Colours with more contrast than this always count as different.
const DISTINCT: u8 = 64;
const TRANSPARENT: [u8; 4] = [0; 4];

/// Finds the pixels that differ from the background.
pub fn find(raster: &Raster) -> Mask {
    let background = background(raster);
    let contrast_at = |x, y| contrast(color(raster, x, y), background);
    let in_row = |y| (0..raster.width).map(|x| contrast_at(x, y)).max();
    let strongest = (0..raster.height).filter_map(in_row).max().unwrap_or(0);
    // Half of the strongest contrast suits a pale shape. The bounds keep noise out, and the paler
    // parts of a colourful logo in.
    let threshold = (strongest / 2).clamp(NOISE, DISTINCT);
    Mask::new(raster.width, raster.height, |x, y| contrast_at(x, y) > threshold)
}

/// Tells whether the corners are drawn and some of the edge is transparent, as in an H with no
/// margin. What is found is then the part that was not drawn.
pub fn may_be_inverted(raster: &Raster) -> bool {
    !is_like(background(raster), TRANSPARENT) && edge(raster).contains(&TRANSPARENT)
}

/// The background is transparent if any corner is, and otherwise has the colour of most corners. If
/// they are evenly split, the rest of the edge decides.
fn background(raster: &Raster) -> [u8; 4] {
    let edge = edge(raster);
    let (right, bottom) = (raster.width - 1, raster.height - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let corners = corners.map(|(x, y)| color(raster, x, y));
    let votes =
        |corner, voters: &[[u8; 4]]| voters.iter().filter(|&&voter| is_like(voter, corner)).count();
    let merit = |&corner: &[u8; 4]| {
        (is_like(corner, TRANSPARENT), votes(corner, &corners), votes(corner, &edge))
    };
    corners.into_iter().max_by_key(merit).unwrap_or_default()
}

/// Lists the colours of the outermost pixels.
fn edge(raster: &Raster) -> Vec<[u8; 4]> {
    let (right, bottom) = (raster.width - 1, raster.height - 1);
    let rows = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]);
    let columns = (0..=bottom).flat_map(|y| [(0, y), (right, y)]);
    rows.chain(columns).map(|(x, y)| color(raster, x, y)).collect()
}

/// Multiplies a pixel by its alpha, so that all transparent pixels are alike.
fn color(raster: &Raster, x: usize, y: usize) -> [u8; 4] {
    let [red, green, blue, alpha] = raster.pixel(x, y);
    let seen = |sample: u8| (u16::from(sample) * u16::from(alpha) / 255) as u8;
    [seen(red), seen(green), seen(blue), alpha]
}

/// The contrast is the largest difference in any channel.
fn contrast(a: [u8; 4], b: [u8; 4]) -> u8 {
    a.into_iter().zip(b).fold(0, |largest, (a, b)| largest.max(a.abs_diff(b)))
}

fn is_like(a: [u8; 4], b: [u8; 4]) -> bool {
    contrast(a, b) <= NOISE
}
