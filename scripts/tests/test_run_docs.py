import pytest

from run_docs import leads_somewhere


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("other.md", True),
        ("other.md#myomer-duel-and-its-flags", True),
        ("#here", True),
        ("gone.md", False),
        ("gone.md#here", False),
        ("other.md#here", False),
        ("other.md#a-comment", False),
    ],
)
def test_a_link_needs_its_page_and_its_heading(tmp_path, link, expected):
    page = tmp_path / "page.md"
    page.write_text("# Here\n")
    (tmp_path / "other.md").write_text("## `myomer duel`, and its flags\n\n```sh\n# a comment\n```\n")
    assert leads_somewhere(page, link) == expected
