//! The source keeps to its layers.

#[path = "../../../core/tests/suite/layer_check.rs"]
mod layer_check;

#[test]
fn no_layer_uses_one_that_comes_after_it() {
    layer_check::check();
}
