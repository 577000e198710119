"""The printable map, and the data of the view that turns."""

import math
import random
import re
from xml.etree import ElementTree

import pytest

from grognard.workshop.stars import make_map, picture
from grognard.workshop.stars import picture_plot as plot
from grognard.workshop.stars.catalog import Catalog, Entry
from grognard.workshop.stars.labels import Box, Room, text_width
from grognard.workshop.stars.picture_in_depth import sky


def own_map(*entries, **options):
    return make_map(Catalog("My stars", "By me", "galactic", list(entries)), **options)


def drawn(star_map):
    return ElementTree.fromstring(re.sub(' xmlns="[^"]*"', "", picture.svg(star_map)))


def words(element):
    return " ".join("".join(each.itertext()) for each in element.iter("text"))


def points(path):
    return [complex(float(x), float(y)) for x, y in re.findall(r"([-\d.]+) ([-\d.]+)", path)]


def label_boxes(sheet):
    """From the text as it is written in the file, and not from the room that was claimed."""
    for number, label in enumerate(sheet.findall(".//g[@class='label']")):
        for line in label:
            size, y = float(line.get("font-size")), float(line.get("y"))
            width = text_width("".join(line.itertext()), size)
            left = float(line.get("x")) - width * (label.get("text-anchor") == "end")
            yield left, y - 0.9 * size, left + width, y + 0.22 * size, number


def star_boxes(sheet):
    for disc in sheet.findall(".//g[@class='stars']/circle"):
        x, y, radius = (float(disc.get(key)) for key in ("cx", "cy", "r"))
        yield x - radius, y - radius, x + radius, y + radius, "a star"


def collisions(boxes):
    found, open_boxes = [], []
    for box in sorted(boxes, key=lambda box: box[0]):
        open_boxes = [other for other in open_boxes if other[2] > box[0]]
        found += [
            (box, other)
            for other in open_boxes
            if other[4] != box[4] and other[1] < box[3] and box[1] < other[3]
        ]
        open_boxes.append(box)
    return found


@pytest.mark.parametrize("radius", [5, 10, 25])
def test_no_label_touches_another_or_a_star_and_those_left_off_are_counted(radius):
    star_map = make_map(radius=radius, jump=2.4, route=("Sun", "Sirius"))
    sheet = drawn(star_map)
    labels = list(label_boxes(sheet))
    assert not collisions([*labels, *star_boxes(sheet)])
    side = float(sheet.get("width"))
    assert all(0 <= edge <= side for box in labels for edge in box[:4])
    missing = len(star_map.systems) - len({box[4] for box in labels})
    said = re.search(r"(\d+) systems? with no label", words(sheet))
    assert missing == (int(said[1]) if said else 0)
    assert missing <= len(star_map.systems) // 50


def test_the_check_for_collisions_sees_one():
    assert collisions([(0, 0, 10, 10, 1), (9, 9, 20, 20, "a star")])


def test_the_suns_neighbours_have_their_names_classes_numbers_heights_and_source():
    sheet = drawn(make_map())
    labels = [words(label) for label in sheet.findall(".//g[@class='label']")]
    assert "Sirius \u22120.4 A1 V · Gl 244 A · ±0.8% DA2 · Gl 244 B · ±0.8%" in labels
    assert "For want of room" not in words(sheet)
    assert "Gliese and H. Jahreiss" in words(sheet)
    assert "outside the radius, 3,742" in words(sheet)


def test_an_error_is_drawn_from_the_near_limit_to_the_far_one_on_the_line_from_the_sun():
    star_map = own_map(Entry("A", "1", (1.8, 2.4, 0), 2.5, 4.0), centre=(1, 0, 0))
    sheet = drawn(star_map)
    rim = sheet.find(".//g[@class='chart']/circle")
    middle, scale = complex(float(rim.get("cx")), float(rim.get("cy"))), float(rim.get("r")) / 5
    (bar,) = sheet.findall(".//g[@class='chart']/g[@class='error-bar doubtful']")
    ends = [(end - middle).conjugate() / scale + 1 for end in points(bar[0].get("d"))]
    assert ends == pytest.approx([1.5 + 2j, 2.4 + 3.2j], abs=0.01)
    assert "±25% !" in words(sheet)


def test_a_star_with_no_far_limit_has_an_open_bar_and_one_with_no_error_has_none():
    entries = Entry("A", "1", (3, 0, 0), 2, math.inf), Entry("B", "2", (0, 4, 0))
    star_map = own_map(*entries, drop_above=math.inf)
    _, endless, unknown = (plot.error_bar(star_map, each, 1.2) for each in star_map.systems)
    assert endless.far == pytest.approx((1.2, 0, 0))
    assert (endless.opens_near, endless.opens_far, unknown) == (False, True, None)
    assert "1 · no far limit !" in words(drawn(star_map))
    assert "2 · ±?" in words(drawn(star_map))


def test_links_and_the_route_are_drawn_and_each_class_is_a_letter():
    star_map = make_map(jump=2.4, route=("Sun", "Tau Ceti"))
    chart = drawn(star_map).find("g[@class='chart']")
    assert chart.find("path[@class='links']").get("d").count("M") == len(star_map.links)
    assert len(points(chart.find("path[@class='route']").get("d"))) == len(star_map.route) + 1
    letters = words(chart.find("g[@class='stars']")).split()
    assert sorted(letters) == sorted(each.primary.class_letter for each in star_map.systems)


def test_names_stay_text():
    name = '<script>"&\x00\ud800\ufffe</script>'
    entry = Entry(name, name + "1", (1, 0, 0), spectral_class="<b>")
    sheet = drawn(make_map(Catalog(name, name, "galactic", [entry]), centre=name))
    assert sheet.find(".//script") is None
    assert words(sheet).count('<script>"& </script>') >= 4


def test_a_map_of_nothing_is_still_a_map():
    assert "0 stars in 0 systems" in words(drawn(make_map(centre=(900, 0, 0))))


def test_the_lesser_stars_of_a_huge_map_are_dots_and_are_counted(monkeypatch):
    monkeypatch.setattr(picture, "MOST_IN_FULL", 50)
    dice = random.Random(1)
    places = [tuple(dice.uniform(-2, 2) for _ in "xyz") for _ in range(299)]
    sheet = drawn(own_map(*(Entry(str(n), str(n), at) for n, at in enumerate(places))))
    said = re.search(
        r"(\d+) systems drawn as a plain dot; (\d+) systems under labels", words(sheet)
    )
    assert int(said[1]) + int(said[2]) == 250
    assert len(list(star_boxes(sheet))) == 50 + int(said[1])
    assert not collisions([*label_boxes(sheet), *star_boxes(sheet)])


def test_a_hemmed_in_star_gets_a_leader_line_and_a_full_sheet_gives_no_place():
    room, star = Room(400), 200 + 200j
    for box in (Box(160, 170, 36, 60), Box(204, 170, 36, 60)):
        room.keep(box)
    box, (start, end) = room.place(star, 2, 60, 20)
    assert abs(start - star) == pytest.approx(2)
    assert end.imag in (box.top, box.top + box.height)
    room.keep(Box(0, 0, 400, 400))
    assert room.place(star, 2, 60, 20) is None


def test_the_view_in_depth_keeps_the_ends_of_links_and_route_though_it_reorders_the_stars():
    star_map = make_map(jump=2.4, route=("Sun", "Tau Ceti"))
    data = sky(star_map)
    names = [each["name"] for each in data["systems"]]
    assert (names[0], names[data["route"][-1]]) == ("Sun", "Tau Ceti")
    lengths = [5 * math.dist(*(data["systems"][n]["at"] for n in link)) for link in data["links"]]
    assert lengths == pytest.approx([link.length for link in star_map.links], abs=0.002)


def test_the_search_for_leaders_is_given_up_in_a_heap_of_stars(monkeypatch):
    searches = []
    monkeypatch.setattr(Room, "_led", lambda *asked: searches.append(asked))
    sheet = drawn(own_map(*(Entry(str(n), str(n), (1, 1, n / 1000)) for n in range(1300))))
    assert "with no label" in words(sheet)
    assert len(searches) <= 500
