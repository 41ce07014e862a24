//! Telling a drawing from its background.

use itertools::Itertools;

use super::mask::Mask;
use crate::formats::raster::Raster;

/// Colours with no more contrast than this cannot be told apart by eye.
const FAINT: u8 = 6;
/// Colours with no more contrast than this usually count as the same.
const NOISE: u8 = 16;
/// Colours with more contrast than this usually count as different.
const DISTINCT: u8 = 64;
const TRANSPARENT: [u8; 4] = [0; 4];
const WHITE: [u8; 4] = [255; 4];

/// Finds the pixels that clearly differ from the background.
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

/// Finds the pixels of an area that differ from the paper along its rim. On blank paper, that
/// includes very pale ones. The shadows and the uneven light of a photograph need more contrast.
pub fn find_faint(raster: &Raster, area: &Mask) -> Mask {
    let rim: Vec<_> = area.rim().pixels().map(|(x, y)| color(raster, x, y)).collect();
    let paper = paper(&rim);
    let colors = || area.pixels().map(|(x, y)| color(raster, x, y));
    let strongest = colors().max_by_key(|&color| contrast(color, paper)).unwrap_or(paper);
    let unevenness = median(rim.iter().map(|&color| contrast(color, paper)));
    let least = if is_blank(paper) { FAINT } else { DISTINCT };
    let threshold =
        unevenness.saturating_mul(5).max(least).min(contrast(strongest, paper) / 2).max(FAINT);
    // The middle of a photographed page is often brighter than its rim, and that is not ink.
    let is_brighter = |color| brightness(color) > brightness(paper);
    let is_ink_dark = unevenness > 0 && !is_brighter(strongest);
    let is_ink = |color| contrast(color, paper) > threshold && !(is_ink_dark && is_brighter(color));
    Mask::new(raster.width, raster.height, |x, y| is_ink(color(raster, x, y))).within(area)
}

pub fn has_blank_background(raster: &Raster) -> bool {
    is_blank(paper(&edge(raster)))
}

fn is_blank(color: [u8; 4]) -> bool {
    color == TRANSPARENT || contrast(color, WHITE) <= FAINT
}

/// A drawing that is cropped closely can cover most of the rim, so blank paper counts first.
fn paper(rim: &[[u8; 4]]) -> [u8; 4] {
    let usual = [0, 1, 2, 3].map(|channel| median(rim.iter().map(|color| color[channel])));
    let white = rim.iter().filter(|&&color| is_blank(color)).count();
    if rim.contains(&TRANSPARENT) {
        TRANSPARENT
    } else if 10 * white > rim.len() {
        WHITE
    } else {
        usual
    }
}

fn median(values: impl Iterator<Item = u8>) -> u8 {
    let values = Vec::from_iter(values.sorted_unstable());
    values.get(values.len() / 2).copied().unwrap_or(0)
}

/// The background is transparent if any of the edge is, and otherwise has the colour of most
/// corners. If they are evenly split, the rest of the edge decides.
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
    let best = corners.into_iter().max_by_key(merit).unwrap_or_default();
    if edge.contains(&TRANSPARENT) && !is_like(best, TRANSPARENT) { TRANSPARENT } else { best }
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

fn brightness(color: [u8; 4]) -> u16 {
    color.into_iter().map(u16::from).sum()
}

fn is_like(a: [u8; 4], b: [u8; 4]) -> bool {
    contrast(a, b) <= NOISE
}
