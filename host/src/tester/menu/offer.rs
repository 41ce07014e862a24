//! Reads a menu's text for the keys that it offers, and for what each is said to do.

use itertools::Itertools;

use super::Task;
use super::picture::has_word;
use crate::tester::running::{Row, Screen};

/// These are the starts of words, in the languages of the larger campuses.
const COLOUR_WORDS: &str = "colo couleur cores farbe kolor renk theme thème palette";
const PATH_WORDS: &str = "path solu solve route chemin camino caminho percorso pfad weg yol";
const NEW_MAZE_WORDS: &str = "regen régén regén rigen generate générer generar gerar new nouveau \
                              nuevo novo nuovo neu yeni another";
const TOGGLE_WORDS: &str = "toggle hide cacher masquer ocultar esconder nascond";
const SHOW_WORDS: &str = "show display afficher montrer mostra";
const QUIT_WORDS: &str = "quit exit close leave bye sortir salir sair esci uscir beenden çık";

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub key: String,
    /// The label is in lower case.
    pub label: String,
    /// The key is set off as in `1.` or `[r]`, so it is not just a lone letter in a sentence.
    pub is_marked: bool,
}

impl Offer {
    pub fn unlisted(key: impl ToString) -> Self {
        Self { key: key.to_string(), label: String::new(), is_marked: false }
    }

    /// A colour for the "42" or for the path is not one of the exercise's tasks.
    pub fn task(&self) -> Option<Task> {
        match (self.says(COLOUR_WORDS), self.says(PATH_WORDS)) {
            (true, false) if !self.says("42") => Some(Task::Colours),
            (false, true) => Some(Task::Path),
            (false, false) if self.says(NEW_MAZE_WORDS) => Some(Task::NewMaze),
            _ => None,
        }
    }

    /// "Show the path from entry to exit" is no way to quit.
    pub fn is_quit(&self) -> bool {
        self.says(QUIT_WORDS) && !self.says(PATH_WORDS)
    }

    /// A legend such as `o = path` names the path too, but has no verb.
    pub fn shows_or_hides(&self) -> bool {
        self.says(SHOW_WORDS) || self.toggles()
    }

    pub fn toggles(&self) -> bool {
        self.says(TOGGLE_WORDS)
    }

    fn says(&self, starts: &str) -> bool {
        let mut words = self.label.split(|mark: char| !mark.is_alphanumeric());
        words.any(|word| starts.split_whitespace().any(|start| word.starts_with(start)))
    }
}

/// The clearest offers come first. Some of the others may be no keys at all.
pub fn on(screen: &Screen) -> Vec<Offer> {
    let lines = screen.rows.iter().map(Row::text).filter(|line| has_word(line));
    let mut offers = Vec::from_iter(lines.flat_map(|line| in_line(&line)));
    offers.extend(in_prompt(&screen.prompt));
    // If a key is named twice, the clearer place counts.
    offers.sort_by_key(|offer| (!offer.is_marked, offer.task().is_none() && !offer.is_quit()));
    offers.into_iter().unique_by(|offer| offer.key.clone()).collect()
}

/// A key is a letter or a digit that stands alone. Its label runs up to the next key.
fn in_line(line: &str) -> Vec<Offer> {
    let marks = Vec::from_iter(format!("  {line}  ").chars());
    let is_key = |&at: &usize| {
        let is_article = "aA".contains(marks[at]) && marks[at + 1] == ' ' && {
            marks[at - 1] == ' ' && marks[at - 2].is_alphabetic()
        };
        marks[at].is_ascii_alphanumeric()
            && !marks[at - 1].is_alphanumeric()
            && !marks[at + 1].is_alphanumeric()
            && !is_article
    };
    let keys = Vec::from_iter((2..marks.len() - 2).filter(is_key));
    let bounds = [0].iter().chain(&keys).copied().chain([marks.len()]);
    let texts = bounds.tuple_windows().map(|(key, end)| String::from_iter(&marks[key + 1..end]));
    let texts = Vec::from_iter(texts);
    // In `Regenerate (r)`, the label comes first.
    let is_label_first = has_word(&texts[0]) && !has_word(&texts[keys.len()]);
    let offer = |(index, &at): (usize, &usize)| {
        let mut label = texts[index + usize::from(!is_label_first)].clone();
        if ")]".contains(marks[at + 1]) && marks[at + 2].is_lowercase() && marks[at].is_alphabetic()
        {
            // The key of `(R)egenerate` is also the first letter of its label.
            label = format!("{}{} {label}", marks[at], label.trim_start_matches([')', ']']));
        }
        let after = marks[at + 1..].iter().find(|mark| **mark != ' ');
        let is_in_name = marks[at].is_alphabetic() && marks[at + 1] == '-' && marks[at + 2] != ' ';
        let is_in_cell = marks[at].is_numeric() && marks[at - 2..at].contains(&',');
        let is_marked = after.is_some_and(|mark| ".)]:-=>'".contains(*mark))
            && !(is_label_first || is_in_name || is_in_cell);
        Offer { key: marks[at].to_string(), label: label.to_lowercase(), is_marked }
    };
    keys.iter().enumerate().map(offer).collect()
}

/// A prompt can also offer a range, as in `(1-6)`, or whole words, as in `red/green`.
fn in_prompt(prompt: &str) -> Vec<Offer> {
    let ranges =
        prompt.chars().tuple_windows().filter(|(first, dash, last): &(char, char, char)| {
            first.is_ascii_digit() && *dash == '-' && last.is_ascii_digit()
        });
    let digits = ranges.flat_map(|(first, _, last)| first..=last).map(Offer::unlisted);
    let items = prompt.split(['/', ',', '|', '(', ')', '[', ']', '\'', '"']).skip(1).map(str::trim);
    let words = items.filter(|item| item.len() > 1 && item.chars().all(char::is_alphabetic));
    digits
        .chain(words.map(|it| Offer { label: it.to_lowercase(), ..Offer::unlisted(it) }))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_and_tasks_are_read_in_the_usual_styles() {
        let tasks = [Some(Task::NewMaze), Some(Task::Path), Some(Task::Colours), None];
        for (line, keys) in [
            ("1. Re-generate a new maze 2. Show path to exit 3. Rotate colors 4. Quit", "1234"),
            ("[R] Regenerate | [P] Toggle path | [C] Colour | [Q] Quit", "RPCQ"),
            ("(r)egenerate, (p)ath, (c)olours, (q)uit", "rpcq"),
            ("Regenerate (r)  Path (p)  Colour (c)  Quit (q)", "rpcq"),
            ("│ g.New maze │ f.Toggle Solution │ c.Change Color │ q.quit", "gfcq"),
            ("1 - Nuevo laberinto 2 - Mostrar camino 3 - Color 4 - Salir", "1234"),
        ] {
            let offers = in_line(line);
            assert_eq!(offers.iter().map(|offer| &offer.key).join(""), keys);
            assert_eq!(Vec::from_iter(offers.iter().map(Offer::task)), tasks, "{line}");
            assert_eq!(offers.iter().position(Offer::is_quit), Some(3), "{line}");
        }
        for line in ["=== A-Maze-ing ===", "From (0, 0) the path is long", "This is a maze"] {
            assert!(!in_line(line).iter().any(|offer| offer.is_marked), "{line}");
        }
        let in_prompt = in_prompt("Pick a colour (1-3, red/blue):");
        assert_eq!(in_prompt.iter().map(|offer| &offer.key).join(" "), "1 2 3 red blue");
    }
}
