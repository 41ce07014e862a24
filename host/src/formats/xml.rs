//! SVG pictures and Tiled maps are XML.

/// Escapes an element's text, or an attribute in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
