import pytest

from find_circles import circles


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ({"a/b.rs": "use super::c::C;", "a/c.rs": "use crate::{a::b::B, x};"}, [["a/b", "a/c"]]),
        (
            {"lib.rs": "pub use b::B;", "b.rs": "fn f() { super::c::g() }", "c.rs": "use crate::B;"},
            [["b", "c"]],
        ),
        ({"a/x.rs": "use crate::b::y::Y;", "b/y.rs": "", "b/z.rs": "use crate::a::x::X;"}, [["a", "b"]]),
        ({"a/mod.rs": "use b::B;", "a/b.rs": "use super::A;"}, []),
        ({"b.rs": "use crate::c::C;", "c.rs": "// use crate::b::B;"}, []),
        ({"p/a.py": "from .b import B", "p/b.py": "if X:\n    from .a import A"}, [["p/a", "p/b"]]),
        ({"a.js": 'import { b } from "./d/b.js";', "d/b.js": 'import "../a.js";'}, [["a.js", "d/b.js"]]),
    ],
)
def test_a_circle_is_found_in_any_folder_and_language(tmp_path, files, found):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert circles(tmp_path) == found
