"""The page inside a frame of another site's."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import browser, new_profile, serving, web_build  # noqa: F401


@pytest.mark.parametrize(
    "sandbox, warning",
    [("sandbox=allow-scripts", "nothing is saved"), ("", "inside another site")],
    ids=["sandboxed", "plain"],
)
def test_it_plays_and_says_once_what_becomes_of_the_games(new_profile, tmp_path, sandbox, warning):
    with serving(web_build()) as ours, serving(tmp_path) as theirs:
        (tmp_path / "index.html").write_text(
            f'<link rel="icon" href="data:,"><iframe {sandbox} width="800" height="600" '
            f'src="{ours}/retro-solitaire.html#golf/2"></iframe>'
        )
        page = new_profile("http://127.0.0.1:").visit(theirs.rpartition(":")[2]).page
        frame = page.frame_locator("iframe")
        text = frame.locator("#screen-text")
        expect(text).to_contain_text(warning)
        entries = page.evaluate("history.length")
        frame.locator("#monitor").click(position={"x": 5, "y": 5})
        page.keyboard.press("d")
        expect(text).to_contain_text("Deck 15")
        assert text.text_content().count("‼") <= 2
        page.keyboard.press("F3")
        expect(text).to_contain_text("Display Colors")
        assert page.evaluate("history.length") == entries
