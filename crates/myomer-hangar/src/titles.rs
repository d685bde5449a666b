//! Calls parts by their titles, as the cockpit's instruments do.

use myomer::Design;

/// What gives a part's title, by its name.
pub(crate) fn titles(design: &Design) -> impl Fn(&str) -> String + use<> {
    let titles = myomer_room::titles(design);
    move |name| titles.get(name).map_or(name, String::as_str).to_owned()
}
