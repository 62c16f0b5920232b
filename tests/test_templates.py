from tests.support.server import ROOT

LONGEST_LINE = 120  # djlint aims at 100, but cannot wrap text or a Django tag


def test_no_template_line_is_too_long():
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in (ROOT / "templates").rglob("*.html")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        if len(line) > LONGEST_LINE
    ]
    assert too_long == []
