import io
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw

from engage_chassis.contract.refusals import Refused
from engage_puzzle import cutting, pictures
from engage_puzzle.shapes import Grid
from tests.support.media import encoded, png, svg


def noise(size):
    return Image.frombytes("RGB", size, Random(1).randbytes(size[0] * size[1] * 3))


def opened(pieces):
    return [Image.open(io.BytesIO(data)).convert("RGBA") for data in pieces.images]


@pytest.mark.parametrize("interlocking", [False, True])
@pytest.mark.parametrize(
    ("size", "columns", "rows"),
    [((1001, 333), 3, 3), ((1001, 333), 10, 10), ((241, 599), 7, 12), ((49, 48), 2, 2)],
)
def test_the_pieces_put_together_equal_the_picture(size, columns, rows, interlocking):
    picture, grid = noise(size), Grid(*size, columns, rows, interlocking)

    pieces = opened(cutting.cut(picture, grid))

    together = Image.new("RGB", size, "magenta")
    for cell, piece in enumerate(pieces):
        x, y = grid.corner(cell)
        together.paste(piece, (x - grid.margin, y - grid.margin), piece)
    assert ImageChops.difference(together, picture).getbbox() is None
    assert len({piece.size for piece in pieces}) == 1


def test_a_knob_takes_the_pixels_that_its_socket_leaves():
    grid = Grid(400, 400, 2, 2, interlocking=True)
    first, second, *_ = opened(cutting.cut(noise((400, 400)), grid))

    def covers(piece, cell, x, y):
        left, top = grid.corner(cell)
        return piece.getpixel((x - left + grid.margin, y - top + grid.margin))[3] == 255

    assert [covers(first, 0, 170, y) for y in (20, 100)] == [True, False]
    assert [covers(second, 1, 170, y) for y in (20, 100)] == [False, True]


@pytest.mark.parametrize(
    ("interlocking", "twins"), [(False, range(1, 25)), (True, (6, 8, 12, 16, 18))]
)
def test_blank_pieces_of_one_shape_look_the_same_even_in_a_jpeg(interlocking, twins):
    logo = Image.new("RGB", (503, 501), "#f4f1ea")
    ImageDraw.Draw(logo).ellipse((30, 30, 42, 42), fill="navy")
    picture = pictures.whole(encoded(logo, "JPEG", quality=70), 5, 5)

    looks = cutting.cut(picture, Grid(*picture.size, 5, 5, interlocking)).looks

    assert [cell for cell in range(25) if looks[cell] == looks[12]] == list(twins)


def test_no_two_pieces_of_the_standard_picture_look_the_same():
    picture = pictures.whole(pictures.standard(), 10, 10)

    assert cutting.cut(picture, Grid(*picture.size, 10, 10, False)).looks == list(range(100))


def test_a_large_picture_shrinks_in_proportion_but_never_below_its_grid():
    banner = png(size=(3840, 480))

    assert pictures.whole(banner, 3, 3).size == (1280, 160)
    assert pictures.whole(banner, 10, 10).size == (1920, 240)


@pytest.mark.parametrize(
    ("ink", "backing"), [("#d9480f", (255, 255, 255)), ("#fff", (43, 53, 102))]
)
def test_an_svg_is_drawn_in_proportion_on_a_backing_that_shows_it(ink, backing):
    picture = pictures.whole(svg(ink), 3, 3)

    assert picture.width / picture.height == pytest.approx(200 / 48, rel=0.01)
    assert picture.getpixel((0, 0)) == backing
    assert len(picture.crop((400, 0, 1280, 300)).getcolors(1 << 16)) > 1, "its text is missing"


@pytest.mark.parametrize(
    ("data", "code"), [(png(size=(500, 71)), "picture_too_small"), (b"<svg", "picture_unreadable")]
)
def test_a_picture_that_cannot_be_cut_is_refused(data, code):
    with pytest.raises(Refused, match=code):
        pictures.whole(data, 3, 3)
