"""Draws the manual's chart: make bench | python3 benches/chart.py > docs/images/ratios.svg"""

import math
import sys

LEFT, DECADE, ROW = 190, 100, 20
CHARTED = ("linked-", "id-vs-", "ray-vs-", "ray-unrelated-", "ray-cursor-", "ray-batch-")


def place(ratio: float) -> float:
    """A logarithmic scale, from 0.1 on."""
    return LEFT + DECADE * math.log10(max(ratio, 0.1) / 0.1)


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def chart(ratios: dict[str, float]) -> list[str]:
    bottom = 30 + ROW * len(ratios)
    parts = [
        (f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{bottom + 26}"'
        ' font-family="sans-serif" font-size="13">'),
        '<rect width="100%" height="100%" fill="white"/>',
        text(place(1), 18, "start", "the peer's time over glpick's"),
    ]
    for mark in (1, 10, 100, 1000):
        parts.append(f'<path d="M{place(mark):.0f} 26V{bottom + 2}" stroke="#bbb"/>')
        parts.append(text(place(mark), bottom + 17, "middle", f"{mark}×"))
    for row, (name, ratio) in enumerate(ratios.items()):
        top, (start, end) = 32 + ROW * row, sorted((place(1), place(ratio)))
        colour = "#2a7ab0" if ratio >= 1 else "#c8553d"
        parts.append(text(LEFT - 8, top + 11, "end", name))
        parts.append(
            f'<rect x="{start:.0f}" y="{top}" width="{end - start:.0f}" height="14" fill="{colour}"/>'
        )
        parts.append(text(end + 5, top + 11, "start", f"{ratio:.0f}" if ratio >= 10 else f"{ratio:.2g}"))
    return [*parts, "</svg>"]


def main() -> None:
    lines = [line.split() for line in sys.stdin if line.startswith("ratio ")]
    print(*chart({name: float(ratio) for _, name, ratio in lines if name.startswith(CHARTED)}),
          sep="\n")


if __name__ == "__main__":
    main()
