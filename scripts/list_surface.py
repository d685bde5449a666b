"""Lists what Myomer promises to keep, and compares that with the listings under surface/.

Usage: list_surface.py TARGET_FOLDER

The crates are read from what `cargo doc` built, and the flags from the program's help.
With MYOMER_BLESS=1 the listings are rewritten instead.
"""

import difflib
import html
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CRATES = ["myomer", "myomer_formats", "myomer_arena", "myomer_lab", "myomer_cockpit"]
DECLARATION = re.compile(
    r'<pre class="rust item-decl">(.*?)</pre>|<h[34] class="code-header">(.*?)</h[34]>', re.DOTALL
)
# What every type has, and a trait's methods, follow from the lines that are listed.
DERIVED = re.compile(r'<h2 id="(?:synthetic|blanket)-implementations".*', re.DOTALL)


def plain(markup: str) -> str:
    markup = re.sub(r"<summary.*?</summary>", "", markup, flags=re.DOTALL)
    text = " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup.replace("<div", " <div"))).split())
    return text.replace("( ", "(").replace(", )", ")").replace(" ⓘ", "")


def crate_lines(folder: Path) -> list[str]:
    lines = []
    for link in sorted(
        re.findall(r'<li><a href="([^"#]+\.html)"', (folder / "all.html").read_text(encoding="utf-8"))
    ):
        page = DERIVED.sub("", (folder / link).read_text(encoding="utf-8"))
        lines.append(re.sub(r"\w+\.(\w+)\.html$", r"\1", link).replace("/", "::"))
        for declaration, header in DECLARATION.findall(page):
            line = plain(declaration or header)
            if declaration or line.startswith("pub ") or (line.startswith("impl") and " for " in line):
                lines.append(f"    {line}")
    return lines


def flag_lines(program: Path) -> list[str]:
    def help_of(*words: str) -> str:
        return subprocess.run([program, *words, "-h"], capture_output=True, text=True, check=True).stdout

    lines = []
    for command in sorted(set(re.findall(r"^  ([a-z]+)  ", help_of(), re.MULTILINE)) - {"help"}):
        text = help_of(command)
        lines += re.findall(r"^Usage: (.*)", text, re.MULTILINE)
        for flag, meaning in re.findall(
            r"^ +((?:-\w, )?--[\w-]+(?: \[?<\w+>\]?)?|[<\[]\w+[>\]])(.*)", text, re.MULTILINE
        ):
            lines.append(
                " ".join(["   ", flag, *re.findall(r"\[(?:default|possible values): [^]]*\]", meaning)])
            )
    return lines


def main() -> int:
    target = Path(sys.argv[1])
    listings = {crate.replace("_", "-"): crate_lines(target / "doc" / crate) for crate in CRATES}
    listings["program"] = flag_lines(target / "debug" / "myomer")
    failed = 0
    for name, lines in listings.items():
        path = ROOT / "surface" / f"{name}.txt"
        if os.environ.get("MYOMER_BLESS") == "1":
            path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        promised = path.read_text(encoding="utf-8").splitlines()
        if promised != lines:
            failed += 1
            print("\n".join(difflib.unified_diff(promised, lines, f"surface/{name}.txt", "now", lineterm="")))
    if failed:
        print("A released line may never go or change. To accept added ones, run again with MYOMER_BLESS=1.")
    print(f"surface: {len(listings) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
