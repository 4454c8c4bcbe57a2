"""Lay out a report: the brand's band, the figures, a drawing, the charts and a table."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from math import cos, pi, sin
from pathlib import Path
from tempfile import TemporaryDirectory

from engage_chassis.contract.forms import Words
from engage_chassis.contract.results import Bar, Chart, Figure, Heading, Results
from engage_chassis.runtime.exports.cells import Locale, spoken
from engage_chassis.runtime.exports.letterhead import Letterhead
from engage_chassis.runtime.exports.paper import INK, LINE, MARGIN, MUTED, SURFACE, Align, Paper
from engage_chassis.runtime.exports.sheets import COLUMNS_ACROSS, Row, Sheet

_BAND, _GAP, _PAD = 34, 4, 1.6
_MOST_UPRIGHT_COLUMNS = 8
_COLUMNS_PER_PART = 8
_NUMERIC = ("number", "percent", "duration")
_NO_ROWS = Words("Todavía no hay datos.", "There is no data yet.")
_CUT = Words(
    "Primeras {} filas de {}. La tabla completa está en los archivos XLSX y CSV.",
    "First {} rows of {}. The XLSX and CSV files hold the whole table.",
)

Drawing = Callable[[Paper, float, Letterhead, Locale], float]
"""Draws from that height down, and returns the height at which the report goes on."""


@dataclass(frozen=True)
class Printout:
    title: str
    event_name: str
    made_at: datetime
    results: Results
    sheet: Sheet
    rows: Sequence[Row]
    total_rows: int
    drawing: Drawing | None = None


def render(report: Printout, brand: Letterhead, locale: Locale) -> bytes:
    texts = [
        [spoken(value, c.unit, locale) for value, c in zip(row, report.sheet.columns, strict=True)]
        for row in report.rows
    ]
    said = [report.title, report.event_name, report.results.model_dump_json()]
    said += [column.title for column in report.sheet.columns]
    everything = "".join(text for row in (said, *texts) for text in row)
    wide = len(report.sheet.columns) > _MOST_UPRIGHT_COLUMNS
    with (
        TemporaryDirectory() as scratch,
        closing(
            Paper(everything, locale.language, Path(scratch), wide=wide, typeface=brand.typeface)
        ) as paper,
    ):
        paper.set_title(report.title)
        paper.set_creator("Engage Hub")
        paper.add_page()
        _band(paper, report, brand, locale)
        y = _figures(paper, _BAND + 9, report.results.figures, locale)
        if report.drawing:
            y = report.drawing(paper, y, brand, locale)
        for chart in report.results.charts:
            if any(bar.value for bar in chart.bars):
                y = (_pie if chart.kind == "pie" else _bars)(paper, y, chart, brand, locale)
        _table(paper, y, report, texts, locale)
        return bytes(paper.output())


def _band(paper: Paper, report: Printout, brand: Letterhead, locale: Locale) -> None:
    paper.box(0, 0, paper.w, _BAND, brand.band)
    paper.box(0, _BAND, paper.w, 1.2, brand.primary)
    width = paper.epw
    if logo := brand.logo and paper.picture(brand.logo):
        scale = min(45 / logo.width, 18 / logo.height)
        w, h = logo.width * scale, logo.height * scale
        paper.image(logo, paper.w - MARGIN - w, (_BAND - h) / 2, w, h)
        width -= w + 8
    paper.pen(21 if len(report.title) < 34 else 14, brand.on_band, bold=True)
    title = paper.lines(report.title, width, 2)
    top = (_BAND - len(title) * paper.leading - 5) / 2
    paper.put(MARGIN, top, width, title)
    below = top + len(title) * paper.leading
    paper.pen(10, brand.on_band)
    event = "" if report.event_name == report.title else f" · {report.event_name}"
    paper.say(MARGIN, below, width, spoken(report.made_at, "time", locale) + event)


def _figures(paper: Paper, y: float, figures: Sequence[Figure], locale: Locale) -> float:
    across, height = 4 if len(figures) in (4, 7, 8) else 3, 19
    width = (paper.epw - (across - 1) * _GAP) / across
    for start in range(0, len(figures), across):
        y = paper.room_for(y, height)
        for place, figure in enumerate(figures[start : start + across]):
            x = MARGIN + place * (width + _GAP)
            paper.box(x, y, width, height, SURFACE, radius=2)
            paper.pen(8.5, MUTED)
            paper.say(x + 4, y + 3, width - 8, figure.label)
            paper.pen(16, bold=True)
            paper.say(x + 4, y + 8.2, width - 8, spoken(figure.value, figure.unit, locale))
        y += height + _GAP
    return y + _GAP


def _heading(paper: Paper, y: float, title: str, keep_with: float) -> float:
    y = paper.room_for(y, 9 + keep_with)
    paper.pen(13, bold=True)
    paper.say(MARGIN, y, paper.epw, title)
    return y + 9


def _colour(bar: Bar, brand: Letterhead, usual: str | int) -> str:
    colour = usual if bar.colour is None else bar.colour
    return colour if isinstance(colour, str) else brand.palette[colour % len(brand.palette)]


def _amount(bar: Bar, chart: Chart, locale: Locale) -> str:
    value = spoken(bar.value, chart.unit, locale)
    return value if bar.percent is None else f"{spoken(bar.percent, 'percent', locale)} · {value}"


def _bars(paper: Paper, y: float, chart: Chart, brand: Letterhead, locale: Locale) -> float:
    """Always lying down, which leaves room for labels of any length."""
    y = _heading(paper, y, chart.title, keep_with=9 * min(len(chart.bars), 10))
    most = 100 if chart.unit == "percent" else max(abs(bar.value) for bar in chart.bars)
    paper.pen(8.5)
    labels = min(paper.epw * 0.42, max(paper.width_of(bar.label) for bar in chart.bars) + 1)
    x, track = MARGIN + labels + _GAP, paper.epw - labels - _GAP - 24
    for bar in chart.bars:
        y = paper.room_for(y, 9)
        paper.pen(8.5)
        label = paper.lines(bar.label, labels, 2)
        height = 3 + len(label) * paper.leading
        paper.put(MARGIN, y + 1.5, labels, label)
        middle = y + height / 2
        paper.box(x, middle - 2.2, track, 4.4, SURFACE)
        length = track * min(1, max(0, bar.value) / most)
        paper.box(x, middle - 2.2, length, 4.4, _colour(bar, brand, brand.primary))
        paper.pen(8.5, bold=True)
        value = _amount(bar, chart, locale)
        paper.say(x + track, middle - paper.leading / 2, 24, value, align="R")
        y += height
    return y + 2 * _GAP


def _pie(paper: Paper, y: float, chart: Chart, brand: Letterhead, locale: Locale) -> float:
    radius, step = 17, 6.5
    y = _heading(paper, y, chart.title, keep_with=max(2 * radius, step * min(len(chart.bars), 20)))
    total, turned = sum(max(0, bar.value) for bar in chart.bars) or 1, 0.0
    colours = [_colour(bar, brand, at) for at, bar in enumerate(chart.bars)]
    centre = (MARGIN + radius, y + radius)
    for bar, colour in zip(chart.bars, colours, strict=True):
        share = max(0, bar.value) / total
        angles = [2 * pi * (turned + share * n / 90) for n in range(91)]
        rim = [(centre[0] + radius * sin(a), centre[1] - radius * cos(a)) for a in angles]
        paper.set_fill_color(colour)
        paper.polygon([centre, *rim], style="F")
        turned += share
    paper.set_fill_color("#ffffff")
    paper.circle(*centre, radius * 0.58, style="F")
    page, bottom, x = paper.page, y + 2 * radius, MARGIN + 2 * radius + 10
    y += max(0, radius - step * len(chart.bars) / 2)
    for bar, colour in zip(chart.bars, colours, strict=True):
        y = paper.room_for(y, step)
        paper.box(x, y + 1.5, 3.5, 3.5, colour, radius=0.8)
        paper.pen(9)
        paper.say(x + 6, y + 1.2, 70, bar.label)
        paper.pen(9, bold=True)
        paper.say(x + 78, y + 1.2, 24, _amount(bar, chart, locale), align="R")
        y += step
    return (max(y, bottom) if paper.page == page else y) + 2 * _GAP


def _table(
    paper: Paper, y: float, report: Printout, texts: list[list[str]], locale: Locale
) -> None:
    y = _heading(paper, y, report.sheet.title, keep_with=24)
    paper.pen(8.5, MUTED)
    if not texts:
        paper.say(MARGIN, y, paper.epw, _NO_ROWS.say(locale.language))
        return
    if report.total_rows > len(texts):
        counts = (spoken(n, "number", locale) for n in (len(texts), report.total_rows))
        paper.say(MARGIN, y - 2, paper.epw, _CUT.say(locale.language).format(*counts))
        y += 5
    columns = report.sheet.columns
    if len(columns) <= COLUMNS_ACROSS:
        _lines(paper, y, columns, texts)
        return
    # Too wide for a page, so it comes in parts. Each repeats the column that names its rows.
    for start in range(1, len(columns), _COLUMNS_PER_PART):
        part = slice(start, start + _COLUMNS_PER_PART)
        rows = [[row[0], *row[part]] for row in texts]
        y = _lines(paper, paper.room_for(y, 30), [columns[0], *columns[part]], rows) + 2 * _GAP


def _lines(paper: Paper, y: float, columns: Sequence[Heading], texts: list[list[str]]) -> float:
    titles = [column.title for column in columns]
    # A heading wraps, so it needs at most the room of its longer half.
    halves = [
        title[: max(min(18, len(title) // 2 + 1), *map(len, title.split()), 0)] for title in titles
    ]
    wanted = [min(34, max(map(len, column))) + 3 for column in zip(halves, *texts, strict=True)]
    widths = [paper.epw * each / sum(wanted) for each in wanted]

    def line(y: float, row: list[str], *, header: bool = False) -> float:
        paper.pen(7.5, MUTED if header else INK, bold=header)
        wrapped = [
            paper.lines(t, w - 2 * _PAD, 2 + header) for t, w in zip(row, widths, strict=True)
        ]
        height = max(map(len, wrapped)) * paper.leading + 2 * _PAD
        if header:
            paper.box(MARGIN, y, paper.epw, height, SURFACE)
        x: float = MARGIN
        for lines, width, column in zip(wrapped, widths, columns, strict=True):
            align: Align = "R" if column.unit in _NUMERIC else "L"
            paper.put(x + _PAD, y + _PAD, width - 2 * _PAD, lines, align=align)
            x += width
        paper.box(MARGIN, y + height, paper.epw, 0.15, LINE)
        return y + height

    y = line(y, titles, header=True)
    for row in texts:
        if paper.room_for(y, 11) != y:
            y = line(MARGIN, titles, header=True)
        y = line(y, row)
    return y
