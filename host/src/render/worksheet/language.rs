//! These are the few words on a sheet. To add a language, add a row to the table.

use crate::model::Difficulty;

pub struct Language {
    /// `--language` takes this.
    pub code: &'static str,
    pub maze: &'static str,
    pub answer: &'static str,
    pub name: &'static str,
    pub start: &'static str,
    pub finish: &'static str,
    grades: [&'static str; 3],
}

/// The first language is the default.
pub static LANGUAGES: [Language; 6] = [
    row("en", ["Maze", "Answer", "Name", "Start", "Finish"], ["easy", "medium", "hard"]),
    row(
        "fr",
        ["Labyrinthe", "Solution", "Nom", "Départ", "Arrivée"],
        ["facile", "moyen", "difficile"],
    ),
    row("pt", ["Labirinto", "Solução", "Nome", "Início", "Fim"], ["fácil", "médio", "difícil"]),
    row("es", ["Laberinto", "Solución", "Nombre", "Inicio", "Meta"], ["fácil", "medio", "difícil"]),
    row("de", ["Labyrinth", "Lösung", "Name", "Start", "Ziel"], ["leicht", "mittel", "schwer"]),
    row(
        "it",
        ["Labirinto", "Soluzione", "Nome", "Partenza", "Arrivo"],
        ["facile", "medio", "difficile"],
    ),
];

const fn row(code: &'static str, words: [&'static str; 5], grades: [&'static str; 3]) -> Language {
    let [maze, answer, name, start, finish] = words;
    Language { code, maze, answer, name, start, finish, grades }
}

impl Language {
    pub fn grade(&self, grade: Difficulty) -> &'static str {
        self.grades[grade as usize]
    }
}
